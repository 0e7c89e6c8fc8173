"""Short, exact versions of what the monkey has found."""

from py4godot.classes.Button import Button
from tests.window.inside import frames
from tests.window.monkey.hands import LEFT
from tests.window.monkey.outings import let_loose

from nodes.common.questions import Question
from nodes.support.engine import child, xy


def press_on_a_leaving_screen(shell):
    """The title's buttons are the Lab's, and the Shrine is the shell's mode before the title has faded."""
    with let_loose(shell, "lab", "leaving") as monkey:
        fault = yield from monkey.survive(_press_tutorial_until_gone(shell, monkey))
    return fault, list(monkey.watch.screens)


def _press_tutorial_until_gone(shell, monkey):
    title = shell.screens.base
    shell.preferences._speed = 1
    child(title.node, "Tutorial", Button).grab_focus()
    shell.go("shrine")
    yield
    while shell.screens.base is title:
        monkey.hands.key("enter", True)
        monkey.hands.key("enter", False)
        yield
        if shell.screens.covered:
            break
    while shell.screens.changing:
        yield
    yield from monkey.go_home()


def cancel_with_a_button_held(shell):
    """The answers that a question gets, when Esc closes it while the mouse is down on "Yes"."""
    answers = []
    with let_loose(shell, "lab", "held") as monkey:
        shell.push("confirm", Question("Sure?", "", "Yes", lambda: answers.append("yes")))
        yield from monkey.live(frames(15))
        yes = child(shell.screens.top.node, "Proceed", Button)
        monkey.hands.move(*xy((shell.window.get_final_transform() * yes.get_global_rect()).get_center()))
        monkey.hands.button(LEFT, True)
        yield from monkey.live(frames(2))
        assert yes.is_pressed()
        monkey.hands.key("escape", True)
        monkey.hands.let_go()
        yield from monkey.live(frames(2))
    return answers, shell.screens.top.name
