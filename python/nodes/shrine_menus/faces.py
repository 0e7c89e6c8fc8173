"""The icon, colour and words of each thing in the Shrine, as plain values."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from nodes.support import palette
from nodes.support.faces import Glyph, Tip
from pour_decisions.content.text import name_of, text
from pour_decisions.shrine.content import SHRINE, ShrineContent
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.timeline import Milestone

POINTS = Glyph("shrine_ui/points", "#ff9ec4")
SPIRIT = Glyph("shrine_ui/spirit", "#8fe8ff")
LABOUR = Glyph("shrine_ui/labour", palette.MONEY)
HOME = Glyph("shrine_ui/shrine", "#ff7a5c")
KILLS = Glyph("shrine_ui/kills", palette.TEXT)
RUIN = Glyph("shrine_ui/ruin", palette.MULT)
RESIDENTS = Glyph("shrine_ui/residents", palette.GOOD)
MAIDEN = Glyph("shrine_ui/maiden", "#ff7a5c")
WEAKENING = Glyph("shrine_ui/weaken", palette.GOOD)
SEAL = Glyph("shrine_ui/seal", palette.MONEY)
NEST = Glyph("shrine_ui/nest", "#c792ff")
VICTORY = Glyph("ui/trophy", palette.MONEY)
HEALTH = Glyph("shrine_ui/health", palette.MULT)
DAMAGE = Glyph("shrine_ui/fight", palette.MONEY)
RANGE = Glyph("shrine_ui/range", palette.CHIPS)
SPEED = Glyph("shrine_ui/speed", palette.GOOD)
ARROWS = {"north": "↑", "east": "→", "south": "↓", "west": "←"}

_SCHOOLS = {"support": "#5fd9a5", "melee": "#ff7a6d", "area": "#c792ff", "sniper": "#6dc4ff", "builder": "#e0b060"}
_BOONS = {
    "spirit": SPIRIT.colour,
    "building_health": "#b9c6e0",
    "shrine_health": HOME.colour,
    "troop_power": "#c792ff",
    "maiden_power": "#ff8fb0",
    "vials": palette.CHIPS,
    "houses": RESIDENTS.colour,
}


@dataclass(frozen=True)
class Token:
    """What a chip shows."""

    glyph: Glyph
    label: str
    tip: Tip


@dataclass(frozen=True)
class Fact:
    """What a line shows."""

    glyph: Glyph
    title: str
    body: str = ""


def enemy_glyph(content: ShrineContent, enemy: str) -> Glyph:
    return Glyph(f"shrine_enemy/{enemy}", content.battle.enemies[enemy].colour)


def enemy_tip(content: ShrineContent, enemy: str, health_percent: int = 100, attack_percent: int = 100) -> Tip:
    kind = content.battle.enemies[enemy]
    rows = (
        (HEALTH, text("Health {amount}", amount=f"{max(kind.health * health_percent // 100, 1):,}")),
        (DAMAGE, text("Damage {amount} a second", amount=f"{kind.damage * attack_percent / 100 / kind.reload:.0f}")),
        (SPEED, text("Speed {tiles} tiles a second", tiles=f"{kind.speed:g}")),
    )
    return Tip(name_of("enemy", enemy), kind.colour, body=text(f"enemy.{enemy}.effect"), rows=rows)


def enemy_tokens(
    content: ShrineContent, counts: Mapping[str, int], health_percent: int = 100, attack_percent: int = 100
) -> list[Token]:
    return [
        Token(
            enemy_glyph(content, enemy), f"{counts[enemy]:,}", enemy_tip(content, enemy, health_percent, attack_percent)
        )
        for enemy in content.battle.enemies
        if counts.get(enemy)
    ]


def troop_glyph(content: ShrineContent, troop: str) -> Glyph:
    return Glyph(f"shrine_troop/{troop}", content.battle.troops[troop].colour)


def troop_figures(content: ShrineContent, troop: str) -> tuple[str, str, str]:
    """One soldier's health, damage a second and range."""
    kind = content.battle.troops[troop]
    return str(kind.health), f"{kind.damage / kind.reload:.0f}", f"{kind.range:g}"


