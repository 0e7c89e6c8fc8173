"""The design checklist for one object: what `check` can say of it, and what only play can."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from pydantic import BaseModel

from pour_decisions.balance import markdown
from pour_decisions.balance.batch import Batch, Parcel
from pour_decisions.balance.estimates import Estimate, Spread, share
from pour_decisions.balance.lab.aims import WARE_KINDS, Aims
from pour_decisions.balance.lab.alerts import is_build_defining
from pour_decisions.balance.lab.objects import all_objects
from pour_decisions.balance.lab.study import LabStudy
from pour_decisions.balance.lab.trials import FRAME_MS, Holding, TrialResult, Trials
from pour_decisions.balance.lab.whole_rounds import pour_out
from pour_decisions.balance.results import Table, Verdict, shown, verdict_on
from pour_decisions.balance.runner import Runner, progress_bar
from pour_decisions.content.documents import unknown
from pour_decisions.content.lab_content import COLLECTIONS, LabContent
from pour_decisions.core.errors import InputError

_PARTNERS = 3
# The rest of a frame belongs to drawing.
_SIMULATION_MS = FRAME_MS / 2
_FILLER_SHARE = 0.95
_ENOUGH_OFFERS = 20


class Check(BaseModel):
    id: str
    question: str
    verdict: Verdict
    found: str


class Review(BaseModel):
    object: str
    date: str
    bot: str
    games: int
    trials: int
    partners: list[str]
    checks: list[Check]


def find_object(content: LabContent, text: str) -> str:
    """`bellows`, or `catalyst.bellows` where kinds share an id."""
    keys, wanted = [key for key, _ in all_objects(content) if not key.startswith("pack.")], text.strip().lower()
    matches = [key for key in keys if wanted in (key, key.partition(".")[2])]
    if not matches:
        raise InputError(unknown("object", wanted, keys if "." in wanted else [k.partition(".")[2] for k in keys]))
    if len(matches) > 1:
        raise InputError(f"'{wanted}' could be {' or '.join(matches)}")
    return matches[0]


def review_object(
    runner: Runner, study: LabStudy, key: str, lint: Sequence[str], bot: str, seed: str, games: int, trials: int
) -> Review:
    """`lint` is what `check` says of this object."""
    tables = []
    for label, each in (("with", study), ("without", LabStudy(_without(study.content, key), study.aims))):
        batch = Batch.of(each.mode, bot, seed, {}, each.observer())
        tables.append(runner.result(each, batch, games, f"{label} {key}").tables["objects"])
    objects, objects_before = tables
    partners = top_three(objects, key)
    holdings = [Holding(name, round(objects.number(name, "counter"))) for name in (key, *partners)]
    task = Trials(Parcel.of(study.mode, Trials, pour_out), batch.bot, batch.seed, holdings[0], tuple(holdings[1:]))
    results = []
    with progress_bar("trial rounds", trials) as bar:
        for _, result in runner.workers.map(task.play, range(trials)):
            results.append(result)
            bar.advance()
    checks = [
        *_on_paper(study.content, key, lint),
        *_in_runs(objects, key, study.aims),
        cannibalisation(objects_before, objects, key, study.aims),
        burst(results, partners, study.aims, deliberate=is_build_defining(key, objects, study.aims)),
        *_in_trials(results, key),
    ]
    today = date.today().isoformat()
    return Review(object=key, date=today, bot=batch.bot, games=games, trials=trials, partners=partners, checks=checks)


def _without(content: LabContent, key: str) -> LabContent:
    kind, _, name = key.partition(".")
    items = dict(content.collection(kind))
    if kind == "vial":
        # A starting deck may hold it, so it only leaves the packs.
        items[name] = items[name].model_copy(update={"ante": len(content.rules.antes) + 1})
    else:
        del items[name]
    changes: dict[str, Any] = {COLLECTIONS[kind][0]: items}
    return replace(content, **changes)


def top_three(objects: Table, subject: str) -> list[str]:
    """The other catalysts that most surely help; without evidence of that, the most often taken."""

    def floor(key: str, column: str) -> float:
        estimate = objects.estimate(key, column)
        return -1 if estimate is None or estimate.low is None else estimate.low

    def strength(key: str) -> tuple[float, ...]:
        helps = max(floor(key, "effect"), floor(key, "offer_effect"), 0)
        return helps, objects.number(key, "in_wins"), floor(key, "pick_rate")

    others = (key for key in objects.rows if key.startswith("catalyst.") and key != subject)
    return sorted(others, key=strength, reverse=True)[:_PARTNERS]


def _check(name: str, question: str, passed: bool, found: str) -> Check:
    return Check(id=name, question=question, verdict="met" if passed else "missed", found=found)


def _on_paper(content: LabContent, key: str, lint: Sequence[str]) -> Iterator[Check]:
    kind, _, name = key.partition(".")
    item = content.collection(kind)[name]
    summary = f"{item.rarity} {item.role} for {item.archetype}. {item.pick_when}"
    yield _check("lint", "Its labels, text, price band and xmult pass the lint", not lint, "; ".join(lint) or summary)
    if kind in WARE_KINDS:
        peers = content.collection(kind).values()
        prices = [p.price for p in peers if (p.role, p.rarity) == (item.role, item.rarity) and p is not item]
        question = "Its price is within $1 of others of its role and rarity"
        if prices:
            low, high = min(prices), max(prices)
            yield _check("price", question, low - 1 <= item.price <= high + 1, f"${item.price} against ${low}-{high}")
        else:
            yield Check(id="price", question=question, verdict="no data", found="there is no other")


def _object_verdict(estimate: Estimate | None, low: float, high: float) -> Verdict:
    """A band is not met by an interval that passes both of its ends."""
    verdict = verdict_on(estimate, low, high)
    vague = estimate and not estimate.surely_above(low) and not estimate.surely_below(high)
    return "unclear" if vague else verdict


def _in_runs(objects: Table, key: str, aims: Aims) -> Iterator[Check]:
    rate, (low, high) = objects.estimate(key, "pick_rate"), aims.review_pick_percent
    yield Check(
        id="pick_rate",
        question=f"It is taken {low:g}-{high:g}% of the times it is offered",
        verdict=_object_verdict(rate, low / 100, high / 100),
        found=f"{shown(rate, 'share')} of {shown(objects.rows[key]['offers'])} offers",
    )
    limit, deliberate = aims.effect_points / 100, is_build_defining(key, objects, aims)
    effects = [objects.estimate(key, column) for column in ("effect", "offer_effect")]
    taking, offer = (_object_verdict(effect, -limit, math.inf if deliberate else limit) for effect in effects)
    yield Check(
        id="effect",
        question=f"It moves the win rate by at most {aims.effect_points:g} points, unless it is build-defining",
        verdict=offer if offer == "missed" or taking == "no data" else taking,
        found=f"{shown(effects[0], 'points')} for taking it, {shown(effects[1], 'points')} for an offer",
    )


def cannibalisation(before: Table, after: Table, key: str, aims: Aims) -> Check:
    """A peer is starved when its pick rate falls to under half, or to a dead object's."""
    question, archetype = "It makes no other object of its archetype useless", after.rows[key]["archetype"]
    changes = []
    for peer, row in after.rows.items():
        old, new = before.estimate(peer, "pick_rate"), after.estimate(peer, "pick_rate")
        if peer != key and row["archetype"] == archetype and old and new:
            fall, floor = new.minus(old), max(old.value / 2, aims.dead_pick_percent / 100)
            steep = fall.value < 0 and new.value < floor
            verdict: Verdict = "unclear" if steep or fall.n < _ENOUGH_OFFERS else "met"
            if steep and fall.surely_below(0):
                verdict = "missed"
            changes.append((verdict, fall.value, f"{peer} {old.value:.0%} to {new.value:.0%}, {shown(fall, 'points')}"))
    if not changes:
        return Check(id="cannibalisation", question=question, verdict="no data", found="no other was offered")
    changes.sort(key=lambda change: (("missed", "unclear", "met").index(change[0]), change[1]))
    found = f"Of {len(changes)} pick rates, the worst: {'; '.join(text for _, _, text in changes[:3])}"
    return Check(id="cannibalisation", question=question, verdict=changes[0][0], found=found)


