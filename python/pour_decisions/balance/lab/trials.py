"""One round played with and without an object, alone and beside the strongest others."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pour_decisions.balance.batch import Parcel
from pour_decisions.balance.lab.whole_rounds import pour_out, without_target
from pour_decisions.lab.actions import StartRound
from pour_decisions.lab.events import Event, Poured, Triggered
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.mode import LabMode
from pour_decisions.lab.state import OwnedCatalyst, Source, Vial

FRAME_MS = 1000 / 60
# The screen plays a pour in at most six seconds, so a longer one takes several ticks a frame.
_MOST_FRAMES = 360
_TIMINGS = 3
# As many of the deck's vials as a player who builds on a material or a modifier might get.
_DECK_SHARE = 4
# Enough to earn the most interest, so that what reads the purse has something to read.
_MONEY = 25


class Holding(NamedTuple):
    key: str
    counter: int = 0


class PourCost(NamedTuple):
    frame_ms: float
    pour_ms: float
    ticks: int
    cells: int


@dataclass(frozen=True)
class TrialResult:
    """Whole-round scores under each build, and what the object's own rounds showed."""

    bare: float
    alone: float
    partners: float
    together: float
    fired: bool
    repeatable: bool
    cost: PourCost


@dataclass(frozen=True)
class Trials:
    parcel: Parcel
    bot: str
    seed: str
    subject: Holding
    partners: tuple[Holding, ...]

    def play(self, number: int) -> TrialResult:
        mode = self.parcel.open()
        builds = ((), (self.subject,), self.partners, (*self.partners, self.subject))
        bare, alone, partners, together = (self._round(mode, number, build) for build in builds)
        events = alone[1] + together[1]
        pours = [event for event in events if isinstance(event, Poured)]
        scores = (float(game.state.current_round.score) for game, _ in (bare, alone, partners, together))
        bare_score, alone_score, partners_score, together_score = scores
        return TrialResult(
            bare_score,
            alone_score,
            partners_score,
            together_score,
            fired=any(f"{source.kind}.{source.id}" == self.subject.key for e in events for source in _sources(e)),
            repeatable=all(map(_same_tick_by_tick, pours)),
            cost=max(map(_cost, pours)),
        )

    def _round(self, mode: LabMode, number: int, build: Sequence[Holding]) -> tuple[LabGame, list[Event]]:
        """Trials take each beaker and each ante's first round in turn. The builds meet the same layout and draws."""
        content, seed = mode.content, f"{self.seed}-trial-{number}"
        antes, beakers = len(content.rules.antes), list(content.beakers)
        game = mode.new_game(seed, {"beaker": beakers[(number + number // antes) % len(beakers)]})
        game.state.round_index = number % antes * len(content.rules.rounds)
        game.state.money = _MONEY
        for holding in build:
            _grant(game, holding)
        opening = game.apply(StartRound())
        game = without_target(game)
        return game, opening + pour_out(game, mode.new_bot(self.bot, seed))


def _grant(game: LabGame, holding: Holding) -> None:
    state, (kind, _, name) = game.state, holding.key.partition(".")
    item = game.content.collection(kind)[name]
    if kind == "catalyst":
        state.catalysts += (OwnedCatalyst(name, item.price, holding.counter),)
    elif kind == "upgrade":
        state.upgrades += (name,)
    elif kind == "mod":
        state.mods += (name,)
    else:
        deck = list(state.deck)
        for place in state.stream("trial").shuffled(range(len(deck)))[: math.ceil(len(deck) / _DECK_SHARE)]:
            deck[place] = replace(deck[place], modifier=name) if kind == "modifier" else Vial(name, item.amount)
        state.deck = tuple(deck)


def _sources(event: Event) -> list[Source]:
    """What the screen would make jump."""
    if isinstance(event, Triggered):
        return [event.source]
    if not isinstance(event, Poured):
        return []
    run = event.again()
    run.run()
    steps, firings = (step.source for step in event.tally.steps), (firing.rule.source for firing in run.firings)
    return [Source("vial", event.plan.moment.pour.vial.material), *steps, *firings]


def _same_tick_by_tick(pour: Poured) -> bool:
    """The screen steps a pour at its own frame rate, and must see what the rules scored."""
    run = pour.again()
    while not run.done:
        run.step()
    return run.record() == pour.record


def _cost(pour: Poured) -> PourCost:
    """Each frame's best of a few timings, so that another process's turn on the core does not count."""
    ticks_a_frame = math.ceil(max(pour.record.ticks, 1) / _MOST_FRAMES)

    def frame_times() -> list[float]:
        run, times = pour.again(), []
        while not run.done:
            started = time.perf_counter()
            run.step(ticks_a_frame)
            times.append((time.perf_counter() - started) * 1000)
        return times

    frames = [min(times) for times in zip(*(frame_times() for _ in range(_TIMINGS)), strict=True)]
    return PourCost(max(frames, default=0), sum(frames), pour.record.ticks, sum(pour.record.reactions.values()))
