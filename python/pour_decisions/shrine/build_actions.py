"""The build phase's actions. `Undo` takes back any of the others."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pour_decisions.content.text import phrase, text
from pour_decisions.shrine import economy, undo, waves, works
from pour_decisions.shrine.actions import NOT_NOW, Action
from pour_decisions.shrine.battle.kernel.units import DIRECTIONS, MAX_ESCORTS, MAX_SQUADS
from pour_decisions.shrine.content import TOOLS, ShrineContent
from pour_decisions.shrine.events import Event, NestSealed, Worked
from pour_decisions.shrine.geometry import Tile
from pour_decisions.shrine.posts import Posts
from pour_decisions.shrine.soundness import faults
from pour_decisions.shrine.state import District, ShrineState, Squad

T = TypeVar("T")
_NO_SUCH_SQUAD = phrase("That squad has not been hired")


@dataclass(frozen=True, slots=True)
class _Undoable(Action):
    undoable = True


@dataclass(frozen=True, slots=True)
class Work(_Undoable):
    """A drag of one of `content.TOOLS`. It does each tile that it can, in order, and is illegal if that is none.

    A tower or shrine is given by its north-western tile. `game.quote` is the preview.
    """

    word = "work"
    tool: str
    tiles: tuple[Tile, ...]

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        if self.tool not in TOOLS:
            return text(NOT_NOW)
        if not isinstance(self.tiles, tuple) or any(tuple(map(type, tile)) != (int, int) for tile in self.tiles):
            return text("An action takes whole numbers")
        locked = economy.lock(content, state, "tool", self.tool)
        return locked or works.quote(content, state, self.tool, self.tiles).refusal

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        quote = works.carry_out(content, state, self.tool, self.tiles)
        return [Worked(self.tool, quote.done, quote.cost)]


@dataclass(frozen=True, slots=True)
class SealNest(_Undoable):
    """Awake or not. A district of the town is founded in its place."""

    word = "seal"
    nest: int

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        if self.nest not in range(len(state.nests)) or state.nests[self.nest].sealed:
            return text("There is no nest to seal")
        if not state.seals:
            return text("You have no seal")
        has_heirs = waves.heirs(content, state.nests, self.nest, state.round)
        return None if has_heirs else text("The last waking nest cannot be sealed")

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        nest = state.nests[self.nest]
        state.seals -= 1
        state.nests = _with(state.nests, self.nest, replace(nest, sealed=True))
        state.town = (*state.town, District(*nest.tile, 0))
        heirs = waves.heirs(content, state.nests, self.nest, max(state.round, nest.wakes))
        return [NestSealed(self.nest, tuple(heirs))]


@dataclass(frozen=True, slots=True)
class Weaken(_Undoable):
    """`level` is an index into `rules.weakening`. It lasts until it is changed."""

    word = "weaken"
    direction: str
    level: int

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        known = self.direction in DIRECTIONS and self.level in range(len(content.rules.weakening))
        return None if known else text(NOT_NOW)

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        state.weakening = {**state.weakening, self.direction: self.level}
        return []


def _cannot_hire(
    content: ShrineContent, state: ShrineState, troop: str, costs: dict[str, int], back: int
) -> str | None:
    if troop not in costs:
        return text(NOT_NOW)
    too_dear = costs[troop] > economy.free_spirit(content, state) + back
    return economy.lock(content, state, "troop", troop) or (text("Not enough spirit") if too_dear else None)


@dataclass(frozen=True, slots=True)
class HireSquad(_Undoable):
    """It takes an empty tower if there is one, and otherwise stands behind a wall."""

    word = "hire"
    troop: str

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        if len(state.squads) >= MAX_SQUADS:
            return text("You can have {count} squads at most", count=MAX_SQUADS)
        if refusal := _cannot_hire(content, state, self.troop, content.rules.army.squad_costs, 0):
            return refusal
        return None if Posts(content, state).vacancy() else text("Build a tower or a wall for it first")

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        post = Posts(content, state).vacancy()
        assert post is not None
        state.squads = (*state.squads, Squad(self.troop, *post, True, content.rules.army.fall_back_percent))
        return []


@dataclass(frozen=True, slots=True)
class _OnSquad(_Undoable):
    squad: int

    def refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        hired = self.squad in range(len(state.squads))
        return Action.refusal(self, content, state) if hired else text(_NO_SUCH_SQUAD)

    def _change(self, state: ShrineState, **changes: Any) -> list[Event]:
        state.squads = _with(state.squads, self.squad, replace(state.squads[self.squad], **changes))
        return []


@dataclass(frozen=True, slots=True)
class DismissSquad(_OnSquad):
    word = "dismiss"

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        state.squads = _with(state.squads, self.squad)
        return []


@dataclass(frozen=True, slots=True)
class RefitSquad(_OnSquad):
    """Another troop at the same post, for the difference in spirit."""

    word = "refit"
    troop: str

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        costs = content.rules.army.squad_costs
        return _cannot_hire(content, state, self.troop, costs, costs[state.squads[self.squad].troop])

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        return self._change(state, troop=self.troop)


@dataclass(frozen=True, slots=True)
class PostSquad(_OnSquad):
    word = "post"
    x: int
    y: int

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        return Posts(content, state).refusal((self.x, self.y), self.squad)

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        return self._change(state, x=self.x, y=self.y)


@dataclass(frozen=True, slots=True)
class SetFallBack(_OnSquad):
    """On auto, a squad falls back when its building is down to `percent` of its health."""

    word = "fallback"
    auto: bool
    percent: int

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        return None if self.percent in range(101) and isinstance(self.auto, bool) else text(NOT_NOW)

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        return self._change(state, auto=self.auto, fall_back_percent=self.percent)


@dataclass(frozen=True, slots=True)
class HireEscort(_Undoable):
    word = "escort"
    troop: str

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        if len(state.escorts) >= MAX_ESCORTS:
            return text("You can have {count} escorts at most", count=MAX_ESCORTS)
        return _cannot_hire(content, state, self.troop, content.rules.army.escort_costs, 0)

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        state.escorts = (*state.escorts, self.troop)
        return []


@dataclass(frozen=True, slots=True)
class DismissEscort(_Undoable):
    word = "release"
    escort: int

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        return None if self.escort in range(len(state.escorts)) else text("That escort has not been hired")

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        state.escorts = _with(state.escorts, self.escort)
        return []


@dataclass(frozen=True, slots=True)
class Undo(Action):
    """Back as far as the start of this build phase. A chosen skill stays chosen."""

    word = "undo"

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        if not state.undo:
            return text("There is nothing to undo")
        earlier = state.copy()
        undo.take_back(earlier)
        # After a save was edited, the step may no longer fit.
        return text("That can no longer be undone") if any(faults(content, earlier)) else None

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        undo.take_back(state)
        return []


def _with(items: tuple[T, ...], index: int, *instead: T) -> tuple[T, ...]:
    return (*items[:index], *instead, *items[index + 1 :])
