"""Turns the rules' objects into the faces that cards and tooltips show."""

from collections.abc import Collection

from nodes.support import palette
from nodes.support.faces import CatalystFace, Glyph, Tip, VialFace
from nodes.support.looks import pattern_of
from pour_decisions.content.descriptions import effect_text
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.text import name_of, text
from pour_decisions.core.score import Score
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.live_values import LiveValue, live_value
from pour_decisions.lab.state import Source, TallyStep, Vial

_RULE_ICONS = {"variety": "ui/variety", "depth": "ui/chain", "unused_pours": "ui/pour", "reward": "ui/trophy"}
_KIND_COLOURS = {"chips": palette.CHIPS, "mult": palette.MULT, "xmult": palette.MULT, "money": palette.MONEY}
# A vial of this amount is drawn half full.
_HALF_FULL = 130


def source_glyph(content: LabContent, source: Source) -> Glyph:
    match source.kind:
        case "family":
            return Glyph(f"family/{source.id}", content.chemistry.family(source.id).colour)
        case "rule":
            return Glyph(_RULE_ICONS.get(source.id, "ui/coin"), palette.DIM)
        case "boss":
            return Glyph(f"boss/{source.id}", palette.MULT)
        case "stake":
            return Glyph("ui/chips", palette.MULT)
    archetype = content.collection(source.kind)[source.id].archetype
    return Glyph(f"{source.kind}/{source.id}", palette.ARCHETYPES.get(archetype, palette.MONEY))


def amount_text(kind: str, amount: float) -> str:
    """+12, −3, ×1.5 or +$2."""
    size = Score.of(abs(amount))
    return f"×{size}" if kind == "xmult" else f"{'−' if amount < 0 else '+'}{'$' * (kind == 'money')}{size}"


def kind_colour(kind: str) -> str:
    return _KIND_COLOURS.get(kind, palette.DIM)


def tally_line(
    content: LabContent, source: Source, kind: str, amount: float, count: int
) -> tuple[Glyph, str, str, str]:
    """The arguments of `GlyphRow.present` for one line of a tally."""
    name = name_of(source.kind, source.id)
    words = f"{name} ×{count}" if count else name
    return source_glyph(content, source), words, amount_text(kind, amount), kind_colour(kind)


def step_line(content: LabContent, step: TallyStep) -> tuple[Glyph, str, str, str]:
    return tally_line(content, step.source, step.kind, step.amount, step.count)


def vial_face(game: LabGame, vial: Vial, at_hand: Collection[str] | None = None) -> VialFace:
    """Given the materials `at_hand` in the beaker, the families that it cannot make with them are dimmed."""
    chemistry = game.chemistry
    material = chemistry.material(vial.material)
    partners: dict[str, list[str]] = {}
    for reaction in chemistry.reactions_of(vial.material):
        partners.setdefault(reaction.family, []).append(reaction.b if reaction.a == vial.material else reaction.a)
    live = {family for family, others in partners.items() if at_hand is None or any(o in at_hand for o in others)}
    icons, rows = [], []
    for family in sorted(partners, key=lambda family: (family not in live, chemistry.family_index[family])):
        glyph = Glyph(f"family/{family}", chemistry.family(family).colour if family in live else palette.UNLIT)
        others = ", ".join(dict.fromkeys(name_of("material", other) for other in partners[family]))
        icons.append(glyph)
        rows.append((glyph, f"{name_of('family', family)}: {others}"))

    name = name_of("material", vial.material)
    badge, body = None, ""
    if vial.modifier:
        badge = source_glyph(game.content, Source("modifier", vial.modifier))
        body = f"{name_of('modifier', vial.modifier)}: {effect_text(game.content, 'modifier', vial.modifier)}"
    note = text("Grey: nothing in this beaker for it to react with.") if len(live) < len(partners) else ""
    tip = Tip(name, palette.TEXT, text("{amount} cells", amount=vial.amount), body, tuple(rows), note)
    fill = 0.1 + 0.85 * vial.amount / (vial.amount + _HALF_FULL)
    return VialFace(name, material.colour, pattern_of(material), vial.amount, fill, tuple(icons), badge, tip)


def object_face(content: LabContent, kind: str, object_id: str) -> CatalystFace:
    """A catalyst, upgrade, modifier, mod, deck or boss that nobody owns."""
    name, effect = name_of(kind, object_id), effect_text(content, kind, object_id)
    glyph = source_glyph(content, Source(kind, object_id))
    rarity = getattr(content.collection(kind)[object_id], "rarity", None)
    edge = palette.RARITY[rarity] if rarity else glyph.colour
    tip = Tip(name, glyph.colour, name_of("rarity", rarity) if rarity else "", effect)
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
