"""What the bar's slots and the squads' chips show, as plain values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from nodes.support import palette
from nodes.support.describe import material_face, material_partners
from nodes.support.faces import Glyph, Tip, VialFace
from pour_decisions.content.text import name_of, phrase, text
from pour_decisions.shrine.content import LOWER, RAISE, SHRINE, TOOLS, TRAP

if TYPE_CHECKING:
    from pour_decisions.shrine.battle.battle import Battle
    from pour_decisions.shrine.game import ShrineGame

SEAL = "seal"
# How many slots have a number key.
KEYED = 9
_SHORT_NAMES = {RAISE: phrase("Raise"), LOWER: phrase("Dig"), SHRINE: phrase("Shrine"), TRAP: phrase("Trap")}


@dataclass(frozen=True)
class SlotFace:
    id: str
    name: str
    amount: str
    tip: Tip
    usable: bool
    icon: str = ""
    vial: VialFace | None = None


@dataclass(frozen=True)
class SquadFace:
    glyph: Glyph
    alive: int
    auto: bool
    tip: Tip


def tool_faces(game: ShrineGame) -> list[SlotFace]:
    """Traps are left out until a skill allows them; a tool that a round will bring is shown locked."""
    tools = [tool for tool in TOOLS if tool != TRAP or not game.lock("tool", tool)]
    seals, name = game.state.seals, text("Seal")
    tip = Tip(name, body=text("Removes a nest, and a town grows there. Its enemies move to its neighbours."))
    seal = SlotFace(SEAL, name, f"×{seals}", tip, seals > 0, "shrine_ui/seal")
    return [*(_tool_face(game, tool) for tool in tools), seal]


def vial_faces(battle: Battle) -> list[SlotFace]:
    chemistry, faces = battle.content.chemistry, []
    carried = [battle.content.vials[vial].material for vial in battle.vials]
    for (vial, left), material in zip(battle.vials.items(), carried, strict=True):
        look = material_face(chemistry.material(material))
        others = material_partners(chemistry, material, (*carried, battle.content.ground.spring))
        at_hand, use = tuple(each for each in others if each.present), text(f"shrine_vial.{vial}.effect")
        tip = Tip(look.name, kind=text("Refilled each round"), body=use, partners=at_hand)
        tube = VialFace(look.name, look.colour, look.pattern, left, 0.75 * bool(left), (), None, tip, material)
        faces.append(SlotFace(vial, look.name, f"×{left}", tip, left > 0, vial=tube))
    return faces


def squad_face(game: ShrineGame, troop: str, alive: int, *, auto: bool, percent: int) -> SquadFace:
    glyph = Glyph(f"shrine_troop/{troop}", game.content.battle.troops[troop].colour)
    conduct = text("Falls back when its building is down to {percent}%.", percent=percent)
    body = conduct if auto else text("Holds its post until you move it.")
    tip = Tip(name_of("troop", troop), glyph.colour, body=body, note=text("Choose it, and then its new post."))
    return SquadFace(glyph, alive, auto, tip)


def _tool_face(game: ShrineGame, tool: str) -> SlotFace:
    name, price, lock = name_of("tool", tool), game.price(tool), game.lock("tool", tool)
    rows = [(Glyph("shrine_ui/labour", palette.MONEY), text("Labour: {amount}", amount=price))] * bool(price)
    if tool in game.content.buildings and tool != TRAP:
        rows.append((Glyph("shrine_ui/health", palette.MULT), text("Health: {amount}", amount=game.full_health(tool))))
    tip = Tip(name, body=text(f"tool.{tool}.effect"), rows=tuple(rows), note=lock or "")
    amount = str(price) if price and not lock else " "
    short = text(_SHORT_NAMES[tool]) if tool in _SHORT_NAMES else name
    return SlotFace(tool, short, amount, tip, not lock, "ui/lock" if lock else f"shrine_ui/{tool}")
