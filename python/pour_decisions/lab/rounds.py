"""A round, from furnishing the beaker to the last pour."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from pour_decisions.content.chemistry import AIR, WALL
from pour_decisions.content.effects import Edit, MaterialChange, Rewrite
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.measures import Measure
from pour_decisions.lab import progress, tutorial
from pour_decisions.lab.edits import apply_edit
from pour_decisions.lab.events import Drew, Event, Poured, RoundStarted, Triggered
from pour_decisions.lab.furnishing import furnish
from pour_decisions.lab.grid_text import Grid
from pour_decisions.lab.hand import replace_vials
from pour_decisions.lab.measures import holds, read
from pour_decisions.lab.moment import Moment
from pour_decisions.lab.pour_results import run_to_rest
from pour_decisions.lab.pour_run import PourPlan
from pour_decisions.lab.rulebook import rules_now
from pour_decisions.lab.schedule import ante_of, target_of
from pour_decisions.lab.scoring import tally
from pour_decisions.lab.state import Phase, PourLog, Round, RunState, Source
from pour_decisions.lab.triggers import count_firings, fire, mark_spent
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables


def start_round(content: LabContent, state: RunState) -> list[Event]:
    state.phase = Phase.POURING
    cells = tutorial.classroom(content) if tutorial.is_teaching(state) else _furnished(content, state)
    return [RoundStarted(state.round_index), *open_round(content, state, Grid(cells, content.chemistry))]


def _furnished(content: LabContent, state: RunState) -> Cells:
    stats = rules_now(content, state).stats
    kept = _leftovers(state.round) if state.round and stats.keep_beaker else None
    ante = ante_of(content, state.round_index)
    return furnish(
        content.layouts, content.chemistry, state.beaker_id, ante, state.stream("layout"), stats.extra_pieces, kept
    )


def _leftovers(played: Round) -> Cells:
    """Nothing could ever remove a wall that a boss built, so it leaves with the boss."""
    cells = played.beaker.cells.copy()
    cells[(cells == WALL) & (played.layout.cells != WALL)] = AIR
    return cells


def open_round(content: LabContent, state: RunState, layout: Grid) -> list[Event]:
    """Deals the hand and lets every object prepare a furnished beaker."""
    rules = rules_now(content, state)
    stats = rules.stats
    target = target_of(content, state.round_index, stats)
    played = state.round = Round(target, layout, layout, stats.pours, stats.swaps, state.catalysts, state.money)
    played.draw_pile = tuple(state.stream("deck").shuffled(range(len(state.deck))))
    if tutorial.is_teaching(state):
        played = state.round = tutorial.with_lessons(content, state, played)
    drew = Drew(replace_vials(state, (), _hand_size(content, state, stats.hand_size)))
    moment = Moment(rules, state)
    edited = []
    # Shelves go up last, so that a second boss cannot turn a wax seal into one that nothing opens.
    for rule in sorted(rules.at("round_start"), key=lambda rule: rule.effect.do == "shelf"):
        if isinstance(rule.effect, Edit) and holds(rule, moment):
            changed = apply_edit(rule.effect, played.beaker, moment)
            if changed is not played.beaker:
                played.beaker = _settled(content, changed)
                edited.append(Triggered(rule.source, rule.effect.do))
    count_firings(state, (event.source for event in edited))
    return [drew, *edited, *fire("round_start", moment, state).events]


def _hand_size(content: LabContent, state: RunState, usual: int) -> int:
    return 1 if tutorial.current_lesson(content, state) else usual


@lru_cache(maxsize=64)
def _settled(content: LabContent, beaker: Grid) -> Grid:
    settling = Simulation(_inert_tables(content), beaker.cells)
    settling.run()
    return Grid(settling.cells, content.chemistry)


@lru_cache(maxsize=4)
def _inert_tables(content: LabContent) -> Tables:
    """Nothing reacts before the first pour, where it would be neither seen nor counted."""
    return Tables.build(replace(content.chemistry, reactions=()))


def swap(content: LabContent, state: RunState, slots: tuple[int, ...]) -> list[Event]:
    rules, played = rules_now(content, state), state.current_round
    played.swaps_left -= 1
    played.swaps_used += 1
    drew = Drew(replace_vials(state, slots, rules.stats.hand_size))
    return [drew, *fire("swap", Moment(rules, state, swapped=len(slots)), state).events]


def pour(content: LabContent, state: RunState, slot: int, x: int, angle: int) -> list[Event]:
    events = score_pour(content, state, slot, x, angle)
    played = state.current_round
    if played.score >= played.target or not played.pours_left:
        events += progress.end_round(content, state)
    return events


def score_pour(
    content: LabContent, state: RunState, slot: int, x: int, angle: int, *, itemised: bool = True
) -> list[Event]:
    """A pour and all that follows from it, short of ending the round."""
    plan, played = PourPlan(content, state.copy(), slot, x, angle), state.current_round
    moment, staged = run_to_rest(plan)
    total, scored = tally(moment, itemised=itemised)
    record = moment.result
    families = tuple(entry.family for entry in record.families)
    hand = tuple(state.deck[place] for place in played.hand)
    played.history += (PourLog(hand, slot, x, angle, played.swaps_used, families, record.depth, total),)
    played.beaker = moment.after or played.beaker
    played.score += total.score
    played.pours_left -= 1
    state.best_pour = max(state.best_pour, total.score)
    state.best_depth = max(state.best_depth, record.depth)

    fired = [*staged, *scored]
    rewriters = list(dict.fromkeys(_rewrites_that_mattered(moment)))
    mark_spent(state, fired)
    count_firings(state, [*(rule.source for rule in fired), *rewriters])
    outcome = fire("scored", moment, state)

    others = [other for other in range(len(played.hand)) if other != slot]
    leaving = state.stream("discard").shuffled(others)[: outcome.discards] if outcome.discards > 0 else []
    hand_size = _hand_size(content, state, moment.rules.stats.hand_size)
    fresh = replace_vials(state, leaving if outcome.refill else [slot, *leaving], hand_size)
    return [
        Poured(plan, record, total),
        *(Triggered(source, "rewrite") for source in rewriters),
        *outcome.events,
        Drew(fresh),
    ]


def _rewrites_that_mattered(moment: Moment) -> Iterator[Source]:
    """A rewrite fires when a reaction that it changed happens, or a material that it changed takes part."""
    bench, record = moment.rules.bench, moment.result
    happened = [reaction for reaction in bench.tables.chemistry.reactions if reaction.id in record.reactions]
    involved = {moment.pour.vial.material}.union(*((r.a, r.b, r.a_becomes, r.b_becomes) for r in happened))
    for rule in moment.rules.at("always"):
        match effect := rule.effect:
            case MaterialChange():
                used = read(Measure("used", (effect.material,)), moment)
                mattered = effect.material in involved or used > 0
            case Rewrite():
                mattered = not bench.reactions_by_source[rule.source.kind, rule.source.id].isdisjoint(record.reactions)
            case _:
                mattered = False
        if mattered:
            yield rule.source
