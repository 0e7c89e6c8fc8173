"""Turns the Lab's vials, objects and tallies into the faces that cards and tooltips show."""

from collections.abc import Collection

from nodes.support import palette
from nodes.support.describe import (
    family_glyph,
    family_partner,
    material_face,
    material_partner,
    material_partners,
)
from nodes.support.faces import CatalystFace, Glyph, Partner, Tip, VialFace
from pour_decisions.content.affinities import Affinity, affinities
from pour_decisions.content.chemistry import Chemistry
from pour_decisions.content.descriptions import effect_text
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.text import name_of, phrase, text
from pour_decisions.core.score import Score
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.live_values import LiveValue, live_value
from pour_decisions.lab.state import Source, TallyStep, Vial

_RULE_ICONS = {"variety": "ui/variety", "depth": "ui/chain", "unused_pours": "ui/pour", "reward": "ui/trophy"}
_KIND_COLOURS = {"chips": palette.CHIPS, "mult": palette.MULT, "xmult": palette.MULT, "money": palette.MONEY}
_KINDS_THAT_REACT = ("catalyst", "modifier", "mod")
_TOPICS = {
    "chain": (phrase("Chains"), "ui/chain"),
    "variety": (phrase("Different reactions"), "ui/variety"),
    "money": (phrase("Money"), "ui/coin"),
    "swaps": (phrase("Swaps"), "ui/swap"),
    "pours": (phrase("Pours"), "ui/pour"),
    "aim": (phrase("Your aim"), "ui/target"),
    "vials": (phrase("Your vials"), "ui/deck"),
    "beaker": (phrase("The beaker"), "ui/flask"),
    "catalysts": (phrase("Other catalysts"), "ui/star"),
    "bosses": (phrase("Bosses"), "ui/boss"),
    "anything": (phrase("Any reaction"), "ui/chips"),
}
# A vial of this amount is drawn half full.
_HALF_FULL = 130


def source_glyph(content: LabContent, source: Source) -> Glyph:
    match source.kind:
        case "family":
            return family_glyph(content.chemistry, source.id)
        case "rule":
            return Glyph(_RULE_ICONS.get(source.id, "ui/coin"), palette.DIM)
        case "boss":
            return Glyph(f"boss/{source.id}", palette.MULT)
        case "stake":
            return Glyph(f"stake/{source.id}", palette.MULT)
    archetype = content.collection(source.kind)[source.id].archetype
    return Glyph(f"{source.kind}/{source.id}", palette.ARCHETYPES.get(archetype, palette.MONEY))


def amount_text(kind: str, amount: float) -> str:
    """+12, −3, ×1.5 or +$2."""
    size = Score.of(abs(amount))
    return f"×{size}" if kind == "xmult" else f"{'−' if amount < 0 else '+'}{'$' * (kind == 'money')}{size}"


def step_text(kind: str, amount: float) -> str:
    """A tally's amount. Mult is named, so that it is not told from chips by colour alone."""
    words = amount_text(kind, amount)
    return words if kind == "chips" else text("{amount} mult", amount=words)


def kind_colour(kind: str) -> str:
    return _KIND_COLOURS.get(kind, palette.DIM)


def tally_line(
    content: LabContent, source: Source, kind: str, amount: float, count: int
) -> tuple[Glyph, str, str, str]:
    """The arguments of `GlyphRow.present` for one line of a tally."""
    name = name_of(source.kind, source.id)
    words = f"{name} ×{count}" if count else name
    return source_glyph(content, source), words, step_text(kind, amount), kind_colour(kind)


def step_line(content: LabContent, step: TallyStep) -> tuple[Glyph, str, str, str]:
    return tally_line(content, step.source, step.kind, step.amount, step.count)


def vial_face(game: LabGame, vial: Vial, at_hand: Collection[str] | None = None) -> VialFace:
    """Given the materials `at_hand` in the beaker, the families that it cannot make with them are dimmed."""
    material = material_face(game.chemistry.material(vial.material))
    others = material_partners(game.chemistry, vial.material, at_hand)
    icons: dict[str, Glyph] = {}
    for other in others:
        if other.glyph is not None:
            icons.setdefault(other.glyph.icon, other.glyph if other.present else Glyph(other.glyph.icon, palette.UNLIT))

    badge, body = None, ""
    if vial.modifier:
        badge = source_glyph(game.content, Source("modifier", vial.modifier))
        effect = effect_text(game.content, "modifier", vial.modifier)
        body = text("{name}: {effect}", name=name_of("modifier", vial.modifier), effect=effect)
    note = "" if all(other.present for other in others) else text("Dimmed: none in this beaker.")
    cells = text("{amount} cells", amount=vial.amount)
    tip = Tip(material.name, palette.TEXT, cells, body, (), note, others, f"vial.{vial.material}")
    fill = 0.1 + 0.85 * vial.amount / (vial.amount + _HALF_FULL)
    families = tuple(icons.values())
    return VialFace(
        material.name, material.colour, material.pattern, vial.amount, fill, families, badge, tip, material.id
    )


def object_face(content: LabContent, kind: str, object_id: str) -> CatalystFace:
    """A catalyst, upgrade, modifier, mod, deck or boss that nobody owns."""
    name, effect = name_of(kind, object_id), effect_text(content, kind, object_id)
    glyph = source_glyph(content, Source(kind, object_id))
    thing = content.collection(kind)[object_id]
    rarity = getattr(thing, "rarity", None)
    edge = palette.RARITY[rarity] if rarity else glyph.colour
    found = affinities(content.chemistry, thing) if kind in _KINDS_THAT_REACT else []
    others = tuple(_partner(content.chemistry, affinity) for affinity in found)
    caption = name_of("rarity", rarity) if rarity else ""
    tip = Tip(name, glyph.colour, caption, effect, partners=others, subject=f"{kind}.{object_id}")
    return CatalystFace(name, effect, glyph, edge, tip)


def boss_face(content: LabContent, boss_id: str) -> CatalystFace:
    return object_face(content, "boss", boss_id)


def catalyst_face(game: LabGame, slot: int) -> CatalystFace:
    """An owned catalyst, with its live value."""
    face = object_face(game.content, "catalyst", game.state.catalysts[slot].id)
    live = live_value(game.content, game.state, slot)
    glyph, edge = face.glyph, face.edge
    if live.kind == "muted":
        glyph, edge = Glyph(glyph.icon, palette.UNLIT), palette.UNLIT
    return CatalystFace(face.name, face.effect, glyph, edge, face.tip, _live_text(live), kind_colour(live.kind))


def round_name(game: LabGame) -> str:
    return name_of("round", game.outlook().kind.id)


def ante_name(game: LabGame) -> str:
    last = len(game.content.rules.antes)
    if game.ante > last:
        return text("Endless {ante}", ante=game.ante)
    return text("Experiment {ante} of {last}", ante=game.ante, last=last)


def _partner(chemistry: Chemistry, affinity: Affinity) -> Partner:
    match affinity.kind:
        case "material":
            return material_partner(chemistry, affinity.id)
        case "family":
            return family_partner(chemistry, affinity.id)
    words, picture = _TOPICS[affinity.id]
    return Partner(text(words), glyph=Glyph(picture))


def _live_text(live: LiveValue) -> str:
    match live.kind:
        case "muted":
            return text("Off")
        case "passive":
            return text("On")
        case "fired":
            return text("Used {times}", times=int(live.amount))
    amount = amount_text(live.kind, live.amount)
    if not live.every:
        return amount
    if live.kind == "xmult":
        return "+" + amount
    return text("{amount} each", amount=amount) if live.every == 1 else f"{amount}/{live.every}"
