"""Writes a beaker scene as the text that `load_scene` reads."""

import string

import numpy as np

from pour_decisions.content.chemistry import Chemistry
from pour_decisions.sand.pour import DEFAULT_WIDTH, Stream
from pour_decisions.sand.scene import Scene
from pour_decisions.sand.strokes import Stroke

_USUAL_SYMBOLS = {"air": ".", "wall": "#", "water": "~"}
_SPARE_SYMBOLS = string.ascii_letters + string.digits + "+*"


def scene_text(scene: Scene, chemistry: Chemistry) -> str:
    names = [material.id for material in chemistry.materials]
    symbols: dict[int, str] = {}
    for index in np.unique(scene.cells).tolist():
        name = names[index]
        choices = _USUAL_SYMBOLS.get(name, "") + name[0] + name[0].upper() + name.replace("_", "") + _SPARE_SYMBOLS
        symbols[index] = next(symbol for symbol in choices if symbol not in symbols.values())
    lines = ["version: 1", "legend:", *(f'  "{symbol}": {names[index]}' for index, symbol in symbols.items())]
    lines += ["grid: |", *("  " + row.tobytes().decode("latin-1").translate(symbols) for row in scene.cells)]
    if scene.pours:
        lines += ["pours:", *(_pour_line(pour, names) for pour in scene.pours)]
    if scene.strokes:
        lines += ["strokes:", *(_stroke_line(stroke, names) for stroke in scene.strokes)]
    if scene.max_ticks is not None:
        lines.append(f"max_ticks: {scene.max_ticks}")
    return "\n".join(lines) + "\n"


def _pour_line(pour: Stream, names: list[str]) -> str:
    width = "" if pour.width == DEFAULT_WIDTH else f", width: {pour.width}"
    return f"  - {{material: {names[pour.material]}, amount: {pour.amount}, x: {pour.x}, angle: {pour.angle}{width}}}"


def _stroke_line(stroke: Stroke, names: list[str]) -> str:
    end = "" if stroke.end == stroke.start else f", to: {list(stroke.end)}"
    place = f"at: {list(stroke.start)}{end}, size: {stroke.size}"
    return f"  - {{tick: {stroke.tick}, material: {names[stroke.material]}, {place}}}"
