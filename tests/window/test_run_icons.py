import re
from collections import Counter

import pytest
from tests.career.kit import CONTENT, KEEPER

from pour_decisions.career.discoveries import entries
from pour_decisions.core.paths import project_root

KINDS = ("catalyst", "boss", "upgrade", "modifier", "mod", "deck", "pack", "stake", "beaker", "achievement")


def icons(kind):
    return sorted((project_root() / "assets" / "icons" / kind).glob("*.svg"))


@pytest.mark.parametrize("kind", KINDS)
def test_every_object_has_an_icon_and_every_icon_an_object(kind):
    objects = KEEPER.achievements if kind == "achievement" else entries(CONTENT, kind)
    assert {path.stem for path in icons(kind)} == set(objects)


def test_no_two_objects_share_a_drawing():
    drawings = {
        path: tuple(re.findall(r' d="([^"]+)"', path.read_text(encoding="utf-8")))
        for kind in KINDS
        for path in icons(kind)
    }
    uses = Counter(drawings.values())
    assert [path.name for path, drawing in drawings.items() if not drawing or uses[drawing] > 1] == []
