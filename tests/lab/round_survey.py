"""Measures the round as a puzzle: straight pours into furnished beakers, scored with no objects in play.

Run `python tests/lab/round_survey.py --help`. The figures in docs/layouts.md come from it.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import numpy as np

from pour_decisions.content.layouts import WIDTH
from pour_decisions.content.loading import load_content
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.furnishing import furnish
from pour_decisions.lab.scoring import plain_tally
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.record import Record
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables

COLUMNS = range(3, WIDTH - 2, 4)


class Trial(NamedTuple):
    score: float
    vial: str
    x: int
    record: Record
    cells: np.ndarray


def best(trials):
    return max(trials, key=lambda trial: trial.score)


class Survey:
    def __init__(self, content, beaker="classic", ante=1, first_seed=0):
        self.content, self.beaker, self.ante, self.first_seed = content, beaker, ante, first_seed
        self.tables = Tables.build(content.chemistry)
        self.records = []
        self.seconds = []
        self._sweeps = {}

    def furnished(self, seed):
        random = RandomStream(str(self.first_seed + seed), "layout")
        return furnish(self.content.layouts, self.content.chemistry, self.beaker, self.ante, random)

    def pour(self, cells, vial, x):
        stream = Stream(self.content.chemistry.material_index[vial], self.content.vials[vial].amount, x)
        started = time.thread_time()
        simulation = Simulation(self.tables, cells, [stream])
        simulation.run()
        self.seconds.append(time.thread_time() - started)
        self.records.append(record := simulation.record())
        return Trial(float(plain_tally(record, self.content).score), vial, x, record, simulation.cells)

    def sweep(self, cells, vial):
        key = cells.tobytes(), vial
        if key not in self._sweeps:
            self._sweeps[key] = [self.pour(cells, vial, x) for x in COLUMNS]
        return self._sweeps[key]

    def best_of_hand(self, cells, hand):
        return best(trial for vial in dict.fromkeys(hand) for trial in self.sweep(cells, vial))

    def shuffled_deck(self, seed, deck="apprentice"):
        vials = [vial for vial, count in self.content.decks[deck].vials.items() for _ in range(count)]
        return list(RandomStream(str(self.first_seed + seed), "deck").shuffled(vials))

    def first_pour(self, seed, deck="apprentice"):
        return self.best_of_hand(self.furnished(seed), self.shuffled_deck(seed, deck)[:5])

    def greedy_round(self, seed, deck="apprentice"):
        """Four pours, each the best of the hand, with no swaps."""
        cells, pile, trials = self.furnished(seed), self.shuffled_deck(seed, deck), []
        for _ in range(4):
            trials.append(self.best_of_hand(cells, pile[:5]))
            pile.remove(trials[-1].vial)
            cells = trials[-1].cells
        return trials

    def kept_after_a_slip(self, seed, trial):
        """The share of its score that a pour keeps two cells to each side."""
        cells = self.furnished(seed)
        columns = [x for x in (trial.x - 2, trial.x + 2) if 2 <= x < WIDTH - 2]
        return [self.pour(cells, trial.vial, x).score / max(trial.score, 1) for x in columns]


def percent(flags):
    return f"{100 * mean(flags):.0f}%"


def shares(counts, total):
    return " ".join(f"{name} {100 * count // total}%" for name, count in counts.most_common())


def report_hands(survey, seeds):
    firsts = [survey.first_pour(seed) for seed in seeds]
    kinds, depths = [len(t.record.families) for t in firsts], [t.record.depth for t in firsts]
    sweeps = [survey.sweep(survey.furnished(seed), trial.vial) for seed, trial in zip(seeds, firsts, strict=True)]
    skill = sum(t.score for t in firsts) / sum(mean(t.score for t in sweep) for sweep in sweeps)
    kept = [share for seed, t in zip(seeds, firsts, strict=True) for share in survey.kept_after_a_slip(seed, t)]
    print(
        f"  best first pour: score {median(t.score for t in firsts):.0f}, families {median(kinds)}"
        f" (mean {mean(kinds):.1f}, 7 or more {percent(k >= 7 for k in kinds)}), depth {median(depths)}"
        f" (3 or more {percent(d >= 3 for d in depths)}), ticks {median(t.record.ticks for t in firsts):.0f},"
        f" at the cap {percent(not t.record.settled for t in firsts)}, scores {percent(t.score > 0 for t in firsts)}"
        f"\n  best / random column {skill:.1f}; two cells off keeps {median(kept):.0%},"
        f" and over half in {percent(share > 0.5 for share in kept)}"
        f"\n  {shares(Counter(f.family for t in firsts for f in t.record.families), len(firsts))}"
    )


def report_vials(survey, seeds):
    reached = [set() for _ in seeds]
    for vial in survey.content.vials:
        sweeps = [survey.sweep(survey.furnished(seed), vial) for seed in seeds]
        for families, sweep in zip(reached, sweeps, strict=True):
            families.update(family.family for trial in sweep for family in trial.record.families)
        tops = [best(sweep) for sweep in sweeps]
        common = Counter(dict(Counter(f.family for t in tops for f in t.record.families).most_common(6)))
        print(
            f"  {vial:10}{median(t.score for t in tops):6.0f},"
            f" families {mean(len(t.record.families) for t in tops):.1f},"
            f" ticks {median(t.record.ticks for t in tops):.0f}: {shares(common, len(tops))}"
        )
    print("  reachable:", shares(Counter(family for families in reached for family in families), len(reached)))
    seen = {reaction for record in survey.records for reaction in record.reactions}
    print("  reactions not seen:", [r.id for r in survey.content.chemistry.reactions if r.id not in seen])


def report_rounds(survey, seeds, decks=("apprentice",)):
    for deck in decks:
        rounds = [[trial.score for trial in survey.greedy_round(seed, deck)] for seed in seeds]
        pours = " ".join(f"{median(scores):.0f}" for scores in zip(*rounds, strict=True))
        print(f"  {deck:11}round {median(map(sum, rounds)):.0f}, pours {pours}")


def report_decks(survey, seeds):
    report_rounds(survey, seeds, survey.content.decks)


def report_set_ups(survey, seeds):
    """Two vials down the best column for the pair, against the second alone down its own best."""
    for first, second in (("oil", "fire"), ("gunpowder", "fire"), ("sand", "lava")):
        gains = []
        for seed in seeds:
            cells = survey.furnished(seed)
            alone = best(survey.sweep(cells, second)).score
            paired = max(survey.pour(laid.cells, second, laid.x).score for laid in survey.sweep(cells, first))
            gains.append(paired / max(alone, 1))
        print(f"  {second} after {first}: x{median(gains):.2f} of its best alone")


REPORTS = {
    "hands": report_hands,
    "vials": report_vials,
    "rounds": report_rounds,
    "decks": report_decks,
    "set-ups": report_set_ups,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", choices=REPORTS)
    parser.add_argument("--beakers", nargs="+", default=["classic"], help="ids, or all")
    parser.add_argument("--antes", nargs="+", type=int, default=[1])
    parser.add_argument("--seeds", type=int, default=40, help="how many beakers of each shape and ante")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--data", type=Path, help="another data directory")
    options = parser.parse_args()
    content = load_content(options.data)
    for beaker in content.beakers if options.beakers == ["all"] else options.beakers:
        for ante in options.antes:
            print(f"{beaker}, ante {ante}")
            survey = Survey(content, beaker, ante, options.first_seed)
            for name in options.reports:
                REPORTS[name](survey, range(options.seeds))
            ticks = np.percentile([record.ticks for record in survey.records], [10, 50, 90])
            capped = mean(not record.settled for record in survey.records)
            print(
                f"  all {len(survey.records)} pours: ticks {ticks[1]:.0f} ({ticks[0]:.0f}-{ticks[2]:.0f}),"
                f" at the cap {capped:.1%}, median {1000 * median(survey.seconds):.2f} ms"
            )


if __name__ == "__main__":
    main()
