"""The figures of a playtest. A sitting stands for one tester. docs/playtesting.md defines each figure."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import TypeVar

from pour_decisions.telemetry.events import Answers, Line, PourMade, RoundEnd, RoundStart, RunEnd, RunStart, ShopVisit
from pour_decisions.telemetry.log import Sitting

LineT = TypeVar("LineT", bound=Line)


@dataclass(frozen=True)
class Times:
    """In seconds. With a count of 0 the rest are None."""

    count: int
    median: float | None
    shortest: float | None
    longest: float | None

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Times":
        if not seconds:
            return cls(0, None, None, None)
        return cls(len(seconds), *(round(pick(seconds), 1) for pick in (median, min, max)))


@dataclass(frozen=True)
class Rate:
    count: int
    out_of: int
    share: float | None

    @classmethod
    def of(cls, outcomes: Sequence[bool]) -> "Rate":
        return cls(sum(outcomes), len(outcomes), round(sum(outcomes) / len(outcomes), 3) if outcomes else None)


@dataclass(frozen=True)
class Interest:
    offered: int
    viewed: int
    bought: int


@dataclass(frozen=True)
class Remark:
    log: str
    run: int
    stated_cause: str | None
    cause: str | None
    how_lost: str
    best_moment: str
    unclear: str


@dataclass(frozen=True)
class Metrics:
    sittings: int
    runs_started: int
    runs_won: int
    runs_lost: int
    first_reaction_seconds: Times
    first_xmult_seconds: Times
    ante_of_death: dict[int, int]
    run_seconds: Times
    round_seconds: Times
    seconds_by_round: dict[int, Times]
    second_run: Rate
    cause_right: Rate
    objects: dict[str, Interest]
    answers: list[Remark]


def measure(sittings: Sequence[Sitting]) -> Metrics:
    sittings = [sitting for sitting in sittings if sitting.lines]
    everything = [line for sitting in sittings for line in sitting.lines]
    ends = _only(RunEnd, everything)
    by_round = defaultdict(list)
    for number, seconds in (length for sitting in sittings for length in _round_lengths(sitting)):
        by_round[number].append(seconds)
    remarks = [remark for sitting in sittings for remark in _remarks(sitting)]
    judged = [remark for remark in remarks if remark.stated_cause and remark.cause]
    return Metrics(
        sittings=len(sittings),
        runs_started=sum(not start.resumed for start in _only(RunStart, everything)),
        runs_won=sum(end.won for end in ends),
        runs_lost=sum(not end.won for end in ends),
        first_reaction_seconds=_time_to_first(sittings, lambda pour: bool(pour.reactions)),
        first_xmult_seconds=_time_to_first(sittings, lambda pour: pour.xmult),
        ante_of_death=dict(sorted(Counter(end.ante for end in ends if not end.won).items())),
        run_seconds=Times.of([seconds for sitting in sittings for seconds in _run_lengths(sitting)]),
        round_seconds=Times.of([seconds for lengths in by_round.values() for seconds in lengths]),
        seconds_by_round={number: Times.of(by_round[number]) for number in sorted(by_round)},
        second_run=Rate.of([again for sitting in sittings if (again := _played_again(sitting)) is not None]),
        cause_right=Rate.of([remark.stated_cause == remark.cause for remark in judged]),
        objects=_interest(_only(ShopVisit, everything)),
        answers=remarks,
    )


def _only(kind: type[LineT], lines: Sequence[Line]) -> list[LineT]:
    return [line for line in lines if isinstance(line, kind)]


def _time_to_first(sittings: Sequence[Sitting], counts: Callable[[PourMade], bool]) -> Times:
    """A sitting that opens in the middle of a run has had its firsts already."""
    fresh = [sitting.lines for sitting in sittings if not getattr(sitting.lines[0], "resumed", False)]
    firsts = (next(filter(counts, _only(PourMade, lines)), None) for lines in fresh)
    return Times.of([pour.seconds for pour in firsts if pour])


def _run_lengths(sitting: Sitting) -> list[float]:
    began = {start.run: start.seconds for start in _only(RunStart, sitting.lines) if not start.resumed}
    return [end.seconds - began[end.run] for end in _only(RunEnd, sitting.lines) if end.run in began]


def _round_lengths(sitting: Sitting) -> Iterator[tuple[int, float]]:
    began = {(start.run, start.round): start.seconds for start in _only(RoundStart, sitting.lines)}
    for end in _only(RoundEnd, sitting.lines):
        if (end.run, end.round) in began:
            yield end.round, end.seconds - began[end.run, end.round]


def _played_again(sitting: Sitting) -> bool | None:
    """None if no run ended."""
    for index, line in enumerate(sitting.lines):
        if isinstance(line, RunEnd):
            return any(not start.resumed for start in _only(RunStart, sitting.lines[index:]))
    return None


def _remarks(sitting: Sitting) -> Iterator[Remark]:
    causes = {end.run: end.cause for end in _only(RunEnd, sitting.lines)}
    for said in _only(Answers, sitting.lines):
        words = (said.how_lost, said.best_moment, said.unclear)
        yield Remark(sitting.path.name, said.run, said.stated_cause, causes.get(said.run), *words)


def _interest(visits: Sequence[ShopVisit]) -> dict[str, Interest]:
    """Those most read about and least bought come first."""
    offered = Counter(name for visit in visits for name in visit.offered)
    viewed = Counter(name for visit in visits for name in visit.viewed)
    bought = Counter(name for visit in visits for name in visit.bought)
    names = sorted(offered | viewed | bought, key=lambda name: (bought[name] - viewed[name], name))
    return {name: Interest(offered[name], viewed[name], bought[name]) for name in names}
