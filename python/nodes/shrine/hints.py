"""What a first run is told, one line at a time. A hint goes by itself once the player has done what it says."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from pour_decisions.content.text import phrase
from pour_decisions.shrine.battle.kernel.units import TICKS_PER_SECOND
from pour_decisions.shrine.content import GATE, LOWER, TOWER, WALL
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.geometry import Tile
from pour_decisions.shrine.waves import Attack


class Hint(NamedTuple):
    words: str
    icon: str


WALLS = Hint(phrase("The swarm will follow the red arrows. Drag a wall across its way."), "shrine_ui/wall")
TOWERS = Hint(phrase("Place a tower just behind the wall."), "shrine_ui/tower")
RING = Hint(phrase("The arrows go round your wall. Keep building until it rings the shrine."), "shrine_ui/wall")
GATES = Hint(phrase("Your own side needs a gate to get through a wall."), "shrine_ui/gate")
TROOPS = Hint(phrase("Open Troops and hire a squad. Bows do well in a tower."), "shrine_ui/troops")
READY = Hint(phrase("Labour is not saved up, so spend it. Then press Defend."), "shrine_ui/labour")
MEND = Hint(phrase("Damage stays until you repair it."), "shrine_ui/repair")
DIG = Hint(phrase("Dig a ditch. At height 0, joined to a pond, it fills and becomes a moat."), "shrine_ui/lower")
SEAL = Hint(phrase("Seal a nest to be attacked from fewer sides."), "shrine_ui/seal")
WALK = Hint(phrase("Walk the maiden towards the swarm. She fights by herself."), "shrine_ui/maiden")
CLICK = Hint(phrase("Right-click to walk the maiden towards the swarm. She fights by herself."), "ui/mouse_right")
MUD = Hint(phrase("Throw water in their way, then sand on it. Mud slows them."), "shrine_ui/vial")
BURN = Hint(phrase("Throw oil under a crowd, then fire on the oil."), "family/burn")
HALT = Hint(phrase("You can stop time and still give orders."), "ui/pause")

_WALLS_OF_A_RING = 24
# No hint stays through a whole fight.
_PATIENCE_TICKS = 45 * TICKS_PER_SECOND


def while_building(game: ShrineGame, done: Collection[str], *, breached: bool = False) -> Iterator[Hint]:
    """`done` has the tools that the player has used. It is `breached` if some route meets no building."""
    state, kinds = game.state, {building.kind for building in game.state.buildings}
    if state.round == 1:
        yield from [WALLS] * (WALL not in kinds)
        yield from [TOWERS] * (TOWER not in kinds and state.labour >= game.price(TOWER))
        yield from [TROOPS] * (not state.squads and bool(kinds & {WALL, TOWER}))
    if state.round <= 3 and breached and WALL in kinds and state.labour >= game.price(WALL):
        yield RING
    if state.round == 1:
        yield READY
    if state.round <= 3 and GATE not in kinds and len(state.buildings) > _WALLS_OF_A_RING:
        yield GATES
    if state.round == game.content.unlock_round("tool", LOWER) and LOWER not in done:
        yield DIG
    if state.round in game.content.rules.nests.seal_rounds[:1] and state.seals:
        yield SEAL
    if "repair" not in done and state.round <= 4 and game.needing_repair():
        yield MEND


def while_defending(game: ShrineGame, tick: int, done: Collection[str], *, by_mouse: bool = False) -> Iterator[Hint]:
    """`done` has the vials that the player has thrown, and "walk" and "halt"."""
    now = game.state.round
    if tick < _PATIENCE_TICKS:
        yield from [CLICK if by_mouse else WALK] * (now == 1 and "walk" not in done)
        yield from [MUD] * (now == 1 and "sand" not in done)
        yield from [HALT] * (now == 2 and "halt" not in done)
        yield from [BURN] * (now == game.content.unlock_round("vial", "fire") and "fire" not in done)


def belong_low(attacks: Iterable[Attack], home: Tile) -> bool:
    """Hints keep to the edge, north or south, that fewer enemies come from."""
    return sum(attack.total * (attack.tile[1] - home[1]) for attack in attacks) < 0
