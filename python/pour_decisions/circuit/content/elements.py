"""The four elements, and `neutral` for having none."""

from typing import Annotated, Final, Literal

from pour_decisions.content.schema import Folded

Element = Annotated[Literal["fire", "water", "earth", "wind", "neutral"], Folded]

NEUTRAL: Final = "neutral"
ELEMENTS: tuple[Element, ...] = ("fire", "water", "earth", "wind")
"""In the order of every tuple of stones or prices."""
OPPOSED: dict[str, Element] = {"fire": "water", "water": "fire", "earth": "wind", "wind": "earth"}
