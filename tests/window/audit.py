"""Walks every registered screen in the engine, and lists what a player would trip over."""

from py4godot.classes.BaseButton import BaseButton
from py4godot.classes.Button import Button
from py4godot.classes.Control import FocusMode, MouseFilter
from py4godot.classes.InputEventMouseMotion import InputEventMouseMotion
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit
from py4godot.classes.Slider import Slider
from py4godot.classes.StyleBoxEmpty import StyleBoxEmpty
from tests.window.inside import frames, press_pad, speak
from tests.window.staging import come_to_rest, names, stage
from tests.window.text_audit import in_view, shown, text_faults, words_of

from nodes.support.cards import tooltip_of
from nodes.support.engine import child, vec
from nodes.support.gamepad import button_event
from nodes.support.routing import Kind
from pour_decisions.content.pseudo_locale import PSEUDO_LANGUAGE

MOST_PAGES = 12


def every_screen(shell, with_focus, only=None):
    """Each screen's faults, by name. With `with_focus`, it is walked with the D-pad, and its tooltips are read.

    Without, the mouse points at each control.
    """
    faults = {}
    for name in only or names(shell):
        yield from stage(shell, name)
        faults[name] = yield from this_screen(shell, with_focus)
    return faults


def with_planted_faults(shell):
    """Spoils the error screen, to show that the checks can fail."""
    yield from speak(shell, PSEUDO_LANGUAGE)
    yield from stage(shell, "fault")
    screen = shell.screens.top.node
    copy, leave = child(screen, "Copy", Button), child(screen, "Quit", Button)
    child(screen, "Where", Label).set_text("Untranslated Ж" + "\n." * 60)
    copy.set_focus_mode(FocusMode.FOCUS_NONE)
    leave.set_clip_text(True)
    leave.set_text("long " * 40)
    leave.add_theme_stylebox_override("focus", StyleBoxEmpty.new())
    yield from frames(4)
    found = yield from this_screen(shell, True)
    child(screen, "Where", Label).set_text("")
    leave.set_mouse_filter(MouseFilter.MOUSE_FILTER_IGNORE)
    yield from frames(4)
    return [*found, *_point_at_each(shell, screen)]


def this_screen(shell, with_focus):
    screen, found, pages = shell.screens.top, [], []
    while (page := _outline(screen.node)) not in pages and len(pages) < MOST_PAGES:
        pages.append(page)
        found += text_faults(screen.node)
        if with_focus:
            found += yield from _walk(shell, screen.node)
        else:
            found += _point_at_each(shell, screen.node)
        if screen.route.kind is not Kind.PHASE and screen.name != "keyboard":
            yield from press_pad(shell, "rb")
            yield from come_to_rest(shell)
    return sorted(set(found))


def _outline(root):
    return [path for control, path, _ in shown(root) if words_of(control)]


def _walk(shell, root):
    """Presses each direction from each control that has been reached."""
    window, tooltip = shell.window, tooltip_of(shell)
    controls = {control.get_instance_id(): (control, path, above) for control, path, above in shown(root)}
    start = window.gui_get_focus_owner()
    if start is None or start.get_instance_id() not in controls:
        return ["nothing in view has the focus"]
    found, exits, waiting = [], {}, [start.get_instance_id()]
    # Left and right change some settings, the language among them.
    shell.preferences.choose = lambda name, value: None
    while waiting:
        if (here := waiting.pop()) in exits or here not in controls:
            continue
        control, path, _ = controls[here]
        if not control.is_visible_in_tree():
            continue
        window.gui_release_focus()
        unfocused = _looks(control)
        tooltip.follows_focus = True
        control.grab_focus()
        if _looks(control) == unfocused and not _has_focus_style(control):
            found.append(f"the focus does not show: {path}")
        yield
        if tooltip.is_visible():
            yield from frames(2)
            tooltip.set_modulate(root.get_modulate())
            found += text_faults(tooltip)
        exits[here] = set()
        for direction in ("left", "right", "up", "down", "b"):
            # A canvas keeps the directions for its cursor, and is left with B.
            if direction == "b" and (exits[here] != {here} or isinstance(control, BaseButton)):
                continue
            control.grab_focus()
            for down in (True, False):
                window.push_input(button_event(direction, down))
            if (owner := window.gui_get_focus_owner()) is not None:
                exits[here].add(owner.get_instance_id())
        waiting += exits[here]
    del shell.preferences.choose
    start.grab_focus()
    yield from frames(3)
    for key, (control, path, above) in controls.items():
        # An arrow inside a control that has the focus stands for left or right.
        reached = key in exits or any(parent.get_instance_id() in exits for parent in above)
        if not reached and _is_usable(control):
            found.append(f"out of reach: {path}")
    returning = {start.get_instance_id()}
    while more := {key for key, targets in exits.items() if targets & returning} - returning:
        returning |= more
    return found + [f"no way back from: {controls[key][1]}" for key in exits if key not in returning]


def _point_at_each(shell, root):
    motion = InputEventMouseMotion.new()
    for control, path, above in list(shown(root)):
        if _is_usable(control) and isinstance(control, BaseButton | Slider | LineEdit) and in_view(control, above):
            motion.set_position(control.get_global_rect().get_center())
            shell.window.push_input(motion, True)
            hovered = shell.window.gui_get_hovered_control()
            if hovered is None or not f"{hovered.get_path()}/".startswith(f"{control.get_path()}/"):
                yield f"hidden from the mouse: {path}"
    motion.set_position(vec(0, 0))
    shell.window.push_input(motion, True)


def _is_usable(control):
    if not control.is_visible_in_tree() or (isinstance(control, BaseButton) and control.is_disabled()):
        return False
    return isinstance(control, BaseButton | Slider | LineEdit) or control.get_focus_mode() == FocusMode.FOCUS_ALL


def _looks(control):
    return [path for _, path, _ in shown(control)]


def _has_focus_style(control):
    return isinstance(control, BaseButton | LineEdit) and not isinstance(
        control.get_theme_stylebox("focus"), StyleBoxEmpty
    )
