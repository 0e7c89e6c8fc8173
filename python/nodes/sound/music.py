"""Plays one track at a time. Only those that are sounding are held in memory."""

from concurrent.futures import Future

from py4godot.classes.Node import Node

from nodes.sound.buses import MUSIC
from nodes.sound.fader import Fader
from nodes.sound.library import Library, Shelf

_CROSS_FADE_SECONDS = 1.4
_DUCKED = 0.15
_DUCKS_IN = 0.25


class Music:
    def __init__(self, parent: Node, library: Library) -> None:
        self._parent, self._library = parent, library
        self._wanted: str | None = None
        self._coming: Future[Shelf] | None = None
        self._leading: str | None = None
        self._sounding: dict[str, Fader] = {}
        self._left_at: dict[str, float] = {}
        self._ducked_for = 0.0

    def play(self, name: str) -> None:
        """The old track plays on until the new one is ready."""
        if name == self._wanted:
            return
        if self._coming is not None:
            self._coming.cancel()
        self._wanted = name
        if name in self._sounding:
            self._leading, self._coming = name, None
        else:
            self._coming = self._library.track(name)

    def duck(self, seconds: float) -> None:
        self._ducked_for = max(self._ducked_for, seconds)

    def tick(self, delta: float) -> None:
        if self._coming is not None and self._coming.done():
            arrived, self._coming = self._coming, None
            self._begin(arrived.result())
        self._ducked_for -= delta
        level, seconds = (_DUCKED, _DUCKS_IN) if self._ducked_for > 0 else (1.0, _CROSS_FADE_SECONDS)
        for name, fader in list(self._sounding.items()):
            if not fader.move(level if name == self._leading else 0.0, delta / seconds):
                self._left_at[name] = fader.player.get_playback_position()
                self._sounding.pop(name).close()

    def close(self) -> None:
        for fader in self._sounding.values():
            fader.close()

    def _begin(self, shelf: Shelf) -> None:
        """A track takes up the bar that it was left in, so a run hears all of it, and not one opening many times."""
        self._leading = self._wanted
        for name, track in shelf.items():
            bar = track.sound.bar_seconds
            start = self._left_at.get(name, 0.0) // bar * bar
            self._sounding[name] = Fader(self._parent, track.streams[0, 0], MUSIC, start)