def burst(results: Sequence[TrialResult], partners: Sequence[str], aims: Aims, *, deliberate: bool) -> Check:
    """One lucky chain can multiply a round tenfold with no object at all, so a single burst is only `unclear`."""
    factors = [max(result.together, 1) / max(result.partners, 1) for result in results]
    median, bursts = Spread(factors).median(), sum(factor >= aims.burst_factor for factor in factors)
    verdict: Verdict = "met" if deliberate or not bursts else "missed" if bursts * 4 >= len(factors) else "unclear"
    return Check(
        id="burst",
        question=f"Beside the top three it brings no ×{aims.burst_factor:g} burst, unless it is build-defining",
        verdict=verdict,
        found=f"A median ×{shown(median)} and at most ×{shown(max(factors))}, with {bursts} bursts in "
        f"{len(factors)} rounds, beside {', '.join(partners)}",
    )


def _in_trials(results: Sequence[TrialResult], key: str) -> Iterator[Check]:
    alone = Spread(max(result.alone, 1) / max(result.bare, 1) for result in results).median()
    sells = key.startswith("catalyst.")
    yield Check(
        id="way_out",
        question="Without its archetype it does no harm, or it can be sold",
        verdict="met" if sells else verdict_on(alone, _FILLER_SHARE, math.inf),
        found=f"Alone it scores ×{shown(alone)}{'; it can be sold' if sells else ''}",
    )
    fired = sum(result.fired for result in results)
    yield Check(
        id="visible",
        question="The screen is told when it acts",
        verdict="met" if fired else "unclear",
        found=f"In {shown(share(fired, len(results)), 'share')} of trials"
        + ("" if fired else ": it is passive, acts outside a round, or has a condition that never held"),
    )
    repeats = sum(result.repeatable for result in results)
    yield _check(
        "deterministic",
        "Its pours are the same when played again tick by tick",
        repeats == len(results),
        f"{repeats} of {len(results)}",
    )
    cost = max(result.cost for result in results)
    yield _check(
        "performance",
        f"Its worst frame simulates in under {_SIMULATION_MS:.1f} ms, half a frame at 60 FPS",
        cost.frame_ms < _SIMULATION_MS,
        f"{cost.frame_ms:.2f} ms, in a pour of {cost.pour_ms:.1f} ms, {cost.ticks} ticks and {cost.cells} reactions",
    )


def review_text(review: Review) -> str:
    rows = ((check.verdict, check.question, check.found) for check in review.checks)
    return markdown.document(
        [
            f"# Review: {review.object}, {review.date}",
            f"{review.games:,} {review.bot} games with it in the pool and as many without, and {review.trials} trial "
            "rounds. Brackets hold 95% confidence intervals.",
            markdown.table(("Verdict", "Check", "Found"), rows),
        ]
    )
