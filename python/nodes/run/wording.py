"""Faces and phrases that several screens of a run share."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from nodes.lab.describe import object_face, vial_face
from nodes.support import palette
from nodes.support.faces import CatalystFace, Glyph, VialFace
from pour_decisions.content.descriptions import effect_text
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.text import name_of, phrase, text
from pour_decisions.lab.actions import Action
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Vial

Line = tuple[Glyph, str]

_KINDS = {
    "modifier": phrase("Vial modifier"),
    "mod": phrase("Beaker fitting"),
    "upgrade": phrase("Upgrade"),
    "pack": phrase("Vials"),
}
_PACK_COLOURS = {"elements": "#ff9a4d", "powders": "#e6cf8f", "fine": "#c792ff"}
_STAKE_COLOURS = {
    "copper": "#e08a55",
    "tin": "#b9c4c9",
    "iron": "#b0786c",
    "lead": "#8088b5",
    "mercury": "#8fe0dc",
    "silver": "#e4eaf5",
    "gold": "#ffcf4d",
    "platinum": "#d8c8ff",
}


@dataclass(frozen=True)
class OfferFace:
    thing: CatalystFace
    kind: str
    verb: str
    refusal: str | None = None
    price: int | None = None
    sold: bool = False
    vial: VialFace | None = None


def dollars(amount: int) -> str:
    return f"{'−' * (amount < 0)}${abs(amount):,}"


def listed(items: Iterable[str]) -> str:
    names = list(items)
    return reduce(lambda first, second: text("{first}, {second}", first=first, second=second), names or [""])


def refusal_of_all(game: LabGame, actions: Iterable[Action]) -> str | None:
    """None if any of the actions is allowed; otherwise why the last is not."""
    reason = None
    for action in actions:
        if (reason := game.refusal(action)) is None:
            break
    return reason


def ware_face(content: LabContent, kind: str, object_id: str) -> CatalystFace:
    if kind != "pack":
        return object_face(content, kind, object_id)
    tint = _PACK_COLOURS.get(object_id, palette.CHIPS)
    effect = effect_text(content, kind, object_id)
    return CatalystFace(name_of(kind, object_id), effect, Glyph(f"pack/{object_id}", tint), tint)


def ware_kind(content: LabContent, kind: str, object_id: str) -> str:
    if kind == "catalyst":
        return text("{rarity} catalyst", rarity=name_of("rarity", content.catalysts[object_id].rarity))
    return text(_KINDS[kind])


def vial_offer(game: LabGame, vial: Vial, refusal: str | None) -> OfferFace:
    face = vial_face(game, vial)
    owned = sum(other.material == vial.material for other in game.state.deck)
    count = text("{count} in your deck", count=owned) if owned else text("New to your deck")
    edge = face.modifier.colour if face.modifier else palette.RARITY["common"]
    effect = "\n".join(filter(None, (face.tip.body, count)))
    thing = CatalystFace(face.name, effect, Glyph("ui/flask", face.colour), edge, face.tip)
    return OfferFace(thing, face.tip.kind, text("Take"), refusal, vial=face)


def stake_name(content: LabContent, stake: int) -> str:
    return name_of("stake", list(content.stakes)[stake - 1]) if stake else text("No stake")


def stake_line(content: LabContent, stake: int) -> Line:
    """The one rule that a stake adds."""
    stake_id = list(content.stakes)[stake - 1]
    glyph = Glyph(f"stake/{stake_id}", _STAKE_COLOURS.get(stake_id, palette.MULT))
    return glyph, named(name_of("stake", stake_id), effect_text(content, "stake", stake_id))


def named(name: str, effect: str) -> str:
    return text("{name}: {effect}", name=name, effect=effect)
