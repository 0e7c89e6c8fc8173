"""A beaker at rest is an array of material indices, top row first."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.chemistry import WALL

Cells = NDArray[np.uint8]


def bordered(cells: Cells) -> Cells:
    """A flat copy inside the border of wall that the kernel relies on."""
    if cells.ndim != 2 or cells.size == 0 or cells.dtype != np.uint8:
        raise ValueError(f"cells must be a uint8 array of at least 1 x 1, not {cells.dtype} {cells.shape}")
    grid = np.empty((cells.shape[0] + 2, cells.shape[1] + 2), np.uint8)
    grid.fill(WALL)
    grid[1:-1, 1:-1] = cells
    return grid.reshape(-1)


def hash_cells(cells: Cells) -> str:
    height, width = cells.shape
    return hashlib.blake2b(f"{width}x{height}:".encode() + cells.tobytes(), digest_size=8).hexdigest()
