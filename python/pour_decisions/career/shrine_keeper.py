"""The Shrine's long game: points from finished runs, and the permanent upgrades that they buy."""

from pour_decisions.career.keeper import Turn
from pour_decisions.career.record import Career
from pour_decisions.content.schema import fold
from pour_decisions.content.text import text
from pour_decisions.core.errors import IllegalActionError
from pour_decisions.core.game import Options
from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.options import upgrades_option


class ShrineKeeper:
    """To buy: `player.change_career(mode, lambda career: keeper.buying(career, upgrade))`."""

    top_stake = 0

    def __init__(self, content: ShrineContent) -> None:
        self.content = content

    def options(self, career: Career, chosen: Options) -> Options:
        """The upgrades become an option, so a replay needs no profile."""
        levels = {upgrade: self.level(career, upgrade) for upgrade in self.content.upgrades}
        others = {name: value for name, value in chosen.items() if fold(name) != "upgrades"}
        return {**others, "upgrades": upgrades_option(levels)}

    def noting(self, career: Career, turn: Turn) -> Career:
        """A run pays when it is won or lost."""
        game: ShrineGame = turn.game
        if not game.over:
            return career
        return career.counting(turn.run, {"points": game.points, "kills": sum(game.state.totals.kills.values())})

    def unlocking_everything(self, career: Career) -> Career:
        """Every upgrade becomes free."""
        return career.model_copy(update={"everything_unlocked": True})

    def highlights(self, game: ShrineGame) -> dict[str, str]:
        return {
            "held": str(game.state.round - 1),
            "points": str(game.points),
            "kills": str(sum(game.state.totals.kills.values())),
            "level": str(game.level),
            "skills": ",".join(game.state.skills),
        }

    def level(self, career: Career, upgrade: str) -> int:
        return min(career.bought.get(upgrade, 0), len(self.content.upgrades[upgrade].costs))

    def points(self, career: Career) -> int:
        """What is left to spend."""
        upgrades = self.content.upgrades.values()
        spent = sum(sum(upgrade.costs[: self.level(career, upgrade.id)]) for upgrade in upgrades)
        return max(career.total("points") - (0 if career.everything_unlocked else spent), 0)

    def cost(self, career: Career, upgrade: str) -> int | None:
        """Of its next level. None at the highest."""
        costs = self.content.upgrades[upgrade].costs[self.level(career, upgrade) :]
        return (0 if career.everything_unlocked else costs[0]) if costs else None

    def refusal(self, career: Career, upgrade: str) -> str | None:
        if (cost := self.cost(career, upgrade)) is None:
            return text("That is at its highest level")
        return text("Not enough points") if cost > self.points(career) else None

    def buying(self, career: Career, upgrade: str) -> Career:
        if refusal := self.refusal(career, upgrade):
            raise IllegalActionError(refusal)
        return career.model_copy(update={"bought": {**career.bought, upgrade: self.level(career, upgrade) + 1}})

    def refunding(self, career: Career, upgrade: str | None = None) -> Career:
        """Gives back the points of one level, or with no upgrade named, of everything."""
        levels = {**career.bought, upgrade: self.level(career, upgrade) - 1} if upgrade else {}
        return career.model_copy(update={"bought": {name: level for name, level in levels.items() if level > 0}})
