"""What one part of the field adds to each of the view's layers."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from nodes.shrine.stamps import Stamps, joined

LAMPLIGHT = "#ffa04a"
MENACE = "#ff4d79"
SPIRIT = "#8ff0ff"


@dataclass
class Picture:
    marks: list[Stamps] = field(default_factory=list)
    """Flat on the ground."""
    figures: list[Stamps] = field(default_factory=list)
    """Standing, lit, and drawn from the back."""
    glows: list[Stamps] = field(default_factory=list)
    signs: list[Stamps] = field(default_factory=list)
    """Over everything."""
    lamps: list[Stamps] = field(default_factory=list)
    """What lights the ground and the figures."""

    @property
    def layers(self) -> tuple[list[Stamps], ...]:
        return self.marks, self.figures, self.glows, self.signs, self.lamps


def flattened(pictures: Iterable[Picture]) -> list[Stamps]:
    """One array for each layer."""
    layers = zip(*(picture.layers for picture in pictures), strict=True)
    return [joined(stamps for part in layer for stamps in part) for layer in layers]


def compact(*pictures: Picture) -> Picture:
    """For a picture that is kept for many frames."""
    return Picture(*([stamps] for stamps in flattened(pictures)))
