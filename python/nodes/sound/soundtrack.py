"""Chooses the music, and the cues that need no timing: those of buttons, screens and actions."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from py4godot.classes.Node import Node

from nodes.main.registry import all_routes
from nodes.sound import buses, cues
from nodes.sound.cues import play
from nodes.sound.effects import Effects
from nodes.sound.library import Library
from nodes.sound.music import Music
from nodes.support.observer import Observer
from nodes.support.settings import SETTINGS

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from pour_decisions.lab.game import LabGame

CUE_OF_HAPPENING = {
    "hover": "ui.hover",
    "focus": "ui.focus",
    "press": "ui.press",
    "key": "ui.tick",
    "slider": "ui.tick",
    "skip": "ui.screen",
    "toast": "ui.toast",
    "refusal": "refusal",
}
CUE_OF_SCREEN = {"victory": "win", "defeat": "loss", "pack": "pack"}
TRACK_OF_SCREEN = {"preview": "shop", "cash_out": "shop", "shop": "shop", "pack": "shop", "sandbox": "round"}
MENU_TRACK = "title"


class Soundtrack(Observer):
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._screen = ""
        stage = Node.new()
        stage.set_name("Sound")
        shell.add_child(stage)
        buses.apply_volumes()
        self._library = Library(MENU_TRACK)
        if shell.options.audio:
            self._library.make_everything()
        self._music = Music(stage, self._library)
        self._effects = Effects(stage, self._library.cues, self._music.duck)
        self._tape = buses.Tape(shell.options.audio) if shell.options.audio else None
        cues.send_to(self._effects)

    def action_applied(self, action: object, events: Sequence[object]) -> None:
        if self._shell.mode.name == "lab":
            play(f"action.{str(action).split()[0]}")

    def screen_shown(self, name: str) -> None:
        if name == self._screen:
            return
        self._screen = name
        usual = all_routes()[name].music or TRACK_OF_SCREEN.get(name, MENU_TRACK)
        track = _track_of_round(self._shell.game) if name == "round" else usual
        self._music.play(track)
        play("boss" if track == "boss" else CUE_OF_SCREEN.get(name, "ui.screen"))

    def overlay_opened(self, name: str) -> None:
        play("ui.open")

    def overlay_closed(self, name: str) -> None:
        play("ui.close")

    def cue(self, name: str, details: Mapping[str, Any]) -> None:
        if name in CUE_OF_HAPPENING:
            play(CUE_OF_HAPPENING[name])
        elif name == "music":
            self._music.play(details["track"])

    def settings_changed(self, name: str) -> None:
        if name.endswith("_volume"):
            buses.apply_volumes()
        if name in ("master_volume", "effects_volume"):
            play("chips", getattr(SETTINGS.now, name) // 10)

    def tick(self, delta: float) -> None:
        self._effects.tick(delta)
        self._music.tick(delta)

    def closing(self) -> None:
        cues.send_to(None)
        self._effects.close()
        self._music.close()
        self._library.close()
        buses.drain()
        if self._tape is not None:
            try:
                self._tape.save()
            except OSError as error:
                print(f"error: cannot write the recording: {error}", file=sys.stderr)


def _track_of_round(game: LabGame) -> str:
    if game.outlook().bosses:
        return "boss"
    return "big_round" if game.state.round_index % len(game.content.rules.rounds) else "round"
