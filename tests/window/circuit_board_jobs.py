"""What the tests of the Circuit's board have the engine do. See inside.py."""

from time import perf_counter

from py4godot.classes.Control import Control, FocusMode
from tests.window.audit import this_screen
from tests.window.circuit_board_kit import presses_for
from tests.window.inside import frames
from tests.window.staging import come_to_rest
from tests.window.staging_circuit_board import DECISIONS, at_decision

from nodes.circuit.geometry import DIRECTIONS, nearest_towards
from nodes.circuit.question import Question
from nodes.circuit.questions import prices
from nodes.main import director
from nodes.support.engine import descendants, xy
from pour_decisions.modes import get_mode
from pour_decisions.storage.run import Run


def stage(shell, decision, options=None, number=0):
    """`number` is the run's among the player's; only the first has hints."""
    run = at_decision(get_mode("circuit"), decision, options)
    run.number = number
    shell.start_run(run)
    yield from come_to_rest(shell)


def audit_decisions(shell, with_focus):
    """The faults of each decision, and of one question of each kind that follows from it."""
    faults = {}
    for name in DECISIONS:
        yield from stage(shell, name)
        asker = shell.screens.base.node.asker
        faults[name] = yield from this_screen(shell, with_focus)
        asked = asker.question
        options = (*asked.cards, *asked.tiles.values(), *([asked.other] if asked.other else ()))
        answers = [option.answer for option in options]
        follow_ups = {
            (each.topic, bool(each.seats), bool(each.tiles)): each for each in answers if isinstance(each, Question)
        }
        for question in (*follow_ups.values(), *([prices()] if name == "turn" else ())):
            asker.follow_up(question)
            yield from come_to_rest(shell)
            faults[f"{name}: {question.prompt}"] = yield from this_screen(shell, with_focus)
            asker.back()
    yield from stage(shell, "turn", {"seats": "human,human"})
    faults["hand_over"] = yield from this_screen(shell, with_focus)
    return faults


def advice(shell):
    """The names of the controls that do what the greedy bot would; None while nobody is being asked."""
    yield from frames(1)
    screen = shell.screens.base
    if shell.busy or screen is None or screen.name != "circuit_board" or screen.node.asker.question is None:
        return None
    return presses_for(screen.node.asker.question, shell.mode.bot_action(shell.game))


def way_to(shell, name):
    """The directions that lead the focus to the control of that name."""
    screen = shell.screens.base.node
    usable = [
        c for c in descendants(screen, Control) if c.get_focus_mode() == FocusMode.FOCUS_ALL and c.is_visible_in_tree()
    ]
    centres = [xy(control.get_global_rect().get_center()) for control in usable]
    ways = {next(index for index, control in enumerate(usable) if control.has_focus()): []}
    queue = list(ways)
    for here in queue:
        if f"/{usable[here].get_path().get_concatenated_names()}".endswith(f"/{name}"):
            return ways[here]
        for action, direction in DIRECTIONS.items():
            if (there := nearest_towards(centres[here], centres, direction)) not in (None, *ways):
                ways[there] = [*ways[here], action.removeprefix("ui_")]
                queue.append(there)
    raise AssertionError(f"no way leads to {name}")


def let_bots_play(shell, seed, options, rounds):
    """The screen plays the bots' seats by itself. Returns the hash after each action."""
    shell.start_run(Run.start(get_mode("circuit"), seed, options))
    yield from come_to_rest(shell)
    while shell.game.rounds < rounds:
        yield
    return [step.hash for step in shell.current.recording.steps]


def stop_the_guards_clock(shell, stopped):
    """However slow the machine, two clicks then make a double click."""
    now = perf_counter()
    director.perf_counter = (lambda: now) if stopped else perf_counter
