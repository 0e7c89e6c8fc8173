"""Short, exact versions of what the monkey has found."""

from py4godot.classes.Button import Button
from tests.window.monkey.outings import let_loose

from nodes.support.engine import child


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
