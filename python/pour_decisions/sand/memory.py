"""The arrays that a pour works in. Making them costs a third of a typical pour, so a bot lends one set to thousands."""

from typing import Any

import numpy as np

from pour_decisions.sand.kernel import layout

_BITMAPS = ("awake", "acting", "watching", "watched")


class Memory:
    """For beakers of one size, and one simulation at a time: the next one that is given it wipes it."""

    def __init__(self, height: int, width: int) -> None:
        if width > layout.MAX_WIDTH:
            raise ValueError(f"a beaker is at most {layout.MAX_WIDTH} cells wide, not {width}")
        self.shape = (height, width)
        self.state: Any = layout.State()
        size, row_shift = (height + 2) * (width + 2), ((width + 1) // 64).bit_length()
        bitmaps = np.empty((len(_BITMAPS), ((height + 2) << row_shift) + 63 & -64), np.int64)  # whole blocks
        causes = np.empty(layout.CAUSE_SLOTS * layout.CAUSE.itemsize, np.uint8)
        self.arrays: dict[str, Any] = {
            **dict(zip(_BITMAPS, bitmaps, strict=True)),
            "notes": np.empty(size, np.int64),
            "holes": np.empty(size, np.uint16),
            "crowded": np.empty(height + 2, np.int32),
            "arrivals": np.empty(size, np.int32),
            "marks": np.empty(size, np.int32),
            "queue": np.empty(3 * size, np.int32),
            "causes": np.frombuffer(causes, layout.CAUSE),
            "links": np.empty(layout.FAMILY_SLOTS**2, layout.LINK),
            "state": np.frombuffer(self.state, layout.STATE),
            "stride": width + 2,
            "row_shift": row_shift,
        }
        """The members of a `World` that last from stage to stage, bar the cells."""
        zeroed = (bitmaps, *(self.arrays[name] for name in ("notes", "holes", "crowded", "marks")))
        self._zeroed = [
            *(array.view(np.uint8) for array in zeroed),
            np.frombuffer(self.state, np.uint8),
            causes[: layout.CAUSE.itemsize],
        ]

    def wipe(self) -> None:
        for array in self._zeroed:
            array.fill(0)
        self.state.height, self.state.width = self.shape
