"""One pour with every effect on it: the vial's stream, then a further stage for each effect that follows rest.

The rules, the score preview, the bots and the screen all run this, so they cannot disagree.
"""

from collections import deque
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pour_decisions.content.effects import Alter, Edit, ExtraStream, Flip
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.lab.edits import apply_edit
from pour_decisions.lab.grid_text import Grid
from pour_decisions.lab.measures import holds
from pour_decisions.lab.moment import Aim, Ledger, Moment
from pour_decisions.lab.rulebook import Rule, rules_now
from pour_decisions.lab.state import RunState, Vial
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.memory import Memory
from pour_decisions.sand.pour import MAX_ANGLE, Stream
from pour_decisions.sand.record import Record
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables


class Firing(NamedTuple):
    tick: int
    rule: Rule


class PourPlan:
    """What is known before the first tick: the beaker and the streams, after every effect on `pour`."""

    def __init__(self, content: LabContent, state: RunState, slot: int, x: int, angle: int) -> None:
        played = state.current_round
        vial = state.deck[played.hand[slot]]
        self.moment = Moment(rules_now(content, state, vial.modifier), state, Aim(slot, vial, x, angle))
        self.beaker = played.beaker
        self.stream = self._stream_of(vial)
        self.extra_streams: list[Stream] = []
        self.fired: list[Rule] = []
        self.moment.stream, self.moment.cells = self.stream, self.cells
        for rule in self.moment.rules.at("pour"):
            if holds(rule, self.moment) and self._apply(rule):
                self.fired.append(rule)
                self.moment.stream, self.moment.cells = self.stream, self.cells

    @property
    def cells(self) -> Cells:
        return self.beaker.cells

    def extra_stream(self, effect: ExtraStream) -> Stream | None:
        stream = self.stream
        if effect.from_hand:
            if not self.moment.held:
                return None
            stream = replace(self._stream_of(self.moment.held[0]), angle=stream.angle)
        if effect.mirrored:
            stream = replace(stream, x=WIDTH - 1 - stream.x, angle=-stream.angle)
        return replace(self._changed(stream, effect), delay=effect.delay)

    def _apply(self, rule: Rule) -> bool:
        """Whether it changed anything."""
        match effect := rule.effect:
            case Alter():
                angle = min(max(self.stream.angle + effect.drift, -MAX_ANGLE), MAX_ANGLE)
                self.stream = replace(self._changed(self.stream, effect), angle=angle)
                return True
            case ExtraStream() if stream := self.extra_stream(effect):
                self.extra_streams.append(stream)
                return True
            case Edit():
                before, self.beaker = self.beaker, apply_edit(effect, self.beaker, self.moment)
                return self.beaker is not before
        return False

    def _stream_of(self, vial: Vial) -> Stream:
        stats, aim = self.moment.rules.stats, self.moment.pour
        material = self.moment.content.chemistry.material_index[vial.material]
        return Stream(material, max(vial.amount * stats.amount_percent // 100, 1), aim.x, aim.angle, stats.stream_width)

    def _changed(self, stream: Stream, effect: Alter | ExtraStream) -> Stream:
        index = self.moment.content.chemistry.material_index
        material = index[effect.material] if effect.material else stream.material
        return replace(stream, material=material, amount=max(stream.amount * effect.percent // 100, 1))


class PourRun:
    """Stepping it tick by tick gives the same result as running it."""

    def __init__(self, plan: PourPlan, memory: Memory | None = None) -> None:
        self.plan = plan
        self.firings = [Firing(0, rule) for rule in plan.fired]
        self._tables = plan.moment.rules.bench.tables
        self._streams = (plan.stream, *plan.extra_streams)
        self._edits: tuple[tuple[Grid, Grid], ...] = ()
        self._simulation = Simulation(self._tables, plan.cells, self._streams, memory)
        self._waiting = deque(plan.moment.rules.at("settle"))
        self._flips: list[range] = []
        self._flipped_at: int | None = None

    def step(self, ticks: int = 1) -> None:
        goal = self.ticks + ticks
        while not self.done and self.ticks < goal:
            self._simulation.step(goal - self.ticks)
            self._begin_next_stage()

    def run(self) -> None:
        while not self.done:
            self._simulation.run()
            self._begin_next_stage()

    @property
    def done(self) -> bool:
        return self._simulation.done

    @property
    def ticks(self) -> int:
        return self._simulation.ticks

    @property
    def drained(self) -> float:
        """How much of the vial has left it, from 0 to 1."""
        amount = sum(stream.amount for stream in (self.plan.stream, *self.plan.extra_streams))
        return min(self._simulation.poured / amount, 1)

    @property
    def upside_down(self) -> bool:
        """Gravity points up."""
        return self._flipped_at is not None

    @property
    def cells(self) -> Cells:
        return self._simulation.cells[::-1].copy() if self.upside_down else self._simulation.cells

    def record(self) -> Record:
        record = self._simulation.record()
        flips = [*self._flips, *([] if self._flipped_at is None else [range(self._flipped_at + 1, self.ticks + 1)])]
        return _right_way_up(record, flips) if flips else record

    def moment(self) -> Moment:
        """The pour so far, as effects see it."""
        return self.plan.moment.finished(*self.outcome())

    def outcome(self) -> tuple[Record, Ledger]:
        record, after = self.record(), Grid(self.cells, self.plan.beaker.chemistry)
        return record, Ledger(self.plan.beaker, self._streams, self._edits, after, record.vented)

    def _begin_next_stage(self) -> None:
        if self.done and self._flipped_at is not None:
            self._flips.append(range(self._flipped_at + 1, self.ticks + 1))
            self._simulation.continue_with(self.cells, tables=self._tables)
            self._flipped_at = None
        while self.done and self._waiting:
            rule, moment = self._waiting.popleft(), self.moment()
            if holds(rule, moment) and self._begin(rule, moment):
                self.firings.append(Firing(self.ticks, rule))

    def _begin(self, rule: Rule, moment: Moment) -> bool:
        match effect := rule.effect:
            case ExtraStream() if stream := self.plan.extra_stream(effect):
                self._streams += (stream,)
                self._simulation.continue_with(streams=[stream])
            case Edit() if moment.after and (edited := apply_edit(effect, moment.after, moment)) is not moment.after:
                self._edits += ((moment.after, edited),)
                self._simulation.continue_with(edited.cells)
            case Flip():
                self._simulation.continue_with(self.cells[::-1].copy(), tables=_inverted(self._tables, effect.spills))
                self._flipped_at = self.ticks
            case _:
                return False
        return True


@lru_cache(maxsize=16)
def _inverted(tables: Tables, spills: bool) -> Tables:
    """Upside down, the floor is overhead, so no gas may vent; and the mouth is the only drain."""
    physics = tables.chemistry.physics.model_copy(update={"lid": True, "drain": spills})
    return Tables.build(replace(tables.chemistry, physics=physics))


def _right_way_up(record: Record, flips: list[range]) -> Record:
    def row(y: int, tick: int) -> int:
        return HEIGHT - 1 - y if any(tick in flip for flip in flips) else y

    first_ticks = {entry.family: entry.first_tick for entry in record.families}
    families = (replace(entry, y=row(entry.y, entry.first_tick)) for entry in record.families)
    links = (
        replace(link, from_y=row(link.from_y, first_ticks[link.cause]), to_y=row(link.to_y, link.tick))
        for link in record.links
    )
    return replace(record, families=tuple(families), links=tuple(links))
