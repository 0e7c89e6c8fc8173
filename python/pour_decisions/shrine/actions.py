"""What a player or a bot can do. Each action checks, describes and carries out itself.

This module has what every action shares, and those that move the run on. build_actions.py has the build phase's.
"""

from dataclasses import dataclass, fields
from typing import ClassVar

from pour_decisions.content.text import phrase, text
from pour_decisions.core.action_text import Worded
from pour_decisions.core.errors import IllegalActionError
from pour_decisions.shrine import rounds
from pour_decisions.shrine.battle.orders import Learn, Order
from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.events import Event, SkillLearned
from pour_decisions.shrine.state import Phase, ShrineState

NOT_NOW = phrase("That cannot be done now")
_LAST_TICK = 10**9 - 1


@dataclass(frozen=True, slots=True)
class Action(Worded):
    """Its text is its word and its values, such as `post 0 31 28`. Squads, escorts and nests count from 0."""

    phases: ClassVar[tuple[Phase, ...]] = (Phase.BUILD,)
    undoable: ClassVar[bool] = False

    def refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        """Why it is not allowed, in words for the player; None if it is."""
        if state.phase not in self.phases:
            return text(NOT_NOW)
        if any(field.type is int and type(getattr(self, field.name)) is not int for field in fields(self)):
            return text("An action takes whole numbers")
        return self._refusal(content, state)

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        raise NotImplementedError

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        return None


@dataclass(frozen=True, slots=True)
class StartDefence(Action):
    word = "start"

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        return rounds.start_defence(content, state)


@dataclass(frozen=True, slots=True)
class ClaimVictory(Action):
    word = "victory"

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        needed = content.rules.victory_rounds
        return None if state.round > needed else text("Hold out for {count} rounds first", count=needed)

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        return rounds.end_run(state, won=True)


@dataclass(frozen=True, slots=True)
class Surrender(Action):
    """Ends the run as a defeat, which pays out its points."""

    word = "surrender"
    phases = (Phase.BUILD, Phase.DEFENCE)

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        state.left_unfought = state.battle is None
        if state.battle:
            rounds.close_defence(content, state)
        return rounds.end_run(state, won=False)


@dataclass(frozen=True, slots=True)
class ChooseSkill(Action):
    """One of `state.offer`. In a defence it is learned at the battle's present tick, so advance that first."""

    word = "choose"
    phases = (Phase.BUILD, Phase.DEFENCE)
    skill: str

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        return None if self.skill in state.offer else text("That skill is not on offer")

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        state.skills, state.offer = (*state.skills, self.skill), ()
        if state.battle:
            state.battle = state.battle.copy()
            state.battle.order(Learn(self.skill))
            state.learned_in_defence += 1
        return [SkillLearned(self.skill)]


@dataclass(frozen=True, slots=True)
class Advance(Action):
    """Plays the defence up to a tick, or to its end if that comes first. One long step equals many short ones."""

    word = "advance"
    phases = (Phase.DEFENCE,)
    tick: int

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        return None if state.current_battle.tick <= self.tick <= _LAST_TICK else text("That moment has passed")

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        return rounds.advance(content, state, self.tick)


@dataclass(frozen=True, slots=True)
class Pause(Advance):
    """An advance after which the run is saved."""

    word = "pause"


@dataclass(frozen=True, slots=True)
class Command(Advance):
    """Advances to its tick, then gives an order of battle/orders.py. If the defence ends first, the order lapses.

    `refusal` can judge the order only at the battle's present tick. `apply` judges it at any.
    """

    word = "at"
    order: Order

    def _refusal(self, content: ShrineContent, state: ShrineState) -> str | None:
        battle = state.current_battle
        if isinstance(self.order, Learn) or not isinstance(self.order, Order):
            return text(NOT_NOW)
        return battle.refusal(self.order) if self.tick == battle.tick else Advance._refusal(self, content, state)

    def perform(self, content: ShrineContent, state: ShrineState) -> list[Event]:
        events = rounds.advance(content, state, self.tick)
        if state.battle:
            if refusal := state.battle.refusal(self.order):
                raise IllegalActionError(refusal)
            state.battle.order(self.order)
        return events
