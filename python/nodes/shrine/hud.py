"""The panels round the field. It shows what it is given, and decides nothing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar
from py4godot.classes.TextureRect import TextureRect
from py4godot.enums.enums import Side

from nodes.shrine.faces import SlotFace, SquadFace
from nodes.shrine.hints import Hint
from nodes.shrine.land import Point
from nodes.shrine.lens import Lens
from nodes.shrine.notes import Box
from nodes.shrine.strip import Strip
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.cards import Explained, Pool
from nodes.support.engine import child, colour, icon, on, vec, xy
from nodes.support.faces import Tip
from nodes.support.motion import Glide, fade, punch
from nodes.support.prompts import PROMPTS
from nodes.support.settings import SETTINGS
from pour_decisions.content.text import phrase, text
from pour_decisions.shrine.battle.kernel.units import MAX_SQUADS

if TYPE_CHECKING:
    from nodes.shrine.Slot import Slot
    from nodes.shrine.SquadChip import SquadChip

WIDTH, HEIGHT = 1280, 720
_MOST_SLOTS = 10
_ONLY_BUILDING = ("Purse", "Waves", "Plans", "Go", "Undo", "Shape", "RepairAll")
_ONLY_DEFENDING = ("Fight", "Clock")
_NEVER_AT_FIRST = ("Boss", "Halted", "Auto", "Won")
_TIPS = {
    "ShrineGauge": (phrase("Shrine"), phrase("If it falls, the run is lost.")),
    "LabourGauge": (phrase("Labour"), phrase("Pays for works. It is refilled each round, whatever was left.")),
    "SpiritStat": (phrase("Spirit"), phrase("Moves the karakuri troops. Dismissing them returns it.")),
    "ResidentsStat": (phrase("Residents"), phrase("The town grows by itself, and adds labour and spirit.")),
    "SwarmGauge": (phrase("Enemies left"), phrase("Defeat them all, or hold out until dawn, when the rest fade away.")),
    "Undo": (phrase("Undo"), ""),
    "Shape": (phrase("Line or box"), phrase("Whether a drag makes a line, or the four sides of a box.")),
    "RepairAll": (phrase("Repair all"), phrase("The shrine first, as far as labour allows.")),
    "Auto": (phrase("Auto or manual"), phrase("On auto, the squad falls back before its building does.")),
    "Skills": (phrase("Skills"), ""),
}


class Gauge:
    def __init__(self, screen: Control, name: str) -> None:
        self._name, self.number = child(screen, f"{name}Name", Label), child(screen, name, Label)
        self._bar = child(screen, f"{name}Bar", ProgressBar)
        self._shown: object = None

    def show(self, words: str, share: float, name: str = "") -> None:
        if (words, share, name) != self._shown:
            self._shown = words, share, name
            self.number.set_text(words)
            self._bar.set_value(float(share))
            if name:
                self._name.set_text(name)


class Hud:
    def __init__(self, screen: Control, pick_slot: Callable[[int], None], pick_squad: Callable[[int], None]) -> None:
        self._screen, self._parts = screen, dict[str, Control]()
        self.shrine, self.labour, self.swarm, self.maiden = (
            Gauge(screen, name) for name in ("Shrine", "Labour", "Swarm", "Maiden")
        )
        self.strip = Strip(screen)

        def prepare_slot(index: int, slot: Slot) -> None:
            slot.number(index + 1)
            slot.set_focus_neighbor(Side.SIDE_TOP, slot.get_path_to(self["Field"]))
            on(slot.pressed, lambda: pick_slot(index))

        def prepare_chip(index: int, chip: SquadChip) -> None:
            chip.set_name(f"Squad{index + 1}")
            on(chip.pressed, lambda: pick_squad(index))

        self.slots: Pool[Slot] = Pool("shrine/slot", self["Slots"], _MOST_SLOTS, prepare_slot)
        self._chips: Pool[SquadChip] = Pool("shrine/squad_chip", self["Squads"], MAX_SQUADS, prepare_chip)
        for name, (title, body) in _TIPS.items():
            Explained(self[name]).tip = Tip(text(title), body=text(body) if body else "")
        self._banner, self._alarm = Glide(self["Banner"], "modulate:a"), Glide(self["Alarm"], "modulate:a")
        self.hint: Hint | None = None
        self._quoted: object = None

    def __getitem__(self, name: str) -> Control:
        if name not in self._parts:
            self._parts[name] = child(self._screen, name, Control)
        return self._parts[name]

    def button(self, name: str) -> Button:
        button = self[name]
        assert isinstance(button, Button)
        return button

    def write(self, name: str, words: str) -> None:
        self[name].set("text", words)

    def fit_window(self, lens: Lens) -> Box:
        """The field fills a window of any shape, and the panels keep to its edges. Returns the room between them."""
        across, down = xy(self._screen.get_viewport_rect().size)
        width, height = max(across, WIDTH), max(down, HEIGHT)
        lens.window = width, height
        self["Frame"].set_position(vec((WIDTH - width) / 2, (HEIGHT - height) / 2))
        self["Frame"].set_size(vec(width, height))
        left, top, right, bottom = (self[name].get_rect() for name in ("Left", "Top", "Right", "Bottom"))
        under_top = self["Banner"].get_position().y + top.position.y
        return Box(left.position.x + left.size.x + 26, under_top + 20, right.position.x - 26, bottom.position.y - 24)

    def note_device(self) -> None:
        self.strip.forget()
        self["FieldRing"].set_self_modulate(colour("#ffffff", float(PROMPTS.device != "mouse")))

    def arrange(self, *, defending: bool) -> None:
        for names, shown in ((_ONLY_BUILDING, not defending), (_ONLY_DEFENDING, defending), (_NEVER_AT_FIRST, False)):
            for name in names:
                self[name].set_visible(shown)

    def show_slots(self, faces: Sequence[SlotFace], chosen: int | None) -> None:
        for index, (slot, face) in enumerate(zip(self.slots.take(len(faces)), faces, strict=True)):
            slot.present(face, chosen=index == chosen)

    def show_squads(self, faces: Sequence[SquadFace], chosen: int | None) -> None:
        self["Squads"].set_visible(bool(faces))
        self["Auto"].set_visible(chosen is not None)
        if chosen is not None:
            self["Auto"].set("icon", icon("shrine_ui/auto" if faces[chosen].auto else "shrine_ui/manual"))
        for index, (chip, face) in enumerate(zip(self._chips.take(len(faces)), faces, strict=True)):
            chip.present(face, chosen=index == chosen)

    def put_hints(self, *, low: bool) -> None:
        hint, column = self["Hint"], self["Bottom" if low else "Top"]
        if not column.is_ancestor_of(hint):
            hint.reparent(column, False)
            column.move_child(hint, 0)

    def show_hint(self, hint: Hint | None) -> None:
        if hint != self.hint:
            self.hint = hint
            self["Hint"].set_visible(hint is not None)
            if hint is not None:
                self.write("HintWords", text(hint.words))
                self["HintIcon"].set("texture", icon(hint.icon))
                fade(self["Hint"], 0.0, 1.0, 0.3)
                play("lesson")

    def quote(self, words: str, at: Point = (0, 0), code: str = palette.TEXT, picture: str = "") -> None:
        """The pill beside the cursor. No words hide it."""
        pill, glyph = self["Quote"], self["QuoteIcon"]
        if (words, code, picture) != self._quoted:
            self._quoted = words, code, picture
            pill.set_visible(bool(words))
            self.write("QuoteWords", words)
            glyph.set_visible(bool(picture))
            if picture and isinstance(glyph, TextureRect):
                glyph.set_texture(icon(picture))
            for part in (pill, glyph, self["QuoteWords"]):
                part.set_self_modulate(colour(code))
        if words:
            pill.reset_size()
            (width, height), (room_x, room_y) = xy(pill.get_size()), xy(self["Frame"].get_size())
            pill.set_position(vec(round(min(at[0], room_x - width - 8)), round(min(at[1], room_y - height - 8))))

    def announce(self, words: str, code: str = palette.TEXT) -> None:
        banner = self["Banner"]
        self.write("Banner", words)
        banner.set_self_modulate(colour(code))
        banner.set_modulate(colour("#ffffff"))
        punch(banner, 1.3)
        self._banner.to(0.0, 0.5, after=1.6)

    def sound_alarm(self) -> None:
        self["Alarm"].set_visible(True)
        self["Alarm"].set_modulate(colour("#ffffff", 0.35 if SETTINGS.now.reduced_flashing else 1.0))
        self._alarm.to(0.0, 1.4)
        punch(self.shrine.number, 1.4)
