"""What the player is about to do: the vial in hand, where it points, and the vials marked for a swap."""

from collections.abc import Callable

from nodes.common.aiming import Aim
from pour_decisions.lab.actions import Pour


class Aiming(Aim):
    def __init__(self, on_pour: Callable[[], None]) -> None:
        super().__init__(on_pour)
        self.slot: int | None = None
        self.marked: set[int] = set()
        self.marking = False

    @property
    def pour(self) -> Pour | None:
        return None if self.slot is None else Pour(self.slot, self.column, self.angle)

    @property
    def holding(self) -> bool:
        return self.slot is not None

    def put_back(self) -> None:
        super().put_back()
        self.slot = None

    def restart(self, columns: range, angles: range) -> None:
        """Empty-handed, with the aims that the rules allow now."""
        self.marked, self.marking = set(), False
        super().restart(columns, angles)
