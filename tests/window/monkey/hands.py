"""Single events, given to the engine's input as a driver would give them. Each is counted and written down."""

from py4godot.classes.core import Vector2i
from py4godot.classes.Input import Input
from py4godot.classes.InputEventJoypadMotion import InputEventJoypadMotion
from py4godot.classes.InputEventKey import InputEventKey
from py4godot.classes.InputEventMouseButton import InputEventMouseButton
from py4godot.classes.InputEventMouseMotion import InputEventMouseMotion
from py4godot.classes.OS import OS

from nodes.support.engine import counted, input_with_signals, vec
from nodes.support.gamepad import button_event

LEFT, RIGHT, MIDDLE, WHEEL_UP, WHEEL_DOWN = 1, 2, 3, 4, 5
AXES = {
    **{"rs_left": (2, -1), "rs_right": (2, 1), "rs_up": (3, -1), "rs_down": (3, 1)},
    **{"lt": (4, 1), "rt": (5, 1)},
}
_WINDOW_FOCUS_IN, _WINDOW_FOCUS_OUT = 1004, 1005


class Hands:
    def __init__(self, shell, write):
        self._window, self._write = shell.window, write
        self._input, self._os = Input.instance(), OS.instance()
        self.events = 0
        self.pointer = (2.0, 2.0)
        self._buttons, self._keys, self._pad, self._axes = [], [], [], []
        self._in_front = True

    def move(self, x, y):
        """In the window's own pixels."""
        event = counted(InputEventMouseMotion)
        event.set_relative(vec(x - self.pointer[0], y - self.pointer[1]))
        self.pointer = (x, y)
        self._send(self._at_pointer(event), f"mouse to {x:.0f},{y:.0f}")

    def button(self, index, down, double=False):
        _note(self._buttons, index, down)
        event = counted(InputEventMouseButton)
        event.set_button_index(index)
        event.set_pressed(down)
        event.set_double_click(double)
        self._send(self._at_pointer(event), f"mouse button {index} {_way(down)}")

    def key(self, binding, down, letter=""):
        """`binding` is as in the settings. A key that is down already repeats."""
        name = binding.removeprefix("shift+")
        event, code = counted(InputEventKey), self._os.find_keycode_from_string(name)
        event.set_keycode(code)
        event.set_physical_keycode(code)
        event.set_unicode(ord(letter or name) if len(letter or name) == 1 else 0)
        event.set_shift_pressed(name != binding)
        event.set_pressed(down)
        event.set_echo(down and binding in self._keys)
        _note(self._keys, binding, down)
        self._send(event, f"key {binding} {_way(down)} {letter!a}" if letter else f"key {binding} {_way(down)}")

    def pad(self, name, down):
        if name in AXES:
            self.axis(AXES[name][0], AXES[name][1] * down)
        else:
            _note(self._pad, name, down)
            self._send(button_event(name, down, 0), f"pad {name} {_way(down)}")

    def axis(self, axis, value):
        _note(self._axes, axis, value != 0)
        event = counted(InputEventJoypadMotion)
        event.set_axis(axis)
        event.set_axis_value(float(value))
        self._send(event, f"pad axis {axis} to {value:.2f}")

    def let_go(self):
        for held, release in ((self._buttons, self.button), (self._keys, self.key), (self._pad, self.pad)):
            for name in list(held):
                release(name, False)
        for axis in list(self._axes):
            self.axis(axis, 0)
        self.bring_to_front(True)

    def bring_to_front(self, in_front):
        """What the engine does when the desktop gives or takes the focus."""
        if in_front != self._in_front:
            self._in_front = in_front
            self._write("window in front" if in_front else "window behind")
            self._window.propagate_notification(_WINDOW_FOCUS_IN if in_front else _WINDOW_FOCUS_OUT)
            self._window.emit_signal("focus_entered" if in_front else "focus_exited")

    def unplug_pad(self):
        self._write("pad unplugged")
        input_with_signals().emit_signal("joy_connection_changed", 0, False)

    def resize(self, width, height):
        self._write(f"window to {width} x {height}")
        self._window.set_size(Vector2i.new3(width, height))

    def _at_pointer(self, event):
        event.set_position(vec(*self.pointer))
        event.set_global_position(vec(*self.pointer))
        event.set_button_mask(sum(1 << (index - 1) for index in self._buttons))
        return event

    def _send(self, event, words):
        self.events += 1
        self._write(words)
        self._input.parse_input_event(event)


def _note(held, name, down):
    if name in held:
        held.remove(name)
    if down:
        held.append(name)


def _way(down):
    return "down" if down else "up"
