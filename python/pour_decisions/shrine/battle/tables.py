"""The content as the kernel's tables of integers, so that tuning never recompiles."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.battle.kernel import layout
from pour_decisions.shrine.battle.kernel.units import TICKS_PER_SECOND, TILE
from pour_decisions.shrine.battle.models import GAITS, Enemy, Surface, Troop

_CERTAIN = 1 << 16


def distance(tiles: float) -> int:
    return round(tiles * TILE)


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def speed(tiles_a_second: float) -> int:
    return round(tiles_a_second * TILE / TICKS_PER_SECOND)


def fill(row: Any, values: Mapping[str, Any], **converted: int) -> None:
    """Sets each of a record's plain fields that is named: by `converted`, or else by `values`."""
    for name, value in {**values, **converted}.items():
        if name in converted or (name in row.dtype.fields and isinstance(value, int)):
            row[name] = value


@dataclass(frozen=True)
class Tables:
    rules: NDArray[Any]
    kinds: NDArray[Any]
    troops: NDArray[Any]


@lru_cache(maxsize=8)
def tables_of(content: BattleContent) -> Tables:
    tables = Tables(
        np.zeros(1, layout.RULES),
        np.zeros(len(content.enemies), layout.KIND),
        np.zeros(len(content.troops), layout.TROOP),
    )
    rules = tables.rules[0]
    _fill_rules(rules, content)
    _fill_chemistry(rules, content)
    for index, enemy in enumerate(content.enemies.values()):
        _fill_kind(tables.kinds[index], enemy, content)
        for material in enemy.unharmed_by:
            rules["unharmed"][index * layout.MATERIAL_SLOTS + content.chemistry.material_index[material]] = 1
    for row, troop in zip(tables.troops, content.troops.values(), strict=True):
        _fill_troop(row, troop)
    return tables


def perks_of(content: BattleContent, skills: Iterable[str]) -> NDArray[Any]:
    perks = np.zeros((), layout.PERK)
    for skill in skills:
        for name, value in content.skills[skill].perks.items():
            convert = distance if name.endswith("_tiles") else ticks if name.endswith("_seconds") else round
            perks[name] += convert(value)
    return perks


def _fill_rules(rules: Any, content: BattleContent) -> None:
    field, ground, maiden, index = content.field, content.ground, content.maiden, content.chemistry.material_index
    fill(
        rules,
        dict(field) | dict(ground) | dict(maiden),
        range_per_height=distance(field.range_per_height),
        trap_radius=distance(field.trap_radius),
        fade_ticks=ticks(field.fade_seconds),
        spring=index[ground.spring],
        kindling=index[ground.kindling],
        burn_ticks=ticks(ground.burn_seconds),
        escort_health_percent=content.escorts.health_percent,
        escort_damage_percent=content.escorts.damage_percent,
        leash=distance(content.escorts.leash),
        speed=speed(maiden.speed),
        charm_reload=ticks(maiden.charm_reload),
        charm_range=distance(maiden.charm_range),
        wand_reload=ticks(maiden.wand_reload),
        wand_range=distance(maiden.wand_range),
        return_ticks=ticks(maiden.return_seconds),
        rest_ticks=ticks(maiden.rest_seconds),
        level_count=len(maiden.levels),
        largest_radius=max(distance(enemy.radius) for enemy in content.enemies.values()),
    )
    rules["levels"][: len(maiden.levels)] = maiden.levels
    angles = (math.tau * turn / layout.TURN for turn in range(layout.TURN))
    # No value is near a half, so every C library rounds them alike.
    rules["circle"] = [round(TILE * part(angle)) for angle in angles for part in (math.cos, math.sin)]


def _fill_chemistry(rules: Any, content: BattleContent) -> None:
    chemistry, ground, index = content.chemistry, content.ground, content.chemistry.material_index
    for row, material in zip(rules["materials"], chemistry.materials, strict=False):
        surface = content.surfaces.get(material.id) or Surface(id=material.id)
        fill(
            row,
            dict(material) | dict(surface),
            liquid=material.phase == "liquid",
            reactive=bool(chemistry.reactions_of(material.id)),
            lifetime=material.lifetime and max(1, material.lifetime * ground.lifetime_percent // 100),
            decays_to=index[material.decays_to],
            blasts_to=index[material.blasts_to or material.id],
            freezes=ticks(surface.freezes),
        )
    rules["reactions"]["index"] = -1
    for number, reaction in enumerate(chemistry.reactions):
        sides = ((reaction.a, reaction.a_becomes), (reaction.b, reaction.b_becomes))
        for (first, first_becomes), (second, second_becomes) in (sides, sides[::-1]):
            rules["reactions"][index[first] * layout.MATERIAL_SLOTS + index[second]] = (
                number,
                index[first_becomes],
                index[second_becomes],
                _CERTAIN * ground.reaction_percent // (2 * 100 * reaction.period),  # both tiles of a pair try
                distance(reaction.blast * ground.blast_radius),
                index[reaction.emits or "air"],
            )


def _fill_kind(row: Any, enemy: Enemy, content: BattleContent) -> None:
    index = content.chemistry.material_index
    fill(
        row,
        dict(enemy),
        gait=GAITS.index(enemy.gait),
        speed=speed(enemy.speed),
        reload=ticks(enemy.reload),
        leaves=index[enemy.leaves or "air"],
        breathes=index[enemy.breathes or "air"],
        stomp_ticks=ticks(enemy.stomp_seconds),
        summons=list(content.enemies).index(enemy.summons) if enemy.summons else 0,
        summon_count=enemy.summon_count if enemy.summons else 0,
        **{name: distance(getattr(enemy, name)) for name in ("radius", "range", "sight", "bursts", "stomp_radius")},
    )


def _fill_troop(row: Any, troop: Troop) -> None:
    distances = {name: distance(getattr(troop, name)) for name in ("range", "shove", "sweep", "sally")}
    fill(row, dict(troop), speed=speed(troop.speed), reload=ticks(troop.reload), **distances)
