"""The fields of a `Battle`'s arrays that a screen or a bot may read. The kernel keeps further ones of its own.

Positions are in 1/256 tile. `was_x`, `was_y` is the position one tick earlier, for drawing between ticks.
`face_x`, `face_y` is a direction about 256 long. `hurt_at` and `struck_at` are the ticks of the last wound taken
and the last blow dealt. `status` holds `Status` bits.

enemies    id (stable), kind (index into content.enemies), x, y, was_x, was_y, face_x, face_y, health, max_health,
           status, hurt_at, struck_at. Only the living.
friends    role, troop (index into content.troops; -1 for the maiden), squad (or -1), x, y, was_x, was_y, face_x,
           face_y, health (0 while fallen), max_health, status, hurt_at, struck_at, returns_at (a tick, or 0).
           The maiden is first, then the escorts, then each squad's eight.
buildings  kind, x, y (tiles), size, health (0 once fallen or spent), max_health, hurt_at. In the plan's order.
squads     troop, x, y (the tile of its post), building (index, or -1), auto, fall_back_percent, alive.
flights    vials in the air: material, from_x, from_y, x, y, thrown_at, lands_at.
events     kind (EventKind), tick, x, y, to_x, to_y, what, amount.
"""

from typing import Any

from numpy.typing import NDArray

from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.battle.kernel.layout import FOXFIRE_SLOTS
from pour_decisions.shrine.battle.kernel.units import DIRECTIONS, SIZE, Outcome
from pour_decisions.shrine.battle.memory import Memory


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    view = array.view()
    view.flags.writeable = False
    return view


class BattleViews:
    """Each array is a read-only view of the battle's memory. Ask for it again after a step."""

    def __init__(self, content: BattleContent, memory: Memory) -> None:
        self.content = content
        self._memory = memory
        self._state = memory.state

    @property
    def tick(self) -> int:
        return int(self._state["tick"])

    @property
    def outcome(self) -> Outcome:
        return Outcome(self._state["outcome"])

    @property
    def dawn(self) -> int:
        """The tick at which the enemies that are left begin to fade."""
        return int(self._state["dawn"])

    @property
    def level(self) -> int:
        return int(self._state["level"])

    @property
    def enemies_left(self) -> int:
        """Alive or yet to come."""
        return int(self._state["enemy_count"] + self._state["to_come"])

    @property
    def enemies(self) -> NDArray[Any]:
        return _read_only(self._memory.enemies[: self._state["enemy_count"]])

    @property
    def friends(self) -> NDArray[Any]:
        return _read_only(self._state["friends"][: self._state["friend_count"]])

    @property
    def squads(self) -> NDArray[Any]:
        return _read_only(self._state["squads"][: self._state["squad_count"]])

    @property
    def buildings(self) -> NDArray[Any]:
        return _read_only(self._memory.buildings)

    @property
    def flights(self) -> NDArray[Any]:
        return _read_only(self._state["flights"][: self._state["flight_count"]])

    @property
    def foxfires(self) -> NDArray[Any]:
        """The x and y of each flame that circles the maiden."""
        lit = self._state["friends"]["health"][0] > 0 and self._state["foxfires"].any()
        count = min(FOXFIRE_SLOTS, self._state["perks"]["foxfire_count"]) if lit else 0
        return _read_only(self._state["foxfires"].reshape(-1, 2)[:count])

    @property
    def materials(self) -> NDArray[Any]:
        """By y and x, as is `depths`."""
        return _read_only(self._state["materials"].reshape(SIZE, SIZE))

    @property
    def depths(self) -> NDArray[Any]:
        return _read_only(self._state["depths"].reshape(SIZE, SIZE))

    @property
    def kills(self) -> NDArray[Any]:
        """By direction and enemy kind, as is `shrine_damage`. Those that dawn takes are not kills."""
        return self._by_origin("kills")

    @property
    def shrine_damage(self) -> NDArray[Any]:
        return self._by_origin("shrine_damage")

    @property
    def reactions(self) -> dict[str, int]:
        """How often each reaction has happened, by id."""
        counted = zip(self.content.chemistry.reactions, self._state["reacted"].tolist(), strict=False)
        return {reaction.id: count for reaction, count in counted if count}

    def _by_origin(self, name: str) -> NDArray[Any]:
        return _read_only(self._state[name].reshape(len(DIRECTIONS), -1)[:, : len(self.content.enemies)])
