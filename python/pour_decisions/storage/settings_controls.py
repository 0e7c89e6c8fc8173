"""What can be bound, to which keys and gamepad buttons, and which bindings would get in each other's way."""

import string
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Flag, StrEnum, auto

from pour_decisions.content.text import phrase, text

Bindings = Mapping[str, tuple[str, ...]]
"""The keys, or the buttons, of each action."""

SHIFT = "shift+"
KEYS = (
    *string.ascii_lowercase,
    *string.digits,
    *(f"f{number}" for number in (*range(1, 11), 12)),
    *(f"kp {key}" for key in (*string.digits, "add", "subtract", "multiply", "divide", "period", "enter")),
    *("left", "right", "up", "down", "space", "enter", "backspace", "insert", "delete", "home", "end"),
    *("pageup", "pagedown", "comma", "period", "slash", "backslash", "semicolon", "apostrophe", "quoteleft"),
    *("bracketleft", "bracketright", "minus", "equal"),
)
BUTTONS = (
    *("a", "b", "x", "y", "back", "start", "lb", "rb", "lt", "rt", "l3", "r3", "left", "right", "up", "down"),
    *("rs_left", "rs_right", "rs_up", "rs_down"),
)


class Device(StrEnum):
    """Each value is its key in the settings file."""

    KEYS = "keys"
    PAD = "buttons"


class Where(Flag):
    """Two actions may share a binding only if no place hears both."""

    MENUS = auto()
    ROUND = auto()
    SANDBOX = auto()
    CIRCUIT = auto()
    BUILDING = auto()
    DEFENCE = auto()
    RUN = MENUS | ROUND
    POURING = ROUND | CIRCUIT
    SHRINE = BUILDING | DEFENCE


@dataclass(frozen=True)
class Action:
    name: str
    where: Where
    keys: tuple[str, ...]
    buttons: tuple[str, ...]
    on_beaker: bool = False
    """Heard only while a beaker, board or field has the focus, so it may use the menus' own keys and buttons."""


ACTIONS = {
    "pour": Action(phrase("Pour the vial"), Where.POURING, ("space", "enter"), ("a",), on_beaker=True),
    "aim_left": Action(phrase("Aim left"), Where.POURING, ("left", "a"), ("left",), on_beaker=True),
    "aim_right": Action(phrase("Aim right"), Where.POURING, ("right", "d"), ("right",), on_beaker=True),
    "tilt_left": Action(phrase("Tilt left"), Where.POURING, ("down", "q"), ("down",), on_beaker=True),
    "tilt_right": Action(phrase("Tilt right"), Where.POURING, ("up", "e"), ("up",), on_beaker=True),
    "previous_vial": Action(phrase("Previous vial"), Where.ROUND, ("z",), ("lb",)),
    "next_vial": Action(phrase("Next vial"), Where.ROUND, ("c",), ("rb",)),
    "mark_vial": Action(phrase("Mark a vial to swap"), Where.ROUND, ("x",), ("x",)),
    "swap_vials": Action(phrase("Swap the marked vials"), Where.ROUND, ("s",), ("y",)),
    "inspect": Action(phrase("Inspect the beaker"), Where.ROUND, ("i",), ("lt",)),
    "show_history": Action(phrase("See this trial's pours"), Where.ROUND, ("h",), ("rt",)),
    "cycle_speed": Action(phrase("Change the speed"), Where.POURING, ("f",), ("r3",)),
    **{f"vial_{n}": Action(phrase("Pick vial {number}"), Where.ROUND, (str(n),), ()) for n in range(1, 10)},
    "show_menu": Action(phrase("Pause the game"), ~Where(0), (), ("start",)),
    "show_deck": Action(phrase("See the deck"), Where.RUN, ("v",), ("back",)),
    "move_up": Action(phrase("Move a catalyst up"), Where.RUN, ("shift+up",), ("rs_up",)),
    "move_down": Action(phrase("Move a catalyst down"), Where.RUN, ("shift+down",), ("rs_down",)),
    "save_gif": Action(phrase("Save the pour as a GIF"), Where.ROUND | Where.SANDBOX, ("g",), ("l3",)),
    "previous_tab": Action(phrase("Previous tab"), Where.MENUS, ("q",), ("lb",)),
    "next_tab": Action(phrase("Next tab"), Where.MENUS, ("e",), ("rb",)),
    "remove_card": Action(phrase("Take a card out of a deck"), Where.MENUS, ("x",), ("x",)),
    "paint": Action(phrase("Use the tool"), Where.SANDBOX, ("space", "enter"), ("a",), on_beaker=True),
    "erase": Action(phrase("Erase cells"), Where.SANDBOX, ("x",), ("x",)),
    "undo": Action(phrase("Undo the last change"), Where.SANDBOX, ("z",), ("y",)),
    "play_pause": Action(phrase("Stop or start the sand"), Where.SANDBOX, ("p",), ("r3",)),
    "switch_tool": Action(phrase("Next tool"), Where.SANDBOX, ("t",), ("back",)),
    "previous_material": Action(phrase("Previous material"), Where.SANDBOX, ("q",), ("lb",)),
    "next_material": Action(phrase("Next material"), Where.SANDBOX, ("e",), ("rb",)),
    "smaller_brush": Action(phrase("Smaller brush"), Where.SANDBOX, ("bracketleft",), ("lt",)),
    "larger_brush": Action(phrase("Larger brush"), Where.SANDBOX, ("bracketright",), ("rt",)),
    "go_on": Action(phrase("Roll, decline or auto-aim"), Where.CIRCUIT, ("r",), ("y",)),
    "level_up": Action(phrase("Level up a land"), Where.CIRCUIT, ("l",), ("x",)),
    "see_board": Action(phrase("See the board"), Where.CIRCUIT, ("b",), ("lt",)),
    "field_left": Action(phrase("Go left"), Where.SHRINE, ("left", "a"), ("left",), on_beaker=True),
    "field_right": Action(phrase("Go right"), Where.SHRINE, ("right", "d"), ("right",), on_beaker=True),
    "field_up": Action(phrase("Go up"), Where.SHRINE, ("up", "w"), ("up",), on_beaker=True),
    "field_down": Action(phrase("Go down"), Where.SHRINE, ("down", "s"), ("down",), on_beaker=True),
    "field_use": Action(phrase("Build, throw or post"), Where.SHRINE, ("space", "enter"), ("a",), on_beaker=True),
    "look_left": Action(phrase("Look or aim left"), Where.SHRINE, ("j",), ("rs_left",)),
    "look_right": Action(phrase("Look or aim right"), Where.SHRINE, ("l",), ("rs_right",)),
    "look_up": Action(phrase("Look or aim up"), Where.SHRINE, ("i",), ("rs_up",)),
    "look_down": Action(phrase("Look or aim down"), Where.SHRINE, ("k",), ("rs_down",)),
    "zoom_in": Action(phrase("Zoom in"), Where.SHRINE, ("equal", "c"), ("rt",)),
    "zoom_out": Action(phrase("Zoom out"), Where.SHRINE, ("minus", "x"), ("lt",)),
    "previous_tool": Action(phrase("Previous tool or vial"), Where.SHRINE, ("q",), ("lb",)),
    "next_tool": Action(phrase("Next tool or vial"), Where.SHRINE, ("e",), ("rb",)),
    "next_squad": Action(phrase("Next squad"), Where.SHRINE, ("r",), ("x",)),
    "undo_work": Action(phrase("Undo the last work"), Where.BUILDING, ("z",), ("y",)),
    "switch_shape": Action(phrase("Line or box"), Where.BUILDING, ("b",), ("r3",)),
    "show_troops": Action(phrase("Hire troops"), Where.BUILDING, ("t",), ("l3",)),
    "start_defence": Action(phrase("Start the defence"), Where.BUILDING, ("g",), ("back",)),
    "halt_defence": Action(phrase("Stop or start time"), Where.DEFENCE, ("p",), ("y",)),
    "defence_speed": Action(phrase("Change the speed"), Where.DEFENCE, ("f",), ("r3",)),
    **{f"tool_{n}": Action(phrase("Pick tool or vial {number}"), Where.SHRINE, (str(n),), ()) for n in range(1, 10)},
}
SLOTS = {Device.KEYS: 2, Device.PAD: 1}

