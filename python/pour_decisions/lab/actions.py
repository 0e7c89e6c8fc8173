"""What a player or a bot can do. Each action checks, describes and carries out itself."""

from dataclasses import dataclass, fields
from typing import ClassVar

from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.layouts import WIDTH
from pour_decisions.content.text import text
from pour_decisions.core.action_text import Worded, by_word, read_action
from pour_decisions.lab import progress, rounds, shopping
from pour_decisions.lab.events import Event
from pour_decisions.lab.rulebook import rules_now
from pour_decisions.lab.state import Phase, RunState

_BETWEEN_ROUNDS = (Phase.PREVIEW, Phase.SHOP, Phase.PACK)


def aim_columns(content: LabContent) -> range:
    return range(content.rules.margin, WIDTH - content.rules.margin)


def aim_angles(content: LabContent, state: RunState) -> range:
    step = content.rules.angle_step
    widest = rules_now(content, state).stats.max_angle // step * step
    return range(-widest, widest + 1, step)


@dataclass(frozen=True, slots=True)
class Action(Worded):
    """Its text is its word and its numbers, such as `pour 2 48 -15`. Slots and places count from 0."""

    phases: ClassVar[tuple[Phase, ...]]

    def refusal(self, content: LabContent, state: RunState) -> str | None:
        """Why it is not allowed, in words for the player; None if it is."""
        if state.phase not in self.phases:
            return text("That cannot be done now")
        if not set(map(type, self._numbers())) <= {int}:
            return text("An action takes whole numbers")
        return self._refusal(content, state)

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        raise NotImplementedError

    def _refusal(self, content: LabContent, state: RunState) -> str | None:
        return None

    def _numbers(self) -> tuple[int, ...]:
        return tuple(number for field in fields(self) if (number := getattr(self, field.name)) is not None)


def _too_dear(cost: int, state: RunState) -> str | None:
    return text("Not enough money") if cost > state.money else None


def _no_free_slot(content: LabContent, state: RunState) -> str | None:
    full = len(state.catalysts) >= rules_now(content, state).stats.slots
    return text("No free slot: sell a catalyst first") if full else None


@dataclass(frozen=True, slots=True)
class StartRound(Action):
    word = "start"
    phases = (Phase.PREVIEW,)

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        return rounds.start_round(content, state)


@dataclass(frozen=True, slots=True)
class Pour(Action):
    word = "pour"
    phases = (Phase.POURING,)
    slot: int
    x: int
    angle: int = 0

    def _refusal(self, content: LabContent, state: RunState) -> str | None:
        if self.slot not in range(len(state.current_round.hand)):
            return text("There is no such vial")
        if self.x not in aim_columns(content):
            return text("That is outside the beaker")
        return None if self.angle in aim_angles(content, state) else text("The vial cannot tilt that way")

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        return rounds.pour(content, state, self.slot, self.x, self.angle)


@dataclass(frozen=True, slots=True)
class Swap(Action):
    word = "swap"
    phases = (Phase.POURING,)
    slots: tuple[int, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "slots", tuple(sorted(set(self.slots))))

    def _numbers(self) -> tuple[int, ...]:
        return self.slots

    def _refusal(self, content: LabContent, state: RunState) -> str | None:
        played = state.current_round
        if not played.swaps_left:
            return text("No swaps left")
        if not self.slots:
            return text("Choose vials to swap")
        return None if set(self.slots) <= set(range(len(played.hand))) else text("There is no such vial")

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        return rounds.swap(content, state, self.slots)


@dataclass(frozen=True, slots=True)
class Collect(Action):
    word = "collect"
    phases = (Phase.CASH_OUT,)

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        return progress.collect(content, state)