def troop_tip(content: ShrineContent, troop: str) -> Tip:
    health, damage, reach = troop_figures(content, troop)
    rows = (
        (HEALTH, text("Health {amount}", amount=health)),
        (DAMAGE, text("Damage {amount} a second", amount=damage)),
        (RANGE, text("Range {tiles} tiles", tiles=reach)),
    )
    tint = content.battle.troops[troop].colour
    return Tip(
        name_of("troop", troop), tint, text("Each soldier, before upgrades"), text(f"troop.{troop}.effect"), rows
    )


def school_glyph(school: str) -> Glyph:
    return Glyph(f"shrine_school/{school}", _SCHOOLS.get(school, palette.TEXT))


def skill_glyph(content: ShrineContent, skill: str) -> Glyph:
    return Glyph(f"shrine_skill/{skill}", school_glyph(content.battle.skills[skill].school).colour)


def skill_tip(content: ShrineContent, skill: str) -> Tip:
    school = name_of("school", content.battle.skills[skill].school)
    return Tip(name_of("skill", skill), skill_glyph(content, skill).colour, school, content.battle.skill_effect(skill))


def skill_tokens(content: ShrineContent, skills: Iterable[str]) -> list[Token]:
    return [Token(skill_glyph(content, skill), "", skill_tip(content, skill)) for skill in skills]


def upgrade_glyph(content: ShrineContent, upgrade: str) -> Glyph:
    return Glyph(f"shrine_upgrade/{upgrade}", _BOONS.get(content.upgrades[upgrade].boon, palette.MONEY))


def reaction_tokens(content: ShrineContent, counts: Mapping[str, int]) -> list[Token]:
    """One for each family, the busiest first. Its tip has that family's reactions."""
    chemistry = content.battle.chemistry
    families: dict[str, Counter[str]] = {}
    for reaction in chemistry.reactions:
        if count := counts.get(reaction.id):
            pair = " + ".join(name_of("material", material) for material in (reaction.a, reaction.b))
            families.setdefault(reaction.family, Counter())[pair] += count
    tokens = []
    for family, pairs in sorted(families.items(), key=lambda item: -item[1].total()):
        glyph, name = Glyph(f"family/{family}", chemistry.family(family).colour), name_of("family", family)
        body = "\n".join(f"{pair} ×{count:,}" for pair, count in pairs.most_common())
        tokens.append(Token(glyph, f"{name} {pairs.total():,}", Tip(name, glyph.colour, body=body)))
    return tokens


def milestone_fact(content: ShrineContent, milestone: Milestone) -> Fact:
    name, title = milestone.id, milestone.announcement(content)
    match milestone.kind:
        case "tool":
            return Fact(Glyph(f"shrine_ui/{name}", palette.MONEY), title, text(f"tool.{name}.effect"))
        case "troop":
            return Fact(troop_glyph(content, name), title, text(f"troop.{name}.effect"))
        case "vial":
            material = content.battle.chemistry.material(content.battle.vials[name].material)
            return Fact(Glyph("shrine_ui/vial", _legible(material.colour)), title, text(f"shrine_vial.{name}.effect"))
        case "enemy":
            return Fact(enemy_glyph(content, name), title, text(f"enemy.{name}.effect"))
        case "seal":
            return Fact(
                SEAL, title, text("It closes a nest, whose enemies move to its neighbours. A town grows there.")
            )
        case "nest":
            return Fact(NEST, title, text("Look where it lies before you build."))
        case "victory":
            return Fact(VICTORY, title, text("Or play on for glory: later rounds earn no points."))


def direction_name(direction: str) -> str:
    return f"{ARROWS[direction]} {name_of('direction', direction)}"


def weakening_name(content: ShrineContent, level: int) -> str:
    lost = 100 - content.rules.weakening[level].health
    return f"-{lost}%" if level else text("Full")


def shrine_percent(game: ShrineGame) -> int:
    """What is left of the shrine, rounded up so that one which stands never reads 0."""
    full, state = game.full_health(SHRINE), game.state
    left = full - state.shrine.damage
    if state.battle:
        left = int(state.battle.buildings["health"][state.buildings.index(state.shrine)])
    return max(-(-100 * left // full), 0)


def _legible(code: str) -> str:
    """Oil and gunpowder are too dark to show on a panel."""
    channels = bytes.fromhex(code.removeprefix("#"))
    lift = max(190 - max(channels), 0)
    return "#" + bytes(channel + lift for channel in channels).hex()
