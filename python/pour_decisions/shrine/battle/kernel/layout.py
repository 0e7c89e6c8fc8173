"""The memory that Python and the kernel share. Distances are positions, times are ticks, speeds positions a tick."""

from typing import Any, NamedTuple

import numpy as np

from pour_decisions.shrine.battle.kernel.perks import PERKS
from pour_decisions.shrine.battle.kernel.units import MAX_ESCORTS, MAX_SQUADS, SQUAD_SIZE, TILES

MATERIAL_SLOTS = 64
KIND_SLOTS = 32
REACTION_SLOTS = 200
LEVEL_SLOTS = 128
FLIGHT_SLOTS = 32
FOXFIRE_SLOTS = 8
FRIEND_SLOTS = 1 + MAX_ESCORTS + MAX_SQUADS * SQUAD_SIZE
EVENT_SLOTS = 4096
RESERVED_EVENTS = 512  # shots and deaths stop this far short, so that a falling wall is still told
BUCKETS = 8192  # more than any one step of a route costs
NEVER = -1000  # the tick of what has not happened
GROUND_PERIOD = 2
EMERGING_TICKS = 40  # a swarm streams out over this long
TURN = 64  # directions in a circle

# What a tile stops.
ENEMIES = 1
FRIENDS = 2
TRAPPED = 4

# The flow fields. The first three are also an enemy's gaits, and the fourth gait needs none.
WALKS, BREAKS, SWIMS, FLIES = range(4)
MAIDEN_WAY = 3
ESCORT_WAY = 4
SQUAD_WAYS = 5
WAYS = SQUAD_WAYS + MAX_SQUADS
ARRIVED = 8  # a field's other values are the eight directions, clockwise from the east
UNREACHED = 9

# What the kernel is asked to do.
FIGHT, SETTLE, SURVEY = range(3)


def _record(names: str, *others: Any) -> np.dtype[np.void]:
    """Four-byte fields come first and nothing is padded, so equal states are equal bytes."""
    return np.dtype([*((name, "i4") for name in names.split()), *others], align=True)


_BODY = "x y was_x was_y face_x face_y health max_health status hurt_at struck_at ready_at"
ENEMY = _record(
    f"id kind {_BODY} direction attack speed push_x push_y brake prey "
    "stunned_until cursed_until burning_until stomps_at summoned fate"
)
FRIEND = _record(f"role troop squad {_BODY} returns_at power slot")
BUILDING = _record("kind x y size health max_health hurt_at")
# A post's `foot` is the open tile where a squad stands that does not, or cannot, man the tower.
POST = _record("x y foot building tower remoteness")
SQUAD = _record("troop x y building auto fall_back_percent alive foot tower remoteness posted_at")
SPAWN = _record("tick kind count x y direction health_percent attack_percent")
FLIGHT = _record("material from_x from_y x y thrown_at lands_at radius depth")
EVENT = _record("kind tick x y to_x to_y what amount")
NEIGHBOUR = _record("x y radius index")  # a flyer's radius is negative

KIND = _record(
    "gait health armour speed radius damage siege_percent reload range sight experience heavy boss bursts "
    "leaves breathes stomp_radius stomp_ticks summons summon_count rage_percent",
)
TROOP = _record(
    "health armour speed damage reload range shoots pierces ignores_armour picks_strongest shove sweep sally"
)
MATERIAL = _record(
    "liquid element reactive density lifetime decays_to blasts_to "
    "speed_percent damage burns freezes exposes_percent hampers_percent"
)
# One for each ordered pair of materials; `index` is -1 where they do not react.
REACTION = _record("index first_becomes second_becomes chance blast emits")
RULES = _record(
    "climb_percent range_per_height tower_height shelter_percent scramble_percent walker_health_per_tile "
    "breaker_health_per_tile swim_percent fear_percent crowding_percent trap_radius trap_damage fade_ticks "
    "spring spring_depth kindling film deep fuel_percent blast_damage blast_siege_percent burn_ticks burn_damage "
    "escort_health_percent escort_damage_percent leash "
    "health speed charm_damage charm_reload charm_range wand_damage wand_reload wand_range return_ticks rest_ticks "
    "rest_percent level_health_percent level_damage_percent level_count largest_radius",
    ("levels", "i4", LEVEL_SLOTS),
    ("circle", "i4", 2 * TURN),  # x and y of each direction, 256 long, clockwise from the east
    ("unharmed", "u1", KIND_SLOTS * MATERIAL_SLOTS),
    ("materials", MATERIAL, MATERIAL_SLOTS),
    ("reactions", REACTION, MATERIAL_SLOTS * MATERIAL_SLOTS),
)
PERK = _record(" ".join(PERKS))
STATE = _record(
    "tick outcome seed dawn shrine enemy_count to_come born friend_count squad_count flight_count "
    "building_count spawn_count post_count experience level unfitted home "
    "troop_damage troop_health maiden_damage maiden_health maiden_speed "
    "steer_x steer_y goal moved_at wand_ready_at ring_ready_at charms frenzy frenzy_until",
    ("perks", PERK),
    ("friends", FRIEND, FRIEND_SLOTS),
    ("squads", SQUAD, MAX_SQUADS),
    ("flights", FLIGHT, FLIGHT_SLOTS),
    ("foxfires", "i4", 2 * FOXFIRE_SLOTS),
    ("kills", "i4", 4 * KIND_SLOTS),
    ("shrine_damage", "i4", 4 * KIND_SLOTS),
    ("reacted", "i4", REACTION_SLOTS),
    ("goals", "i4", WAYS),  # the tile that each field leads to, or -1 once it is out of date
    ("changed_at", "i4", TILES),  # when the material last did
    ("owners", "i2", TILES),  # the building on each tile, or -1
    ("lives", "i2", TILES),  # ground steps until the material decays
    ("heights", "u1", TILES),
    ("blocks", "u1", TILES),
    ("materials", "u1", TILES),
    ("depths", "u1", TILES),
    ("springs", "u1", TILES),
    ("fed", "u1", TILES),  # one more than the height of the spring whose water has come here
    ("ways", "u1", WAYS * TILES),
)
# Nothing here outlives a call, except that Python collects the events.
SCRATCH = _record(
    "event_count",
    ("events", EVENT, EVENT_SLOTS),
    ("starts", "i4", TILES + 2),  # where each tile's enemies begin among the neighbours
    ("tolls", "i4", TILES),
    ("costs", "i4", TILES),
    ("buckets", "i4", BUCKETS),
    ("queue", "i4", 2 * 9 * TILES),
)


class World(NamedTuple):
    """One defence, as the kernel sees it: three records, and pointers."""

    state: Any
    rules: Any
    scratch: Any
    perks: Any
    enemies: Any
    buildings: Any
    spawns: Any
    posts: Any
    kinds: Any
    troops: Any
    neighbours: Any  # the enemies, sorted by tile
    found: Any  # what the last `gather` found
    levels: Any
    stuff: Any
    reactions: Any
    friends: Any
    squads: Any
    flights: Any
    foxfires: Any
    kills: Any
    shrine_damage: Any
    reacted: Any
    goals: Any
    changed_at: Any
    owners: Any
    lives: Any
    heights: Any
    blocks: Any
    materials: Any
    depths: Any
    springs: Any
    fed: Any
    ways: Any
    events: Any
    starts: Any
    tolls: Any
    costs: Any
    buckets: Any
    queue: Any
    unharmed: Any
    circle: Any
