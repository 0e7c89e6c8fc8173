"""The run around the rounds: its start, the cash-out, bosses, breakthroughs, victory and defeat."""

from pour_decisions.content.lab_content import LabContent
from pour_decisions.lab.events import Event, MoneyChanged, RoundEnded
from pour_decisions.lab.moment import Moment
from pour_decisions.lab.rulebook import rules_now, rules_with
from pour_decisions.lab.schedule import ante_of, final_round, kind_of
from pour_decisions.lab.state import IncomeLine, OpenPack, Phase, RunState, Source, Vial
from pour_decisions.lab.stock import open_shop
from pour_decisions.lab.triggers import fire

REWARD = Source("rule", "reward")
UNUSED_POURS = Source("rule", "unused_pours")
INTEREST = Source("rule", "interest")


def new_run(
    content: LabContent,
    seed: str,
    deck_id: str,
    beaker_id: str,
    stake: int,
    locked: tuple[str, ...] = (),
    tutorial: bool = False,
) -> RunState:
    recipe = content.decks[deck_id].vials
    deck = tuple(Vial(name, content.vials[name].amount) for name, copies in recipe.items() for _ in range(copies))
    state = RunState(seed, deck_id, beaker_id, stake, deck, locked, tutorial)
    state.money = rules_now(content, state).stats.starting_money
    _announce_bosses(content, state)
    return state


def _announce_bosses(content: LabContent, state: RunState) -> None:
    """No boss returns until the others that could have come have."""
    ante = ante_of(content, state.round_index)
    eligible = state.stream("boss").shuffled(boss.id for boss in content.bosses.values() if boss.ante <= ante)
    eligible.sort(key=state.bosses_met.count)
    state.bosses = tuple(eligible[: rules_with(content, state, ()).stats.bosses])
    state.bosses_met += state.bosses


def end_round(content: LabContent, state: RunState) -> list[Event]:
    played = state.current_round
    state.rounds_played += 1
    if played.score < played.target:
        state.phase = Phase.DEFEAT
        return [RoundEnded(won=False)]
    rules = rules_now(content, state)
    stats = rules.stats
    triggered = fire("round_end", Moment(rules, state), state).events
    state.income = (
        IncomeLine(REWARD, kind_of(content, state.round_index).reward + stats.extra_reward),
        IncomeLine(UNUSED_POURS, played.pours_left * stats.pour_pay, played.pours_left),
        IncomeLine(INTEREST, min(state.money // stats.interest_step, stats.interest_cap), state.money),
        *(IncomeLine(event.source, event.amount) for event in triggered if event.deed == "money"),
    )
    if state.round_index >= final_round(content) and not state.won:
        state.won = True
        state.phase = Phase.VICTORY
    else:
        state.phase = Phase.CASH_OUT
    return [*(event for event in triggered if event.deed != "money"), RoundEnded(won=True)]


def collect(content: LabContent, state: RunState) -> list[Event]:
    amount = max(sum(line.amount for line in state.income), -state.money)
    state.money += amount
    state.income = ()
    # The shop may change the deck, which the hand and the piles point into.
    played = state.current_round
    played.hand = played.draw_pile = played.discards = ()
    state.shop = open_shop(content, state)
    state.phase = Phase.SHOP
    if legendaries := _breakthrough_prizes(content, state):
        state.breakthroughs += 1
        state.pack = OpenPack(catalysts=legendaries)
        state.phase = Phase.PACK
    return [MoneyChanged(amount)]


def breakthrough_depth(content: LabContent, state: RunState) -> int | None:
    """The chain that would earn a legendary in this ante's boss round, if one is still to be had."""
    rule = content.rules.breakthrough
    return rule.depth if ante_of(content, state.round_index) >= rule.ante and state.breakthroughs < rule.limit else None


def _breakthrough_prizes(content: LabContent, state: RunState) -> tuple[str, ...]:
    needed = breakthrough_depth(content, state)
    deepest = max((log.depth for log in state.current_round.history), default=0)
    if needed is None or deepest < needed or not kind_of(content, state.round_index).boss:
        return ()
    owned = {catalyst.id for catalyst in state.catalysts}
    prizes = (c.id for c in content.open_catalysts(state.locked) if c.rarity == "legendary" and c.id not in owned)
    return tuple(state.stream("breakthrough").shuffled(prizes)[: content.rules.breakthrough.choices])


def leave_shop(content: LabContent, state: RunState) -> None:
    ante = ante_of(content, state.round_index)
    state.shop = None
    state.round_index += 1
    state.draws = {}
    state.phase = Phase.PREVIEW
    if ante_of(content, state.round_index) != ante:
        _announce_bosses(content, state)
