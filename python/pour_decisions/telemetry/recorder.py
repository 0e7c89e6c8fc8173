"""Turns what happens in a Lab run into lines of the log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pour_decisions.career.verdict import main_cause
from pour_decisions.lab.actions import Reroll
from pour_decisions.lab.events import Bought, Poured, RoundEnded, RoundStarted
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.post_mortem import post_mortem
from pour_decisions.lab.state import Offer, Phase
from pour_decisions.storage.recording import Recording
from pour_decisions.telemetry.events import Answers, Line, PourMade, RoundEnd, RoundStart, RunEnd, RunStart, ShopVisit


@dataclass
class _Visit:
    round: int
    shelf: tuple[Offer, ...]
    offered: list[str]
    viewed: list[str] = field(default_factory=list)
    bought: list[str] = field(default_factory=list)
    rerolls: int = 0


def ends_the_run(events: Sequence[object], game: LabGame) -> bool:
    """A playtest's run ends once, at its victory or its defeat. Endless comes after."""
    decided = game.phase == Phase.VICTORY or (game.phase == Phase.DEFEAT and not game.won)
    return decided and any(isinstance(event, RoundEnded) for event in events)


class Recorder:
    """Each method takes the seconds of play at which the thing happened. Rounds count from 1."""

    def __init__(self, write: Callable[[Line], None]) -> None:
        self._write = write
        self._run = 0
        self._visit: _Visit | None = None

    def run_started(self, seconds: float, number: int, recording: Recording, game: LabGame, resumed: bool) -> None:
        self._run = number
        made_from = {key: getattr(recording, key) for key in ("mode", "seed", "options", "content_hash")}
        self._log(RunStart, seconds, **made_from, resumed=resumed)
        self._follow_shop(seconds, None, game)

    def action_applied(self, seconds: float, action: object, events: Sequence[object], game: LabGame) -> None:
        number = game.state.round_index + 1
        for event in events:
            match event:
                case RoundStarted():
                    self._log(RoundStart, seconds, round=number)
                case Poured():
                    self._log_pour(seconds, event, game)
                case RoundEnded(won):
                    played = game.state.current_round
                    totals = {"score": played.score.exact(), "target": played.target.exact()}
                    self._log(RoundEnd, seconds, round=number, won=won, **totals)
                case Bought(offer) if self._visit:
                    self._visit.bought.append(_name(offer))
        self._follow_shop(seconds, action, game)
        if ends_the_run(events, game):
            self._log_end(seconds, game)

    def tooltip_opened(self, seconds: float, subject: str) -> None:
        if self._visit and any(_name(offer) == subject and not offer.sold for offer in self._visit.shelf):
            self._visit.viewed.append(subject)

    def run_left(self, seconds: float) -> None:
        if visit := self._visit:
            self._visit = None
            lists = {"offered": visit.offered, "viewed": visit.viewed, "bought": visit.bought}
            self._log(ShopVisit, seconds, round=visit.round, rerolls=visit.rerolls, **lists)

    def answered(self, seconds: float, stated_cause: str | None, how_lost: str, best_moment: str, unclear: str) -> None:
        self._log(
            Answers, seconds, stated_cause=stated_cause, how_lost=how_lost, best_moment=best_moment, unclear=unclear
        )

    def _log(self, kind: type[Line], seconds: float, **fields: Any) -> None:
        self._write(kind(run=self._run, seconds=round(seconds, 2), **fields))

    def _log_pour(self, seconds: float, poured: Poured, game: LabGame) -> None:
        log = game.state.current_round.history[-1]
        self._log(
            PourMade,
            seconds,
            round=game.state.round_index + 1,
            vial=log.vial.material,
            x=log.x,
            angle=log.angle,
            reactions=tuple(poured.record.reactions),
            depth=log.depth,
            xmult=any(step.kind == "xmult" and step.amount > 1 for step in log.tally.steps),
            score=log.tally.score.exact(),
        )

    def _log_end(self, seconds: float, game: LabGame) -> None:
        state = game.state
        cause = None if game.won else main_cause(game, post_mortem(game.content, state)).value
        held = {"catalyst": [owned.id for owned in state.catalysts], "upgrade": state.upgrades, "mod": state.mods}
        build = [f"{kind}.{name}" for kind, names in held.items() for name in names]
        self._log(RunEnd, seconds, won=game.won, ante=game.ante, cause=cause, build=build)

    def _follow_shop(self, seconds: float, action: object, game: LabGame) -> None:
        shop = game.state.shop
        if shop is None or game.phase not in (Phase.SHOP, Phase.PACK):
            self.run_left(seconds)
        elif self._visit is None:
            on_sale = [_name(offer) for offer in shop.offers if not offer.sold]
            self._visit = _Visit(game.state.round_index + 1, shop.offers, on_sale)
        else:
            if isinstance(action, Reroll):
                self._visit.rerolls += 1
                # By identity, because a reroll may bring the same object again.
                stayed = set(map(id, self._visit.shelf))
                self._visit.offered += [_name(offer) for offer in shop.offers if id(offer) not in stayed]
            self._visit.shelf = shop.offers


def _name(offer: Offer) -> str:
    return f"{offer.kind}.{offer.id}"
