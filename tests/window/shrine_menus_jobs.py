"""What the tests of the Shrine's menus have the engine do."""

from time import perf_counter

from tests.window import audit
from tests.window.staging import come_to_rest
from tests.window.staging_shrine_menus import crowded_run

from nodes.shrine_menus import clerk
from pour_decisions.modes import get_mode
from pour_decisions.shrine.state import Report


def enter_crowded(shell, round_number, offering=False):
    shell.start_run(crowded_run(get_mode("shrine"), round_number, offering))
    yield from come_to_rest(shell)


def show(shell, overlay):
    shell.screens.pop_all()
    shell.push(overlay)
    yield from come_to_rest(shell)


def faults_of(shell, with_focus, *overlays):
    """The audit of every screen sees these only over the field's own arrangement."""
    found = []
    for overlay in overlays:
        yield from show(shell, f"shrine_{overlay}")
        found += [f"{overlay}: {fault}" for fault in (yield from audit.this_screen(shell, with_focus))]
    return found


def grant_points(shell, points):
    shell.player.change_career(get_mode("shrine"), lambda career: career.counting(0, {"points": points}))


def credit_the_saved_run(shell, points):
    shell.player.saved_run(shell.mode).game.state.totals = Report(points=points)


def until_listening(shell):
    while shell.screens.top.node._clerk.deaf:
        yield


def stop_the_clerks_clock(shell, stopped):
    """However slow the machine, two clicks then make a double click."""
    now = perf_counter()
    clerk.perf_counter = (lambda: now) if stopped else perf_counter