_DIRECTIONS = ("left", "right", "up", "down")
# The menus' own controls cannot be rebound, so nobody can lock themselves out of the settings.
_NAVIGATION = {Device.KEYS: (*_DIRECTIONS, "space", "enter", "kp enter"), Device.PAD: (*_DIRECTIONS, "a")}


def action_name(action: str) -> str:
    return text(ACTIONS[action].name, number=action.rpartition("_")[2])


def default_bindings(device: Device) -> dict[str, tuple[str, ...]]:
    return {name: action.keys if device is Device.KEYS else action.buttons for name, action in ACTIONS.items()}


def is_known(device: Device, binding: str) -> bool:
    return binding.removeprefix(SHIFT) in KEYS if device is Device.KEYS else binding in BUTTONS


def may_bind(device: Device, action: str, binding: str) -> bool:
    if not is_known(device, binding) or (device is Device.PAD and binding == "b"):
        return False
    return ACTIONS[action].on_beaker or binding not in _NAVIGATION[device]


def rivals(bindings: Bindings, action: str, binding: str) -> list[str]:
    """The other actions that have this binding, and are heard in the same place."""
    where = ACTIONS[action].where
    return [
        other
        for other, held in bindings.items()
        if other != action and binding in held and ACTIONS[other].where & where
    ]


def rebind(bindings: Bindings, device: Device, action: str, slot: int, binding: str | None) -> Bindings:
    """None empties the slot. An action that loses the binding gets the replaced one in exchange, if it can use it."""
    held = list(bindings[action])
    replaced = held[slot] if slot < len(held) else None
    if binding is None:
        return {**bindings, action: tuple(other for other in held if other != replaced)}
    if binding in held:
        return bindings
    held[slot : slot + 1] = [binding]
    result = {**bindings, action: tuple(held)}
    for loser in rivals(bindings, action, binding):
        usable = replaced and may_bind(device, loser, replaced) and not rivals(result, loser, replaced)
        exchanged = (replaced if other == binding else other for other in result[loser] if usable or other != binding)
        result[loser] = tuple(dict.fromkeys(filter(None, exchanged)))
    return result


def with_defaults(device: Device, given: Bindings) -> Bindings:
    """Actions that are not given keep those of their defaults that nothing given has taken."""
    return {
        action: given[action] if action in given else tuple(b for b in usual if not rivals(given, action, b))
        for action, usual in default_bindings(device).items()
    }
