from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.support.observer import Observer


def observers(shell: Main) -> list[Observer]:
    from nodes.sound.buses import has_device
    from nodes.sound.soundtrack import Soundtrack

    return [Soundtrack(shell)] if shell.options.audio or has_device() else []
