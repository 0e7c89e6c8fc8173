"""Finds, in the engine, text that does not fit, missed the catalogue, lacks a glyph or breaks badly."""

import re
from itertools import combinations, pairwise

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.ScrollContainer import ScrollContainer

from nodes.support.engine import children, xy
from nodes.support.prompts import PROMPTS
from pour_decisions.content.pseudo_locale import PSEUDO_LANGUAGE
from pour_decisions.content.text import language, languages, text_in
from pour_decisions.storage.folder import player_folder
from pour_decisions.storage.settings_controls import BUTTONS, KEYS, Device

SMALLEST_FONT = 13
SLACK = 3
NEVER_STARTS_A_LINE = "、。，．）」』！？：・ーぁぃぅぇぉっゃゅょァィゥェォッャュョ%"  # noqa: RUF001
NEVER_ENDS_A_LINE = "（「『$+×"  # noqa: RUF001
# Shortened on purpose, with the whole in a tooltip or on the clipboard.
MAY_BE_CUT = re.compile(r"/Rack/|/Seed$|/CardEffect$")
# Badges that sit on their card's edge.
MAY_OVERHANG = re.compile(r"/(Price|Key|Cap|Badge)(/|$)")
# The logo is a picture made of letters.
NOT_PROSE = re.compile(r"/Logo/")


def shown(root, path=""):
    """Each control in view, with its path and its ancestors."""
    stack = [(root, f"{path}/{root.get_name()}", ())]
    while stack:
        control, here, above = stack.pop()
        if control.is_visible() and control.get_modulate().a > 0.01:
            yield control, here, above
            stack += [(below, f"{here}/{below.get_name()}", (*above, control)) for below in children(control, Control)]


def box(control):
    rect = control.get_global_rect()
    (x, y), (width, height) = xy(rect.position), xy(rect.size)
    return x, y, x + width, y + height


def words_of(control):
    if isinstance(control, LineEdit):
        return control.get_placeholder()
    return control.get_text() if isinstance(control, Label | Button) else ""


def text_faults(root):
    worded = [entry for entry in shown(root) if words_of(entry[0]).strip() and not NOT_PROSE.search(entry[1])]
    window = (0, 0, *xy(root.get_viewport_rect().size))
    placed = []
    for control, path, above in worded:
        words = words_of(control)
        yield from (f"{fault}: {path} {words!r}" for fault in _own_faults(control, path, words))
        if MAY_OVERHANG.search(path) or not in_view(control, above):
            continue
        ink = box(control)
        frames = [box(frame) for frame in above if isinstance(frame, PanelContainer | Button)]
        if not all(_inside(ink, frame) for frame in (window, *frames)):
            yield f"outside its box: {path} {words!r}"
        placed.append((path, ink))
    for (path, ink), (other_path, other) in combinations(placed, 2):
        if _overlap(ink, other) and not other_path.startswith(f"{path}/"):
            yield f"overlapping: {path} and {other_path}"


def _own_faults(control, path, words):
    font, size = control.get_theme_font("font"), control.get_theme_font_size("font_size")
    if size < SMALLEST_FONT:
        yield "too small"
    if not MAY_BE_CUT.search(path) and _is_cut(control, words, font, size):
        yield "cut short"
    if lacking := [letter for letter in set(words) if letter > "~" and not font.has_char(ord(letter))]:
        yield f"no glyph for {lacking}"
    if language() == PSEUDO_LANGUAGE and (plain := _plain_words(words)):
        yield f"outside the catalogue {plain}"
    if language() == "ja" and isinstance(control, Label) and control.get_line_count() > 1:
        yield from _bad_breaks(control, words)


def _is_cut(control, words, font, size):
    if isinstance(control, Label) and control.get_autowrap_mode():
        return control.get_visible_line_count() < control.get_line_count()
    if isinstance(control, Button) and control.get_autowrap_mode():
        return False
    words = words.upper() if isinstance(control, Label) and control.is_uppercase() else words
    room = control.get_size().x - control.get_theme_stylebox("normal").get_minimum_size().x
    if isinstance(control, LineEdit):
        room -= control.get_right_icon().get_width()
    return max(font.get_string_size(line, 0, -1, size).x for line in words.splitlines()) > room + 1


def _plain_words(words):
    """What is printed on keys, a language's own name and a path are the same in every language."""
    caps = [PROMPTS.name_of(Device.KEYS, key) for key in (*KEYS, "escape", "shift")]
    caps += [PROMPTS.name_of(Device.PAD, button) for button in BUTTONS]
    same = set(re.findall("[A-Za-z]+", " ".join([*caps, *(text_in(code, "language.name") for code in languages())])))
    prose = re.sub(re.escape(str(player_folder())) + r"\S*", "", words)
    return [word for word in re.findall("[A-Za-z]{2,}", prose) if word not in same]


def _bad_breaks(label, words):
    tops = [(letter, label.get_character_bounds(index)) for index, letter in enumerate(words)]
    tops = [(letter, bounds.position.y) for letter, bounds in tops if bounds.size.x > 0 and letter != " "]
    for (last, top), (first, next_top) in pairwise(tops):
        splits_a_number = last in "0123456789." and first in "0123456789."
        if next_top > top and (first in NEVER_STARTS_A_LINE or last in NEVER_ENDS_A_LINE or splits_a_number):
            yield f"a line breaks between {last} and {first}"


def in_view(control, above):
    """A list may scroll its rows out of sight, but only upwards and downwards."""
    _, top, _, bottom = box(control)
    lists = [box(frame) for frame in above if isinstance(frame, ScrollContainer)]
    return all(top >= frame[1] - SLACK and bottom <= frame[3] + SLACK for frame in lists)


def _inside(inner, outer):
    return all(inner[side] >= outer[side] - SLACK and inner[side + 2] <= outer[side + 2] + SLACK for side in (0, 1))


def _overlap(first, second):
    return all(min(first[side + 2], second[side + 2]) - max(first[side], second[side]) > SLACK for side in (0, 1))
