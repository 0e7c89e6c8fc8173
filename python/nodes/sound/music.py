"""Plays one track at a time, and cross-fades to the next."""

from py4godot.classes.Node import Node

from nodes.sound.library import Library
from nodes.sound.reel import Reel
from pour_decisions.audio.bank import UNREADABLE, Album

_CROSS_FADE_SECONDS = 1.4
_DUCKED = 0.15
_DUCKS_IN = 0.25


class Music:
    def __init__(self, parent: Node, library: Library) -> None:
        self._parent, self._library = parent, library
        self._wanted = self._leading = ""
        self._reels: dict[str, Reel] = {}
        self._left_at: dict[str, float] = {}
        self._ducked_for = 0.0

    def play(self, name: str) -> None:
        """The old track plays on until the new one is made."""
        self._wanted = name

    def duck(self, seconds: float) -> None:
        self._ducked_for = max(self._ducked_for, seconds)

    def tick(self, delta: float) -> None:
        if self._wanted != self._leading and (job := self._library.track(self._wanted)).done():
            self._leading = self._wanted
            if self._leading not in self._reels and (album := job.result()):
                self._begin(self._leading, album)
        self._ducked_for -= delta
        level, seconds = (_DUCKED, _DUCKS_IN) if self._ducked_for > 0 else (1.0, _CROSS_FADE_SECONDS)
        for name, reel in list(self._reels.items()):
            reel.feed()
            if not reel.fader.move(level if name == self._leading else 0.0, delta / seconds):
                self._left_at[name] = reel.position
                self._reels.pop(name).close()

    def close(self) -> None:
        while self._reels:
            self._reels.popitem()[1].close()

    def _begin(self, name: str, album: Album) -> None:
        """A track takes up the bar that it was left in, so a run hears all of it, and not one opening many times."""
        sound = album.sounds[name]
        start = self._left_at.get(name, 0.0) // sound.bar_seconds * sound.bar_seconds
        try:
            self._reels[name] = Reel(self._parent, str(album.folder / sound.file_name()), start)
        except UNREADABLE as error:
            self._library.complain(error)
