"""Turns a game's state into plain data and back, refusing a state that could not be played."""

from collections.abc import Collection, Iterator

from pour_decisions.circuit import economy
from pour_decisions.circuit.content.beakers import BAYS
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.content.maps import SPECIAL_TILES, START, Map
from pour_decisions.circuit.state import BOT_NAMES, HUMAN, CircuitState, Phase
from pour_decisions.content.documents import Location, unknown
from pour_decisions.content.states import plain_state, read_state
from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Snapshot

_BATTLE_PHASES = (Phase.INVADER_ITEM, Phase.DEFENDER_ITEM, Phase.POUR)


def to_snapshot(state: CircuitState) -> Snapshot:
    return plain_state(state, exclude_none=True)


def from_snapshot(content: CircuitContent, snapshot: Snapshot) -> CircuitState:
    state = read_state(CircuitState, snapshot)
    state.lands = dict(sorted(state.lands.items()))
    for kind, name, known, location in _names(content, state):
        if name is not None and name not in known:
            raise SnapshotError(unknown(kind, name, known), *location)
    board = content.maps[state.map_id]
    for fault in _misplaced(board, state):
        raise fault
    for fault in _contradictions(content, board, state):
        raise fault
    return state


def _names(content: CircuitContent, state: CircuitState) -> Iterator[tuple[str, str | None, Collection[str], Location]]:
    """Everything that refers to the content: its kind, its id, the ids that it may be, and where it stands."""
    yield "map", state.map_id, content.maps, ("map_id",)
    for seat, player in enumerate(state.players):
        yield "controller", player.controller, (HUMAN, *BOT_NAMES), ("players", seat, "controller")
        for key in ("hand", "deck", "discards"):
            for index, card in enumerate(getattr(player, key)):
                yield "card", card, content.cards, ("players", seat, key, index)
    for tile, land in state.lands.items():
        yield "creature", land.creature, content.creatures, ("lands", str(tile), "creature")
    kind, stock = ("spell", content.spells) if state.phase == Phase.MAGIC else ("card", content.cards)
    for index, card in enumerate(state.offers):
        yield kind, card, stock, ("offers", index)
    if battle := state.battle:
        yield "creature", battle.creature, content.creatures, ("battle", "creature")
        yield "item", battle.invader_item, content.items, ("battle", "invader_item")
        yield "item", battle.defender_item, content.items, ("battle", "defender_item")
        for index, bay in enumerate(battle.bays):
            yield "cup", bay.cup, content.cups, ("battle", "bays", index)


def _misplaced(board: Map, state: CircuitState) -> Iterator[SnapshotError]:
    seats, tiles = len(state.players), len(board.tiles)
    for key in ("first", "turn", "winner"):
        if (getattr(state, key) or 0) >= seats:
            yield SnapshotError(f"{key} must be a seat from 0 to {seats - 1}", key)
    if list(state.lands) != [tile.id for tile in board.tiles if tile.kind == "land"]:
        yield SnapshotError(f"the lands are not those of the map '{board.id}'", "lands")
    for tile, land in state.lands.items():
        if (land.owner or 0) >= seats or (land.owner is None) != (land.creature is None):
            cause = f"a land has both a creature and an owner from 0 to {seats - 1}, or neither"
            yield SnapshotError(cause, "lands", str(tile))
    if any(tile >= tiles for tile in state.path):
        yield SnapshotError(f"the map's tiles are 0 to {tiles - 1}", "path")
    for seat, player in enumerate(state.players):
        if player.tile >= tiles:
            yield SnapshotError(f"the map's tiles are 0 to {tiles - 1}", "players", seat, "tile")
        if sorted(player.visited) != [tile for tile in board.checkpoints if tile != START and tile in player.visited]:
            yield SnapshotError("visited lists checkpoints other than the start, once each", "players", seat, "visited")


def _contradictions(content: CircuitContent, board: Map, state: CircuitState) -> Iterator[SnapshotError]:
    phase, player, battle = state.phase, state.player, state.battle
    tile, land = board.tiles[player.tile], state.lands.get(player.tile)
    on_rival = land is not None and land.owner not in (None, state.turn)
    if not state.price_history:
        yield SnapshotError("the price history needs its opening point", "price_history")
    for index, totals in enumerate(state.total_history):
        if len(totals) != len(state.players):
            yield SnapshotError("each row of the history needs a total for each seat", "total_history", index)
    if (phase == Phase.OVER) != (state.winner is not None):
        yield SnapshotError("a game has a winner when it is over, and only then", "phase")
    if (phase in _BATTLE_PHASES) != (battle is not None):
        yield SnapshotError(f"the phase '{phase}' {'cannot have' if battle else 'needs'} the key 'battle'", "phase")
    if battle and not (on_rival and battle.tile == tile.id and len(battle.bays) == BAYS):
        yield SnapshotError(f"a battle is fought on the rival's land underfoot, with {BAYS} bays", "battle")
    secret = battle.invader_item if battle and phase == Phase.DEFENDER_ITEM else None
    if secret and (secret not in player.hand or content.items[secret].cost > player.magic):
        yield SnapshotError("the invader must hold their item and be able to pay for it", "battle", "invader_item")
    if phase in SPECIAL_TILES and tile.kind != phase:
        yield SnapshotError(f"the phase '{phase}' needs the player on a tile of that kind", "phase")
    if phase == Phase.LAND and tile.kind in SPECIAL_TILES:
        yield SnapshotError("the phase 'land' needs the player on a land or a checkpoint", "phase")
    if phase == Phase.BRANCH and not (state.steps_left and len(tile.next) > 1):
        yield SnapshotError("the phase 'branch' needs the player at a branch with steps left", "phase")
    if phase == Phase.DISCARD and not player.hand:
        yield SnapshotError("the phase 'discard' needs a card in the hand", "phase")
    can_sell = any(player.stones) or economy.lands_of(state, state.turn)
    if phase == Phase.DEBT and not (on_rival and can_sell and state.debt > player.magic):
        yield SnapshotError("a debt is more than the magic in hand, on a rival's land, with something to sell", "debt")
