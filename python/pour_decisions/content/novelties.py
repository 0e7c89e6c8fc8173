"""What each ante brings that the one before it did not have."""

from collections.abc import Iterable
from typing import NamedTuple

from pour_decisions.content.lab_content import LabContent


class Novelty(NamedTuple):
    kind: str
    id: str


def novelties(content: LabContent, ante: int, locked: Iterable[str] = ()) -> list[Novelty]:
    """Rarities, vial materials, layout pieces and bosses that first appear in `ante`."""
    return [
        *(Novelty("rarity", band.id) for band in content.rules.shop.rarities if band.ante == ante),
        *(Novelty("material", vial.id) for vial in content.open_vials(locked) if vial.ante == ante),
        *(Novelty("piece", piece.id) for piece in content.layouts.pieces if piece.ante == ante),
        *(Novelty("boss", boss.id) for boss in content.bosses.values() if boss.ante == ante),
    ]
