"""Small jobs that driver.py has the engine do. Each takes the shell, and may `yield` to let a frame pass."""

from functools import partial, reduce
from pathlib import Path
from time import perf_counter

from py4godot.classes.core import Vector2i
from py4godot.classes.Input import Input
from py4godot.classes.InputEventJoypadMotion import InputEventJoypadMotion
from py4godot.classes.RenderingServer import RenderingServer

from nodes.support.engine import counted, xy
from nodes.support.gamepad import button_event
from nodes.support.observer import Observer
from nodes.support.settings import SETTINGS

_SIDES = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}
_AXES = {
    **{f"ls_{side}": (axis, sign) for side, (axis, sign) in _SIDES.items()},
    **{f"rs_{side}": (axis + 2, sign) for side, (axis, sign) in _SIDES.items()},
    **{"lt": (4, 1), "rt": (5, 1)},
}
# Not the first, which is the only one that the engine's own menu actions hear.
_SECOND_PAD = 1


def set_pad(shell, name, down):
    """As a driver reports it: a stick or a trigger sends several positions on its way."""
    if name not in _AXES:
        Input.instance().parse_input_event(button_event(name, down, _SECOND_PAD))
        return
    axis, sign = _AXES[name]
    for reach in (0.3, 0.7, 0.9, 1.0) if down else (0.8, 0.4, 0.0):
        event = counted(InputEventJoypadMotion)
        event.set_device(_SECOND_PAD)
        event.set_axis(axis)
        event.set_axis_value(sign * reach)
        Input.instance().parse_input_event(event)


def press_pad(shell, *names):
    for name in names:
        set_pad(shell, name, True)
        set_pad(shell, name, False)
        yield from frames(3)


def frames(count):
    for _ in range(count):
        yield


def screenshot(shell, path):
    settled = perf_counter() + 0.6
    while perf_counter() < settled:
        yield
    for _ in range(2):
        yield
        # So that a window that does not draw can have its picture taken too.
        RenderingServer.instance().force_draw(False, 0.0)
    assert not shell.window.get_texture().get_image().save_png(path)


def evaluate(shell, expression):
    return eval(expression, {"shell": shell, "SETTINGS": SETTINGS})


def change_settings(shell, values):
    for name, value in values.items():
        shell.preferences.choose(name, value)
    yield from frames(3)


def speak(shell, code):
    """Unlike the setting, this can choose the pseudo-locale."""
    shell.preferences.use_language_for_now(code)
    yield from frames(3)


def resize(shell, width, height):
    shell.window.set_size(Vector2i.new3(width, height))
    while shell.window.get_size().x != width:
        yield
    yield from frames(8)


def pixels_of(shell, *names):
    """The box of a control under the shell, in the window's own pixels."""
    control = reduce(lambda above, name: above.find_child(name, True, False), names, shell)
    rect = shell.window.get_final_transform() * control.get_global_rect()
    return [round(number) for number in (*xy(rect.position), *xy(rect.size))]


class Diary(Observer):
    def __init__(self):
        self.lines = []
        for hook in ("run_started", "action_applied", "action_shown", "run_ended", "run_left", "screen_shown"):
            setattr(self, hook, partial(self._note, hook))

    def _note(self, hook, first, *rest):
        self.lines.append(f"{hook} {first}" if hook.startswith(("action", "screen")) else hook)


def keep_diary(shell):
    shell.observers.all.append(Diary())


def read_diary(shell):
    diary = shell.observer(Diary)
    lines, diary.lines = diary.lines, []
    return lines


def break_the_rules(shell):
    """The next action changes the game, and then raises."""

    def apply(action):
        shell.current.game.state.money += 999
        raise ZeroDivisionError("planted")

    shell.current.apply = apply


def break_each_frame(shell):
    shell.screens.base.node.stage = None


def watch(shell, path):
    shell.watch_replay(Path(path))
