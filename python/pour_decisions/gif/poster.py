"""One frame of a GIF: the beaker in its glass, and beside it the chain, the tally and the score."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.text import name_of, text
from pour_decisions.core.paths import project_root
from pour_decisions.core.score import Score
from pour_decisions.lab.state import TallyStep
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.pictures import Painter
from pour_decisions.sand.record import FamilyRecord

ROOM, PANEL, EDGE, GLASS = "#0a0f1e", "#182238", "#2b3a58", "#9cc3e6"
TEXT, DIM, CHIPS, MULT, BRASS = "#eef2f8", "#93a3c0", "#4db4ff", "#ff5f6d", "#e0b060"
CHIPS_BOX, MULT_BOX = "#1a7fd6", "#df3b4e"
CHAIN_COLOURS = (DIM, TEXT, "#ffe14d", "#ff9440", MULT, "#c792ff")
INKS = (ROOM, PANEL, EDGE, GLASS, CHIPS, BRASS, CHIPS_BOX, MULT_BOX, *CHAIN_COLOURS)

_MARGIN = 28
_PANEL_WIDTH = 236
_LEAST_HEIGHT = 512
_ROW_HEIGHT = 21
_ROWS = 11


class Poster:
    def __init__(self, content: LabContent, shape: tuple[int, ...]) -> None:
        self._content = content
        self._painter = Painter(content.chemistry, shape)
        width, height = self._painter.size
        tall = max(height, _LEAST_HEIGHT)
        self.beaker_corner = (_MARGIN, _MARGIN + (tall - height) // 2)
        self._left = width + 2 * _MARGIN + 14
        self._right = self._left + _PANEL_WIDTH - 28
        self._blank = Image.new("RGB", (self._right + 30, tall + 2 * _MARGIN), ROOM)
        self._draw_furniture()

    def beaker(self, cells: Cells, beat: int) -> Image.Image:
        frame = self._blank.copy()
        frame.paste(self._painter.draw(cells, beat), self.beaker_corner)
        return frame

    def mark(self, frame: Image.Image, news: Sequence[tuple[FamilyRecord, float]]) -> None:
        """Names each new family where it began. Its age runs from 0 to 1."""
        pen, (left, top), scale = ImageDraw.Draw(frame), self.beaker_corner, self._painter.scale
        taken: list[tuple[float, float]] = []
        for entry, age in news:
            colour = self._content.chemistry.family(entry.family).colour
            x, y = left + (entry.x + 0.5) * scale, top + (entry.y + 0.5) * scale
            if age < 0.3:
                reach = 10 + 110 * age
                pen.ellipse((x - reach, y - reach, x + reach, y + reach), outline=colour, width=round(4 - 10 * age))
            x, y = min(max(x, left + 48), left + self._painter.size[0] - 48), max(y - 34 - 22 * age, 16)
            while any(abs(x - other_x) < 96 and abs(y - other_y) < 22 for other_x, other_y in taken):
                y += 22
            taken.append((x, y))
            _write(frame, (x, y), name_of("family", entry.family), 19, colour, "m", outline=3)

    def tally(self, frame: Image.Image, depth: int, steps: Sequence[TallyStep], score: Score | None) -> None:
        left, right, pen = self._left, self._right, ImageDraw.Draw(frame)
        _write(frame, (right, 66), f"×{depth}", 54, CHAIN_COLOURS[min(max(depth - 1, 0), len(CHAIN_COLOURS) - 1)], "r")
        chips, mult = (steps[-1].chips, steps[-1].mult) if steps else (0, Score.of(self._content.rules.stats.base_mult))
        _write(frame, (left + 46, 138), str(Score.of(chips)), 26, TEXT, "m", 84)
        _write(frame, (right - 46, 138), str(mult), 26, TEXT, "m", 84)
        for row, step in enumerate(steps[-_ROWS:]):
            y, source = 188 + row * _ROW_HEIGHT, step.source
            colour = self._content.chemistry.family(source.id).colour if source.kind == "family" else BRASS
            name = name_of(source.kind, source.id)
            sign = "×" if step.kind == "xmult" else "−" if step.amount < 0 else "+"
            pen.rectangle((left, y - 4, left + 7, y + 3), colour)
            _write(frame, (left + 15, y), f"{name} ×{step.count}" if step.count else name, 15, colour, "l", 140)
            ink = CHIPS if step.kind == "chips" else MULT
            _write(frame, (right, y), f"{sign}{Score.of(abs(step.amount))}", 15, ink, "r", 52)
        if score is not None:
            _write(frame, ((left + right) / 2, 458), str(score), 48, BRASS, "m", right - left)

    def _draw_furniture(self) -> None:
        """Shapes are drawn at twice the size and reduced, which smooths their curves."""
        large = self._blank.resize((2 * self._blank.width, 2 * self._blank.height))
        pen = ImageDraw.Draw(large)

        def box(corners: tuple[int, int, int, int], radius: int, fill: str, edge: str | None = None) -> None:
            pen.rounded_rectangle([2 * corner for corner in corners], 2 * radius, fill, edge, 4)

        (x, y), (width, height), left, right = self.beaker_corner, self._painter.size, self._left, self._right
        box((x - 9, y - 12, x + width + 8, y + height + 8), 14, EDGE, GLASS)
        box((x - 2, y - 14, x + width + 1, y + height + 1), 2, self._content.chemistry.materials[0].colour, GLASS)
        box((x, y - 16, x + width - 1, y + 2), 0, ROOM)
        for lip in (x - 16, x + width):
            box((lip, y - 15, lip + 15, y - 8), 3, GLASS)
        box((left - 14, 16, right + 14, self._blank.height - 16), 12, PANEL, EDGE)
        box((left, 114, left + 92, 162), 9, CHIPS_BOX)
        box((right - 92, 114, right, 162), 9, MULT_BOX)
        self._blank = large.reduce(2)
        _write(self._blank, (left, 68), name_of("rule", "depth"), 20, DIM, "l", 90)
        _write(self._blank, ((left + right) / 2, 138), "×", 20, DIM, "m")
        _write(self._blank, ((left + right) / 2, self._blank.height - 44), text("Pour Decisions"), 20, TEXT, "m", 200)


def _write(
    frame: Image.Image,
    at: tuple[float, float],
    words: str,
    size: int,
    colour: str,
    side: str,
    room: int = 1000,
    outline: int = 0,
) -> None:
    """`at` is the middle of the words' left (l) or right (r) end, or their centre (m). They shrink to fit `room`."""
    stamp = _stamp(words, size, colour, room, outline)
    x = at[0] - stamp.width * {"l": 0, "m": 0.5, "r": 1}[side]
    frame.paste(stamp, (round(x), round(at[1] - stamp.height / 2)), stamp)


@lru_cache(maxsize=128)
def _stamp(words: str, size: int, colour: str, room: int, outline: int) -> Image.Image:
    while size > 8 and _font(size).getlength(words) > room:
        size -= 1
    stamp = Image.new("RGBA", (round(_font(size).getlength(words)) + 2 * outline + 1, 2 * size))
    pen = ImageDraw.Draw(stamp)
    pen.text((outline, size - size // 12), words, colour, _font(size), "lm", stroke_width=outline, stroke_fill=ROOM)
    return stamp


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(project_root() / "assets/fonts" / f"Mplus2-{'Black' if size > 18 else 'Bold'}.otf", size)
