"""Random input in the real window. docs/screens.md describes the method; the monkey itself is in monkey/."""

from collections import Counter
from statistics import median

import pytest
from tests.window.monkey.trail import last_events

from pour_decisions.core.game import warm_up_mode
from pour_decisions.launcher.process import has_faults
from pour_decisions.modes import get_mode

pytestmark = pytest.mark.engine

# Each outing starts from the mode's menu, from the save, or after that many of a bot's actions.
SHORT = {"lab": [1, 5], "circuit": [0, 12], "shrine": ["menu", 30]}
FULL = {
    "lab": ["menu", 5, "saved", 22, 11, "saved", 45],
    "circuit": ["menu", 40, "saved", 120, 80, "saved", 250],
    "shrine": ["menu", 10, "saved", "menu", 120, "saved", 0],
}
# The screens that it must have seen, and the kinds of action that it must have applied.
SHORT_DEPTH = {
    "lab": ("round pause", "pour"),
    "circuit": ("circuit_board circuit_pause", "roll"),
    "shrine": ("shrine_field shrine_pause", "at"),
}
FULL_DEPTH = {
    "lab": (
        "new_run preview round pours cash_out shop pack defeat deck pause settings",
        "start pour swap collect buy reroll pick sell leave",
    ),
    "circuit": (
        "circuit_setup circuit_board circuit_result circuit_rules circuit_pause settings",
        "roll go summon invade item pour cast level discard buy_stones sell_land",
    ),
    "shrine": (
        "shrine_field shrine_troops shrine_weakening shrine_timeline shrine_skills shrine_report shrine_defeat",
        "work undo hire start at pause choose",
    ),
}
MOST_GROWTH_A_RUN = {"resident_mb": 2, "python_objects": 100, "engine_objects": 2}
# A new profile meets screens, sounds and unlocks for the first time in these, and each is loaded once.
RUNS_TO_WARM_UP = 5


@pytest.fixture
def window(open_window):
    warm_up_mode(get_mode("shrine"), lambda share: None)
    # Not strict, so that the monkey outlives an error and can say what led to it. It reads the log itself.
    window = open_window(draw=False, strict=False, speed=0, engine_flags=("--fixed-fps", "15"))
    window.settle("title")
    window.call("monkey.outings.load_every_mode")
    return window


def play(window, mode, stretches, depth):
    """Each stretch is the seed and the other arguments of `outings.play`. Returns the counts of all."""
    seen = {"counts": Counter(), "screens": Counter(), "actions": Counter()}
    for seed, *arguments in stretches:
        try:
            outcome = window.call("monkey.outings.play", mode, seed, *arguments)
        except AssertionError as silence:
            pytest.fail(f"{mode}, seed {seed}: {silence}\nThe last events:\n{last_events(window._folder)}")
        assert outcome, window.log()
        assert not outcome["faults"], f"{mode}, seed {seed}: " + "\n\n".join(outcome["faults"])
        for name, counter in seen.items():
            counter.update(outcome[name])
    replayed = window.call("monkey.records.check", mode)
    print(mode, {name: dict(counter) for name, counter in seen.items()}, "replayed:", replayed)
    assert not has_faults(window.log()), window.log()
    assert replayed["actions"] and (replayed["save"] or seen["counts"]["runs_ended"])
    assert seen["counts"]["in_runs"] > seen["counts"]["events"] / 2
    for name, wanted in zip(("screens", "actions"), depth[mode], strict=True):
        assert not set(wanted.split()) - set(seen[name])
    return seen["counts"]


def grown(weights):
    """The measures that rose too much. The middle of each half stands for it, since the allocator's size wavers."""
    half = len(weights) // 2
    return [
        name
        for name, most in MOST_GROWTH_A_RUN.items()
        for early, late in [(median(run[name] for run in runs) for runs in (weights[:half], weights[-half:]))]
        if late - early > most * (len(weights) - half)
    ]


def test_a_short_spell_of_random_input_breaks_no_mode_and_planted_faults_are_found(window):
    fault, screens = window.call("monkey.regressions.press_on_a_leaving_screen")
    assert (fault, screens) == (None, ["shrine", "title"])
    assert window.call("monkey.regressions.cancel_with_a_button_held") == [[], "title"]
    for mode, starts in SHORT.items():
        play(window, mode, [(1, 1000, starts, 500)], SHORT_DEPTH)

    for kind, words in {
        "error": "ZeroDivisionError: planted",
        "no way out": "no way to the title",
        "no focus": "nothing in view has the focus",
        "no action": "led to no action",
    }.items():
        assert words in (window.call("monkey.planted.fault", kind) or "no fault")


@pytest.mark.long
@pytest.mark.parametrize("mode", FULL)
def test_fifty_thousand_random_events_break_nothing(window, mode):
    starts = FULL[mode]
    # In the last stretch the rules' thread runs freely, so that one does not repeat exactly.
    stretches = [(seed, 10_000, starts[seed:] + starts[:seed], 1200, seed < 5) for seed in range(1, 6)]
    counts = play(window, mode, stretches, FULL_DEPTH)
    assert counts["events"] >= 50_000 and counts["runs_ended"]
    assert window.close() == 0 and not has_faults(window.log()), window.log()


@pytest.mark.long
@pytest.mark.parametrize(("mode", "start"), [("lab", 5), ("circuit", 12), ("shrine", 0)])
def test_ten_runs_leave_memory_and_the_object_counts_flat(window, mode, start):
    weights = window.call("monkey.memory.weigh_runs", mode, RUNS_TO_WARM_UP + 10, start, 300)
    print(mode, weights)
    assert all(run["actions"] for run in weights)
    assert not grown(weights[RUNS_TO_WARM_UP:]), weights
    assert grown(window.call("monkey.planted.leak", 4)) == list(MOST_GROWTH_A_RUN)
    assert not has_faults(window.log()), window.log()
