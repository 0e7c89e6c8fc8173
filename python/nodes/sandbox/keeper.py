"""Holds the sandbox between visits, and writes it to disk every few seconds."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING, cast

from nodes.support.observer import Observer
from nodes.support.timeline import Script
from pour_decisions.career.discoveries import discovered
from pour_decisions.core.seeds import fresh_seed

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from pour_decisions.lab.mode import LabMode
    from pour_decisions.sandbox.studio import Studio
    from pour_decisions.storage.notices import Notice

SECONDS_BETWEEN_WRITES = 5.0


class StudioKeeper(Observer):
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._studio: Studio | None = None
        self._notices: deque[Notice] = deque()
        self._wait = SECONDS_BETWEEN_WRITES

    @property
    def studio(self) -> Studio:
        assert self._studio is not None
        return self._studio

    def prepare(self) -> Script:
        if self._studio is None:
            self._studio = yield from self._shell.work(self._open)
        content, career = self.studio.content, self._shell.player.career(self._shell.mode)
        self.studio.know(discovered(content, career, "material"), discovered(content, career, "reaction"))

    def tick(self, delta: float) -> None:
        self._wait -= delta
        if self._wait <= 0:
            self.write()
        while self._notices:
            self._shell.toast.say_notice(self._notices.popleft())

    def closing(self) -> None:
        self.write()

    def _open(self) -> Studio:
        from pour_decisions.sandbox.studio import Studio

        content = cast("LabMode", self._shell.mode).content
        return Studio(content, self._shell.player.folder, self._notices.append, furnished_by=fresh_seed())

    def write(self) -> None:
        self._wait = SECONDS_BETWEEN_WRITES
        if self._studio is not None and (job := self._studio.keeping()):
            self._shell.submit(job)
