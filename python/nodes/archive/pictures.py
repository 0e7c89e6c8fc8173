"""How each thing that the codex lists is drawn and named."""

from dataclasses import dataclass

from nodes.run.wording import stake_line, ware_face
from nodes.support import palette
from nodes.support.describe import family_glyph, material_face
from nodes.support.faces import Glyph, MaterialFace, Tip
from pour_decisions.content.chemistry import Reaction
from pour_decisions.content.descriptions import effect_text
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.text import name_of, text


@dataclass(frozen=True)
class Picture:
    name: str
    effect: str
    glyph: Glyph
    edge: str
    material: MaterialFace | None = None
    pair: tuple[str, ...] = ()
    """The colours of a reaction's two materials."""

    @property
    def tip(self) -> Tip:
        return Tip(self.name, self.glyph.colour, "", self.effect)


def reaction_of(content: LabContent, reaction_id: str) -> Reaction:
    return next(reaction for reaction in content.chemistry.reactions if reaction.id == reaction_id)


def picture_of(content: LabContent, kind: str, item: str) -> Picture:
    chemistry = content.chemistry
    match kind:
        case "reaction":
            reaction = reaction_of(content, item)
            glyph = family_glyph(chemistry, reaction.family)
            first, second = (material_face(chemistry.material(name)) for name in (reaction.a, reaction.b))
            return Picture(f"{first.name} + {second.name}", "", glyph, glyph.colour, pair=(first.colour, second.colour))
        case "material":
            sample = material_face(chemistry.material(item))
            return Picture(sample.name, "", Glyph("ui/unknown"), palette.EDGE, sample)
        case "unlock":
            bundle = content.unlocks[item]
            cover = ("deck", bundle.decks) if bundle.decks else ("beaker", bundle.beakers)
            glyph = picture_of(content, cover[0], cover[1][0]).glyph if cover[1] else Glyph("ui/star", palette.MONEY)
            return Picture(name_of(kind, item), text(f"unlock.{item}.effect"), glyph, glyph.colour)
        case "beaker":
            glyph = Glyph(f"beaker/{item}", palette.CHIPS)
        case "stake":
            glyph = stake_line(content, list(content.stakes).index(item) + 1)[0]
        case _:
            face = ware_face(content, kind, item)
            return Picture(face.name, face.effect, face.glyph, face.edge)
    return Picture(name_of(kind, item), effect_text(content, kind, item), glyph, glyph.colour)
