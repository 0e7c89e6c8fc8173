"""A Shrine run: the Game protocol, and the questions that a screen or a bot asks of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pour_decisions.core.errors import IllegalActionError
from pour_decisions.core.game import Snapshot
from pour_decisions.core.hashing import stable_hash
from pour_decisions.shrine import economy, levels, planning, rounds, town, undo, waves, works
from pour_decisions.shrine.actions import Action
from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.plan import Ground, Plan
from pour_decisions.shrine.content import SHRINE, ShrineContent
from pour_decisions.shrine.events import Event
from pour_decisions.shrine.geometry import Tile
from pour_decisions.shrine.legal_actions import legal_actions
from pour_decisions.shrine.site import centre_of
from pour_decisions.shrine.snapshots import to_snapshot, without_battle
from pour_decisions.shrine.state import Phase, ShrineState
from pour_decisions.shrine.timeline import Milestone, timeline


@dataclass
class ShrineGame:
    """Read `state` and `battle` freely; change them only through `apply`. Copies share both until one acts."""

    content: ShrineContent
    state: ShrineState

    @property
    def over(self) -> bool:
        return self.state.phase in (Phase.DEFEAT, Phase.VICTORY)

    @property
    def won(self) -> bool:
        """Only once the victory is claimed."""
        return self.state.phase == Phase.VICTORY

    @property
    def rounds(self) -> int:
        return self.state.round - (self.state.phase != Phase.DEFEAT or self.state.left_unfought)

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.content, self.state)

    def refusal(self, action: Action) -> str | None:
        return action.refusal(self.content, self.state)

    def apply(self, action: Action) -> list[Event]:
        if not isinstance(action, Action):
            raise IllegalActionError(f"{action!r} is not a Shrine action")
        if refusal := self.refusal(action):
            raise IllegalActionError(refusal)
        # On a copy, so that a reader on another thread never sees half an action.
        state = self.state.copy()
        events = [*action.perform(self.content, state), *levels.make_offer(self.content, state)]
        if action.undoable:
            undo.remember(self.content, self.state, state)
        self.state = state
        return events

    def copy(self) -> "ShrineGame":
        return ShrineGame(self.content, self.state.copy())

    def fork(self, seed: str) -> "ShrineGame":
        """All that is hidden is which skills will be offered."""
        twin = self.copy()
        twin.state.seed = seed
        return twin

    def hash(self) -> str:
        state = self.state
        return stable_hash([without_battle(state), state.battle.hash() if state.battle else None])

    def snapshot(self) -> Snapshot:
        return to_snapshot(self.state)

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def battle(self) -> Battle:
        """In the defence phase. Step only a copy of it."""
        return self.state.current_battle

    @property
    def home(self) -> Tile:
        """The middle of the shrine."""
        return centre_of(self.content, self.state.shrine)

    @property
    def labour_cap(self) -> int:
        return economy.labour_cap(self.content, self.state)

    @property
    def spirit_cap(self) -> int:
        return economy.spirit_cap(self.content, self.state)

    @property
    def spirit(self) -> int:
        """What is free to hire with."""
        return max(economy.free_spirit(self.content, self.state), 0)

    @property
    def residents(self) -> int:
        return economy.residents(self.content, self.state)

    @property
    def points(self) -> int:
        """The permanent points of this run, up to this tick."""
        return self.state.totals.points + rounds.points_so_far(self.content, self.state)

    @property
    def experience(self) -> int:
        return levels.experience(self.state)

    @property
    def level(self) -> int:
        return levels.level(self.content, self.state)

    @property
    def schools(self) -> tuple[str, ...]:
        return levels.schools(self.content, self.state)

    @property
    def can_claim_victory(self) -> bool:
        return self.phase == Phase.BUILD and self.state.round > self.content.rules.victory_rounds

    @property
    def gave_up(self) -> bool:
        """Of a lost run: whether the shrine still stands."""
        return self.state.shrine.damage < self.full_health(SHRINE)

    def price(self, tool: str) -> int:
        return economy.price(self.content, self.state, tool)

    def full_health(self, kind: str) -> int:
        return economy.full_health(self.content, self.state, kind)

    def lock(self, kind: str, name: str) -> str | None:
        """Why a "tool", "troop" or "vial" cannot be used yet, in the player's language."""
        return economy.lock(self.content, self.state, kind, name)

    def quote(self, tool: str, tiles: Iterable[Tile]) -> works.Quote:
        """What `Work(tool, tiles)` would do and cost, tile by tile, if the tool is not locked."""
        return works.quote(self.content, self.state, tool, tiles)

    def needing_repair(self) -> tuple[Tile, ...]:
        """`Work("repair", game.needing_repair())` repairs all that labour allows."""
        return works.needing_repair(self.content, self.state)

    def attacks(self, round_number: int | None = None) -> list[waves.Attack]:
        """What each nest sends; by default, this round."""
        return waves.attacks(self.content, self.state, round_number or self.state.round)

    def points_on_offer(self, weakening: Mapping[str, int]) -> int:
        """What killing everything that the nests send this round would earn, at these levels."""
        kills = ((attack.direction, *entry) for attack in self.attacks() for entry in attack.enemies.items())
        return rounds.points_for(self.content, self.state.round, weakening, kills)

    def heirs(self, nest: int) -> list[int]:
        """The nests that would take this one's enemies if it were sealed."""
        round_number = max(self.state.round, self.state.nests[nest].wakes)
        return waves.heirs(self.content, self.state.nests, nest, round_number)

    def timeline(self) -> list[Milestone]:
        return timeline(self.content)

    def news(self) -> tuple[Milestone, ...]:
        return rounds.news(self.content, self.state)

    def ground(self) -> Ground:
        """Outside a defence: ponds, moats and what the last one left, at rest on today's heights."""
        return planning.field_plan(self.content, self.state).ground

    def houses(self, avoiding: Iterable[Tile] = ()) -> list[Tile]:
        return town.houses(self.content, self.state, self.ground(), avoiding)

    def plan(self) -> Plan:
        """What the defence starts from, for battle/survey.py or to draw the troops at their posts."""
        return planning.defence_plan(self.content, self.state)
