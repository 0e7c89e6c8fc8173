"""How a package of node scripts names its screens: its `routes.py` holds `ROUTES`, and may define `observers`."""

from dataclasses import dataclass
from enum import Enum, auto


class Kind(Enum):
    MENU = auto()
    """Outside any run."""
    PHASE = auto()
    """Shows a phase of a run."""
    OVERLAY = auto()
    """Lies over another screen, and holds it still."""


@dataclass(frozen=True)
class Route:
    name: str
    scene: str
    """Under scenes/, without the suffix."""
    kind: Kind
    back: str | None = "title"
    """Where cancelling leads from a menu."""
    over: str = "round"
    """The screen that an overlay lies over in tests and pictures."""
    opaque: bool = False
    """Whether an overlay hides the screen under it."""
    mode: str = "lab"
    """Showing a menu or a phase makes this the shell's mode."""
    phases: tuple[str, ...] = ()
    """The phases that it shows, if they are not just the one of its name."""
    music: str | None = None
    """A track of data/sound/music."""
