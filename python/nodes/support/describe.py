"""Turns materials and reactions into the faces that cards and tooltips show, in any mode."""

from collections.abc import Collection

import numpy as np

from nodes.support.faces import Glyph, MaterialFace, Partner, Tip
from nodes.support.looks import pattern_of
from pour_decisions.content.affinities import partners, product
from pour_decisions.content.chemistry import Chemistry, Material, Reaction
from pour_decisions.content.text import name_of, text
from pour_decisions.sand.grid import Cells


def family_glyph(chemistry: Chemistry, family: str) -> Glyph:
    return Glyph(f"family/{family}", chemistry.family(family).colour)


def material_face(material: Material) -> MaterialFace:
    return MaterialFace(material.id, name_of("material", material.id), material.colour, pattern_of(material))


def material_partner(chemistry: Chemistry, material: str, family: str | None = None, present: bool = True) -> Partner:
    face = material_face(chemistry.material(material))
    return Partner(face.name, face, family_glyph(chemistry, family) if family else None, present)


def material_partners(chemistry: Chemistry, material: str, at_hand: Collection[str] | None) -> tuple[Partner, ...]:
    """What it reacts with. Those `at_hand` come first, and the rest are dimmed."""
    found = (
        material_partner(chemistry, other, family, at_hand is None or other in at_hand)
        for other, family in partners(chemistry, material).items()
    )
    return tuple(sorted(found, key=lambda partner: not partner.present))


def materials_in(chemistry: Chemistry, cells: Cells) -> set[str]:
    counts = np.bincount(cells.ravel()).tolist()
    return {material.id for material, count in zip(chemistry.materials, counts, strict=False) if count}


def material_tip(chemistry: Chemistry, material: str, cells: Cells) -> Tip:
    others = material_partners(chemistry, material, None)
    amount = text("{amount} cells", amount=int((cells == chemistry.material_index[material]).sum()))
    return Tip(name_of("material", material), kind=amount, partners=others, subject=f"material.{material}")


def family_partner(chemistry: Chemistry, family: str) -> Partner:
    return Partner(name_of("family", family), glyph=family_glyph(chemistry, family))


def recipe(chemistry: Chemistry, reaction: Reaction) -> list[Partner | str]:
    """For a PictureRow. A reaction that leaves nothing new ends on its family's icon."""
    made, inputs = product(chemistry, reaction), (reaction.a, reaction.b)
    is_news = made is not None and made not in inputs
    result = material_partner(chemistry, made) if made and is_news else family_partner(chemistry, reaction.family)
    return [material_partner(chemistry, inputs[0]), "+", material_partner(chemistry, inputs[1]), "=", result]
