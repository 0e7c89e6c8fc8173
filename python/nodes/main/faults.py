"""What happens after an exception: nobody is left in front of a dead screen, and no bot waits for ever."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from nodes.support.routing import Kind
from pour_decisions.core.errors import InputError

if TYPE_CHECKING:
    from nodes.main.Main import Main


class Faults:
    def __init__(self, shell: Main) -> None:
        self._shell = shell

    def report(self, error: Exception) -> None:
        raise error

    def recover(self, error: Exception) -> None:
        shell, bad_input = self._shell, isinstance(error, InputError)
        if shell.lifetime.quitting:
            shell.scene_tree.quit(1)
        elif shell.unattended or not shell.window.can_draw():
            shell.quit(2 if bad_input else 1)
        elif not shell.lifetime.playing:
            shell.lifetime.loading.fail(str(error))
        elif shell.screens.base is None:
            shell.go("title")
        elif shell.screens.base.route.kind is Kind.PHASE:
            shell.start_run(shell.current)
        if not bad_input:
            raise error
        print(f"error: {error}", file=sys.stderr)
        shell.notify(str(error))