@dataclass(frozen=True, slots=True)
class Buy(Action):
    word = "buy"
    phases = (Phase.SHOP,)
    slot: int
    vial: int | None = None
    """For a modifier, the place in the deck of the vial that gets it."""

    def _refusal(self, content: LabContent, state: RunState) -> str | None:
        offers = shopping.shop_of(state).offers
        if self.slot not in range(len(offers)) or offers[self.slot].sold:
            return text("That is not on sale")
        offer = offers[self.slot]
        if refusal := _too_dear(shopping.price(content, state, offer), state):
            return refusal
        if offer.kind == "modifier":
            if self.vial is None or self.vial not in range(len(state.deck)):
                return text("Choose a vial for it")
            return text("That vial already has it") if state.deck[self.vial].modifier == offer.id else None
        if self.vial is not None:
            return text("Only a modifier goes on a vial")
        if offer.kind == "mod" and len(state.mods) >= rules_now(content, state).stats.mod_slots:
            return text("The beaker has no room for another fitting")
        return _no_free_slot(content, state) if offer.kind == "catalyst" else None

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        return shopping.buy(content, state, self.slot, self.vial)


@dataclass(frozen=True, slots=True)
class Reroll(Action):
    word = "reroll"
    phases = (Phase.SHOP,)

    def _refusal(self, content: LabContent, state: RunState) -> str | None:
        return _too_dear(shopping.reroll_price(content, state), state)

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        return shopping.reroll(content, state)


@dataclass(frozen=True, slots=True)
class RemoveVial(Action):
    word = "remove"
    phases = (Phase.SHOP,)
    vial: int

    def _refusal(self, content: LabContent, state: RunState) -> str | None:
        if self.vial not in range(len(state.deck)):
            return text("There is no such vial")
        if shopping.shop_of(state).removals >= content.rules.shop.removals:
            return text("No more removals in this shop")
        if len(state.deck) <= content.rules.shop.smallest_deck:
            return text("The deck cannot get any smaller")
        return _too_dear(shopping.removal_price(content, state), state)

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        return shopping.remove_vial(content, state, self.vial)


@dataclass(frozen=True, slots=True)
class LeaveShop(Action):
    word = "leave"
    phases = (Phase.SHOP,)

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        progress.leave_shop(content, state)
        return []


@dataclass(frozen=True, slots=True)
class Pick(Action):
    word = "pick"
    phases = (Phase.PACK,)
    choice: int

    def _refusal(self, content: LabContent, state: RunState) -> str | None:
        if not state.pack or self.choice not in range(len(state.pack.vials or state.pack.catalysts)):
            return text("That is not in the pack")
        return None if state.pack.vials else _no_free_slot(content, state)

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        return shopping.close_pack(content, state, self.choice)


@dataclass(frozen=True, slots=True)
class SkipPack(Action):
    word = "skip"
    phases = (Phase.PACK,)

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        return shopping.close_pack(content, state, None)


@dataclass(frozen=True, slots=True)
class Sell(Action):
    word = "sell"
    phases = _BETWEEN_ROUNDS
    slot: int

    def _refusal(self, content: LabContent, state: RunState) -> str | None:
        return None if self.slot in range(len(state.catalysts)) else text("There is no such catalyst")

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        return shopping.sell(content, state, self.slot)


@dataclass(frozen=True, slots=True)
class MoveCatalyst(Action):
    word = "move"
    phases = (*_BETWEEN_ROUNDS, Phase.POURING)
    slot: int
    to: int

    def _refusal(self, content: LabContent, state: RunState) -> str | None:
        if rules_now(content, state).muted_slots:
            return text("The boss holds your catalysts in place")
        slots = range(len(state.catalysts))
        movable = self.slot in slots and self.to in slots and self.slot != self.to
        return None if movable else text("The catalyst cannot go there")

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        catalysts = list(state.catalysts)
        catalysts.insert(self.to, catalysts.pop(self.slot))
        state.catalysts = tuple(catalysts)
        return []


@dataclass(frozen=True, slots=True)
class GoEndless(Action):
    word = "endless"
    phases = (Phase.VICTORY,)

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        state.phase = Phase.CASH_OUT
        return []


@dataclass(frozen=True, slots=True)
class Retire(Action):
    word = "retire"
    phases = (Phase.VICTORY,)

    def perform(self, content: LabContent, state: RunState) -> list[Event]:
        state.phase = Phase.RETIRED
        return []


_KINDS = by_word(Action, globals().values())


def parse_action(line: str) -> Action:
    return read_action(line, _KINDS)
