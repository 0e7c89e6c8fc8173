"""Breaks the game in one way at a time, to show that each of the monkey's checks can fail."""

from unittest.mock import patch

from py4godot.classes.Node import Node
from tests.window.inside import frames
from tests.window.monkey import memory, outings


def _raise(*arguments):
    raise ZeroDivisionError("planted")


def _ignore(*arguments):
    return False


def fault(shell, kind):
    """What the monkey says of it."""
    broken = {
        "error": patch.object(shell.director, "perform", _raise),
        "no way out": patch.object(shell, "pause", _ignore),
        "no focus": patch.object(shell.screens, "_give_focus", _ignore),
        "no action": patch.object(shell, "act", _ignore),
    }[kind]
    events = 0 if kind in ("no way out", "no focus") else 600
    with (
        broken,
        patch.object(outings, "MOST_EVENTS_WITHOUT_AN_ACTION", 200),
        patch.object(outings, "MOST_FRAMES_TO_THE_TITLE", 60),
        outings.let_loose(shell, "lab", "planted") as monkey,
    ):
        return (yield from monkey.survive(_outing(monkey, events, kind)))


def _outing(monkey, events, kind):
    if kind == "no focus":
        monkey.shell.window.gui_release_focus()
        yield from frames(60)
    yield from monkey.outing(0, events, speed=0)


def leak(shell, runs):
    """Each run leaves as much behind as one forgotten screen would."""
    kept = []

    def weigh_after_leaking(shell):
        kept.append(([[] for _ in range(3000)], [Node.new() for _ in range(100)], b"x" * 8_000_000))
        return weigh(shell)

    weigh = memory.weigh
    with patch.object(memory, "weigh", weigh_after_leaking):
        weights = yield from memory.weigh_runs(shell, "lab", runs, 0, 0)
    for _, nodes, _ in kept:
        for node in nodes:
            node.queue_free()
    return weights
