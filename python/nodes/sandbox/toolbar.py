"""The buttons under the beaker, kept in step with the tool and the clock."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.support.cards import Explained
from nodes.support.engine import child, icon, on
from nodes.support.faces import Tip
from pour_decisions.content.text import phrase, text
from pour_decisions.sandbox.toolbox import Tool, Toolbox

SPEEDS = (0.25, 1, 2, 4)
_TIPS = {
    "Brush": (phrase("Brush"), phrase("Hold it still, and it keeps flowing.")),
    "Line": (phrase("Line"), phrase("Drag from end to end. Good for shelves and fuses.")),
    "Fill": (phrase("Fill"), phrase("Fills a hollow up to the level that you point at.")),
    "Eraser": (phrase("Eraser"), phrase("Removes anything, walls too.")),
    "Pour": (phrase("Pour"), phrase("Tips a vial in from above, as in a run.")),
    "Undo": (phrase("Undo"), ""),
    "Redo": (phrase("Redo"), ""),
    "Rewind": (phrase("Rewind"), phrase("Back to before the pours. Change something, and run them again.")),
    "Step": (phrase("One tick"), ""),
    "Clear": (phrase("Clear"), phrase("Empties the beaker. A second press removes the walls.")),
    "Beakers": (phrase("Choose a beaker"), ""),
    "Speed": (phrase("Speed"), ""),
    "Furnish": (phrase("Furnish"), phrase("A new beaker, stocked at random.")),
}


class Toolbar:
    def __init__(self, screen: Control, tools: Toolbox, took_tool: Callable[[], None]) -> None:
        self._tools, self._took_tool, bench = tools, took_tool, tools.bench
        self.speed: float = SPEEDS[1]
        self._size = child(screen, "Size", Label)
        self._tool_buttons = {tool: child(screen, tool.capitalize(), Button) for tool in Tool}
        deeds: dict[str, Callable[[], None]] = {
            "Smaller": partial(tools.resize, -1),
            "Larger": partial(tools.resize, 1),
            "Undo": bench.undo,
            "Redo": bench.redo,
            "Rewind": bench.rewind,
            "Play": bench.toggle,
            "Step": bench.step_once,
            "Speed": self._next_speed,
        }
        self._buttons = {name: child(screen, name, Button) for name in (*deeds, "Gif")}
        for name, deed in deeds.items():
            on(self._buttons[name].pressed, deed)
        for tool, button in self._tool_buttons.items():
            on(button.pressed, partial(self._take, tool))
        for name, (title, body) in _TIPS.items():
            explained = Explained(child(screen, name, Button))
            explained.tip = Tip(text(title), body=body and text(body))
            explained.beside = child(screen, "TipAnchor", Control)
        self._shown: object = None

    @property
    def tool_button(self) -> Button:
        return self._tool_buttons[self._tools.tool]

    def next_tool(self) -> None:
        order = list(Tool)
        self._tools.take(order[(order.index(self._tools.tool) + 1) % len(order)])

    def refresh(self) -> None:
        tools, bench, buttons = self._tools, self._tools.bench, self._buttons
        usable = {"Undo": bench.can_undo, "Redo": bench.can_redo, "Rewind": bench.can_rewind}
        usable |= {"Gif": bench.highlight is not None} | dict.fromkeys(
            ("Smaller", "Larger"), tools.tool is not Tool.FILL
        )
        if (state := (tools.tool, tools.size, bench.running, self.speed, usable)) == self._shown:
            return
        self._shown = state
        for tool, button in self._tool_buttons.items():
            button.set_pressed_no_signal(tool is tools.tool)
        for name, can in usable.items():
            buttons[name].set_disabled(not can)
        self._size.set_text("" if tools.tool is Tool.FILL else str(tools.size))
        buttons["Play"].set_text(text("Stop") if bench.running else text("Let it run"))
        buttons["Play"].set_button_icon(icon("ui/pause" if bench.running else "ui/play"))
        buttons["Play"].set_pressed_no_signal(not bench.running)
        buttons["Speed"].set_text(f"×{self.speed:g}")

    def _take(self, tool: Tool) -> None:
        self._tools.take(tool)
        self._shown = None
        self._took_tool()

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
