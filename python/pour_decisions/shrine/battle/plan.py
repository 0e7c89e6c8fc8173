"""Everything that a defence starts from. All of it is immutable, and every x and y here is a tile."""

from dataclasses import dataclass

from pour_decisions.shrine.battle.kernel.units import TILES, BuildingKind


@dataclass(frozen=True)
class Ground:
    """One material a tile, as flat maps."""

    materials: bytes = bytes(TILES)  # indices into `chemistry.materials`; 0 is bare
    depths: bytes = bytes(TILES)  # STEP_DEPTH fills one step of height; 0 where bare


@dataclass(frozen=True)
class Building:
    kind: BuildingKind
    x: int  # its north-west tile
    y: int
    health: int
    max_health: int
    size: int = 1  # tiles a side


@dataclass(frozen=True)
class Squad:
    """It mans the tower on its tile, if there is one. Otherwise its building is the nearest one beside it."""

    troop: str
    x: int
    y: int
    auto: bool = True
    fall_back_percent: int = 30


@dataclass(frozen=True)
class Maiden:
    experience: int = 0  # her level follows from it, and rises during the defence
    skills: tuple[str, ...] = ()
    vials: tuple[str, ...] = ()  # the kinds that she carries; each comes with its `charges`
    start: tuple[int, int] | None = None  # by default, beside the shrine


@dataclass(frozen=True)
class Spawn:
    """One swarm. The percentages carry both weakening and any growth from round to round."""

    tick: int
    enemy: str
    count: int
    x: int
    y: int
    direction: int = 0  # an index into DIRECTIONS, under which its kills are counted
    health_percent: int = 100
    attack_percent: int = 100


@dataclass(frozen=True)
class Bonuses:
    """Permanent upgrades, in percent added, except for `vials`."""

    troop_damage: int = 0  # squads and escorts
    troop_health: int = 0
    maiden_damage: int = 0
    maiden_health: int = 0
    maiden_speed: int = 0
    vials: int = 0  # further charges of each kind


@dataclass(frozen=True)
class Plan:
    heights: bytes  # a flat map of 0 to MAX_HEIGHT
    buildings: tuple[Building, ...]  # exactly one is the shrine
    spawns: tuple[Spawn, ...] = ()
    squads: tuple[Squad, ...] = ()
    posts: tuple[tuple[int, int], ...] = ()  # where squads may fall back to, besides every tower and the shrine
    escorts: tuple[str, ...] = ()  # a troop each
    maiden: Maiden = Maiden()
    ground: Ground = Ground()
    springs: tuple[tuple[int, int], ...] = ()  # each floods all joined ground that is no higher than itself
    bonuses: Bonuses = Bonuses()
    seed: int = 0  # scatters the swarms
