"""Measures and codes that Python, the kernel and the screen share."""

from enum import IntEnum

SIZE = 64  # tiles a side; x grows eastwards and y southwards
TILES = SIZE * SIZE  # flat maps are indexed y * SIZE + x
TILE = 256  # a position is in 1/256 of a tile
MAX_HEIGHT = 7
STEP_DEPTH = 64  # the depth of ground material that fills one step of height
TICKS_PER_SECOND = 20
MAX_SQUADS = 6
SQUAD_SIZE = 8
MAX_ESCORTS = 16
SUMMONINGS = 3  # one at each quarter of its health that a summoner loses
DIRECTIONS = ("north", "east", "south", "west")


class BuildingKind(IntEnum):
    WALL = 0
    GATE = 1  # a wall to enemies, a way through to friends
    TOWER = 2  # lifts and shelters the squad in it
    SHRINE = 3
    TRAP = 4  # blocks nobody; blasts when an enemy steps on it, and is then spent


class Outcome(IntEnum):
    FIGHTING = 0
    HELD = 1
    LOST = 2


class Role(IntEnum):
    MAIDEN = 0
    ESCORT = 1
    SOLDIER = 2


class Status(IntEnum):
    """The bits of a unit's `status`."""

    MOVING = 1
    SLOWED = 2
    STUNNED = 4
    BURNING = 8
    CURSED = 16
    WADING = 32
    SHELTERED = 64  # in a tower
    ENRAGED = 128


class EventKind(IntEnum):
    """Each event has a `tick`, a position `x`, `y`, and the fields that its comment names."""

    SHOT = 0  # a friend's attack on `to_x`, `to_y`; `what` is its troop, -1 for the maiden, or -2 for a tower
    SLASH = 1  # the maiden's wand; `amount` is the radius that it swept, or 0
    ENEMY_SHOT = 2  # on `to_x`, `to_y`; `what` is the enemy kind
    HIT = 3  # a friend was hurt; `what` is its index, `amount` the damage
    DEATH = 4  # `what` is the enemy kind
    FRIEND_FELL = 5  # `what` is its index; 0 is the maiden
    FRIEND_RETURNED = 6  # likewise
    BLAST = 7  # `amount` is the radius
    REACTION = 8  # `what` is its index in `chemistry.reactions`
    BUILDING_HIT = 9  # `what` is its index, `amount` the damage
    BUILDING_FELL = 10  # `what` is its index
    SWARM = 11  # `amount` enemies of kind `what` came out
    SPLASH = 12  # a vial landed; `what` is its material, `amount` the radius
    FELL_BACK = 13  # squad `what` left for `to_x`, `to_y`
    RING = 14  # the maiden's purifying ring; `amount` is the radius
    LIGHTNING = 15  # one leap, to `to_x`, `to_y`
    STOMP = 16  # a boss's; `amount` is the radius
    FOXFIRE = 17  # an orbiting flame burnt something
    DAWN = 18  # the enemies that are left begin to fade
    LEVEL_UP = 19  # `amount` is her new level
