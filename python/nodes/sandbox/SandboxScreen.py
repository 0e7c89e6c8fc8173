"""The sandbox: a beaker to paint and pour in. The rules are in `pour_decisions.sandbox`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.classes.Label import Label

from nodes.sandbox.commentary import Commentary
from nodes.sandbox.cursor import Cursor
from nodes.sandbox.gifs import GifMaker
from nodes.sandbox.keeper import StudioKeeper
from nodes.sandbox.pointer import Pointer
from nodes.sandbox.toolbar import Toolbar
from nodes.sound.cues import play
from nodes.support.engine import child, child_script, colour, on
from nodes.support.inputs import pressed
from nodes.support.motion import punch
from nodes.support.prompts import PROMPTS
from nodes.support.timeline import Script
from pour_decisions.content.text import name_of, text
from pour_decisions.core.seeds import fresh_seed
from pour_decisions.gif.footage import film_scene
from pour_decisions.sandbox.toolbox import Toolbox

if TYPE_CHECKING:
    from nodes.common.Stage import Stage
    from nodes.lab.TallyPanel import TallyPanel
    from nodes.main.Main import Main
    from nodes.sandbox.Palette import Palette
    from pour_decisions.sandbox.studio import News

TICKS_A_SECOND = 60
# After a slow frame the sand falls behind the clock, rather than making the next frame slow too.
MOST_TICKS_A_FRAME = 4


@gdclass
class SandboxScreen(Control):
    def _ready(self) -> None:
        self._stage: Stage = child_script(self, "Stage")
        self._tally: TallyPanel = child_script(self, "TallyPanel")
        self._palette: Palette = child_script(self, "Palette")
        self._canvas = child(self, "Canvas", Control)
        self._labels = {name: child(self, name, Label) for name in ("SceneName", "Best", "Reactions")}
        self._focus = child(self, "Focus", Control)
        on(self._canvas.focus_entered, lambda: self._focus.set_visible(True))
        on(self._canvas.focus_exited, lambda: self._focus.set_visible(False))
        self._built = False
        self._ticks_due = 0.0
        self._prompted: object = None

    def open(self, shell: Main) -> None:
        self._shell = shell

    def prepare(self) -> Script:
        keeper = self._shell.observer(StudioKeeper)
        yield from keeper.prepare()
        self._studio, self._bench = keeper.studio, keeper.studio.bench
        self._palette.use(self._studio)
        yield None
        if not self._built:
            self._build()
        self._stage.reset()
        self._stage.beaker.use_chemistry(self._studio.content.chemistry)
        self._palette.show_choice(self._tools.material)
        self._show_finds()
        self.prompts_changed()
        self.tick(0.0)

    def default_focus(self) -> Control:
        return self._canvas

    def prompts_changed(self) -> None:
        child(self, "MouseHints", Control).set_visible(PROMPTS.device == "mouse")
        child(self, "KeyHints", Control).set_visible(PROMPTS.device != "mouse")
        self._focus.set_self_modulate(colour("#ffffff", 0.0 if PROMPTS.device == "mouse" else 0.5))

    def handle(self, event: InputEvent) -> bool:
        if self._tally.scroll_by(event) or self._pointer.handle(event):
            return True
        if isinstance(event, InputEventMouse):
            return False
        if pressed(event, "ui_cancel") and not self._canvas.has_focus():
            return False
        for action, deed in self._shortcuts.items():
            if pressed(event, action):
                deed()
                play("ui.tick")
                return True
        return False

    def tick(self, delta: float) -> None:
        self._pointer.tick(delta)
        self._ticks_due = min(self._ticks_due + delta * TICKS_A_SECOND * self._toolbar.speed, MOST_TICKS_A_FRAME)
        self._bench.advance(ticks := round(self._ticks_due))
        self._ticks_due -= ticks
        cells, framing = self._tools.picture, self._pointer.framing
        self._stage.beaker.show_cells(framing.cells(cells))
        self._cursor.tick(delta, int(cells[self._tools.point[::-1]]))
        self._commentary.tick(delta, framing)
        self._stage.tick(delta)
        self._toolbar.refresh()
        if (state := (self._bench.running, self._studio.name)) != self._prompted:
            self._prompted = state
            self._stage.prompt("" if self._bench.running else text("Time is stopped"))
            self._labels["SceneName"].set_text(self._studio.name)

    def _build(self) -> None:
        shell, studio, bench = self._shell, self._studio, self._bench
        self._built = True
        tools = self._tools = Toolbox(bench, studio.first_material)
        self._pointer = Pointer(self._canvas, self._stage, tools, self._choose)
        self._cursor = Cursor(self._stage, child(self, "Ring", Control), tools, self._pointer)
        self._commentary = Commentary(self._stage, self._tally, studio, self._announce)
        self._toolbar = Toolbar(self, tools, self._canvas.grab_focus)
        self._palette.on_choice = self._choose
        buttons: dict[str, Callable[[], object]] = {
            "Clear": studio.clear,
            "Furnish": lambda: studio.take_beaker(studio.beaker_id, fresh_seed()),
            "Beakers": partial(shell.push, "sandbox_library", "beakers"),
            "Open": partial(shell.push, "sandbox_library", "scenes"),
            "Save": partial(shell.push, "sandbox_save"),
            "Gif": self._save_gif,
            "Back": partial(shell.go, "title"),
        }
        for name, deed in buttons.items():
            on(child(self, name, Button).pressed, deed)
        self._shortcuts: dict[str, Callable[[], object]] = {
            "ui_cancel": self._switch_focus,
            "show_menu": self._switch_focus,
            "undo": bench.undo,
            "play_pause": bench.toggle,
            "save_gif": self._save_gif,
            "switch_tool": self._toolbar.next_tool,
            "previous_material": lambda: self._choose(self._palette.beside(tools.material, -1)),
            "next_material": lambda: self._choose(self._palette.beside(tools.material, 1)),
            "smaller_brush": partial(tools.resize, -1),
            "larger_brush": partial(tools.resize, 1),
        }

    def _switch_focus(self) -> None:
        (self._toolbar.tool_button if self._canvas.has_focus() else self._canvas).grab_focus()

    def _choose(self, material: int) -> None:
        if self._palette.has(material):
            self._tools.choose(material)
            self._palette.show_choice(material)
            self._canvas.grab_focus()
        else:
            play("refusal")

    def _save_gif(self) -> None:
        if (pour := self._bench.highlight) is None:
            self._shell.toast.say(text("Pour something, or start a reaction, first."), "refusal")
            return
        scene = replace(pour.scene, pours=pour.scene.pours[:1])
        self._shell.observer(GifMaker).make(pour, partial(film_scene, scene, self._bench.tables, self._studio.content))

    def _announce(self, news: News) -> None:
        if news.reactions or news.best:
            self._show_finds()
        if news.reactions:
            self._palette.show_choice(self._tools.material)
            punch(self._labels["Reactions"], 1.5)
            play("discovery")
        if news.materials:
            self._palette.restock(news.materials)
            names = " · ".join(name_of("material", material) for material in news.materials)
            self._shell.notify(text("New on your palette: {materials}", materials=names))

    def _show_finds(self) -> None:
        studio, reactions = self._studio, self._studio.content.chemistry.reactions
        found = sum(reaction.id in studio.reactions for reaction in reactions)
        self._labels["Best"].set_text(str(studio.notebook.best))
        self._labels["Reactions"].set_text(text("{found} of {all}", found=found, all=len(reactions)))
