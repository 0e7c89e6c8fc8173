"""The Lab's long game."""

from collections.abc import Iterator
from pathlib import Path

from pour_decisions.career.achievements import read_achievements
from pour_decisions.career.discoveries import CODEX_KINDS, entries, met
from pour_decisions.career.feats import times_played
from pour_decisions.career.keeper import Turn
from pour_decisions.career.record import Career
from pour_decisions.career.research import Research
from pour_decisions.content.documents import load
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.schema import fold
from pour_decisions.core.errors import InputError
from pour_decisions.core.game import Options
from pour_decisions.core.paths import default_data_dir
from pour_decisions.lab.actions import Pour
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.schedule import kind_of
from pour_decisions.lab.state import Phase


class LabKeeper:
    def __init__(self, content: LabContent, data_dir: Path | None = None) -> None:
        data_dir = data_dir or default_data_dir()
        self.content = content
        self.research = load(data_dir / "research.yaml", Research)
        self.achievements = read_achievements(data_dir / "achievements.yaml")
        self.contents = {bundle: tuple(_contents(content, bundle)) for bundle in content.unlocks}
        """For each bundle, the kind and id of all that it opens."""

    @property
    def top_stake(self) -> int:
        return len(self.content.stakes)

    def options(self, career: Career, chosen: Options) -> Options:
        if "locked" in map(fold, chosen):
            return chosen
        for kind, item in chosen.items():
            if bundle := self.lock_on(career, fold(kind), fold(item)):
                short = self.price(bundle) - self.points(career)
                raise InputError(f"the {kind} '{item}' is locked: it opens with {short} more points of research")
        locked = self.locked(career)
        return {**chosen, "locked": "all" if len(locked) == len(self.content.unlocks) else ",".join(locked) or "none"}

    def noting(self, career: Career, turn: Turn) -> Career:
        game: LabGame = turn.game
        for kind, sighted in met(game, turn.events).items():
            career = career.finding(kind, sighted, turn.run)
        if game.won:
            career = career.finding("winning_deck", [game.state.deck_id])
        career = career.counting(turn.run, _counts(turn, career))
        level = self.research.standing(self.points(career)).level
        career = career.finding("unlock", list(self.content.unlocks)[:level], turn.run)
        if career.everything_unlocked:
            return career
        waiting = (feat for feat in self.achievements.values() if not career.has("achievement", feat.id))
        return career.finding("achievement", [feat.id for feat in waiting if feat.is_met(career, turn)], turn.run)

    def unlocking_everything(self, career: Career) -> Career:
        for kind in CODEX_KINDS:
            career = career.finding(kind, entries(self.content, kind))
        return career.finding("unlock", self.content.unlocks).model_copy(update={"everything_unlocked": True})

    def highlights(self, game: LabGame) -> dict[str, str]:
        state = game.state
        return {
            "round_index": str(state.round_index),
            "best_pour": str(state.best_pour),
            "best_chain": str(state.best_depth),
            "catalysts": " ".join(catalyst.id for catalyst in state.catalysts),
        }

    def locked(self, career: Career) -> list[str]:
        """The bundles still to be earned, in order."""
        return [bundle for bundle in self.content.unlocks if not career.has("unlock", bundle)]

    def unrevealed(self, career: Career) -> list[str]:
        """The bundles that runs have earned, and the player has not been shown."""
        earned = career.found.get("unlock", {})
        return [bundle for bundle in self.content.unlocks if earned.get(bundle) and not career.has("revealed", bundle)]

    def lock_on(self, career: Career, kind: str, item: str) -> str | None:
        """The bundle that the player lacks for a deck, a beaker, a material's vial or a catalyst."""
        return next((bundle for bundle in self.locked(career) if (kind, item) in self.contents[bundle]), None)

    def is_open(self, career: Career, kind: str, item: str) -> bool:
        return self.lock_on(career, kind, item) is None

    def points(self, career: Career) -> int:
        return sum(self.research.worth(career.totals()).values())

    def price(self, bundle: str) -> int:
        """The points, counted from nothing, at which a bundle opens."""
        return self.research.threshold(list(self.content.unlocks).index(bundle) + 1)


def _counts(turn: Turn, career: Career) -> dict[str, int]:
    game: LabGame = turn.game
    passed = game.rounds - (game.phase is Phase.DEFEAT)
    return {
        "pours": times_played(turn, Pour),
        "trials": game.rounds,
        "bosses": sum(kind_of(game.content, index).boss for index in range(passed)),
        "reactions": len(career.found_in(turn.run, "reaction")),
        "wins": int(game.won),
    }


def _contents(content: LabContent, bundle_id: str) -> Iterator[tuple[str, str]]:
    bundle = content.unlocks[bundle_id]
    yield from (("deck", deck) for deck in bundle.decks)
    yield from (("beaker", beaker) for beaker in bundle.beakers)
    yield from (("material", vial) for vial in bundle.vials)
    for catalyst in content.catalysts.values():
        if catalyst.archetype in bundle.archetypes:
            yield "catalyst", catalyst.id
