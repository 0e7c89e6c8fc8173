import re
from collections import Counter

from pour_decisions.circuit.content.elements import ELEMENTS, NEUTRAL
from pour_decisions.circuit.content.loading import load_content
from pour_decisions.circuit.content.maps import SPECIAL_TILES
from pour_decisions.core.paths import project_root


def icons(kind):
    return {path.stem: path for path in (project_root() / "assets" / "icons" / kind).glob("*.svg")}


def test_every_card_has_an_icon_and_every_icon_a_card():
    assert set(icons("card")) == set(load_content().cards)


def test_every_element_stone_and_tile_has_an_icon():
    assert {*ELEMENTS, NEUTRAL, *(f"stone_{element}" for element in ELEMENTS)} <= set(icons("element"))
    assert {*SPECIAL_TILES, "checkpoint"} <= set(icons("circuit"))


def test_nothing_in_the_circuit_shares_a_drawing():
    paths = [path for kind in ("card", "circuit", "element") for path in icons(kind).values()]
    drawings = {path: tuple(re.findall(r' d="([^"]+)"', path.read_text(encoding="utf-8"))) for path in paths}
    uses = Counter(drawings.values())
    assert [path.name for path, drawing in drawings.items() if not drawing or uses[drawing] > 1] == []
