"""The parts of the Circuit's board that need no engine."""

from itertools import combinations, product

import pytest
from tests.window.circuit_board_kit import named_options
from tests.window.staging_circuit_board import DECISIONS, at_decision, crowded

from nodes.circuit import routes, trades
from nodes.circuit.describe import card_name
from nodes.circuit.geometry import DIRECTIONS, fit_map, nearest_towards
from nodes.circuit.hints import Hints
from nodes.circuit.mirror import follow
from nodes.circuit.narration import narrate
from nodes.circuit.question import Question
from nodes.circuit.questions import question_for
from nodes.circuit.recall import recall
from nodes.circuit.secrecy import Secrecy
from pour_decisions.circuit import actions, events
from pour_decisions.circuit.state import Phase
from pour_decisions.modes import get_mode
from pour_decisions.storage.run import Run

MODE = get_mode("circuit")
ROOM = (744, 440)
MAPS = {
    **{name: [(tile.x, tile.y) for tile in board.tiles] for name, board in MODE.content.maps.items()},
    "two tiles": [(0, 0), (0, 1)],
    "spaced out": [(0, 0), (3, 0), (6, 0), (6, 4), (0, 4)],
    "mixed steps": [(0, 0), (1, 0), (2, 1), (1, 2), (0, 1)],
}


def answers(question):
    for _, option in named_options(question):
        assert (option.answer is None) == bool(option.refusal)
        if isinstance(option.answer, Question):
            yield from answers(option.answer)
        elif isinstance(option.answer, actions.Action):
            yield option.answer


@pytest.fixture(scope="module")
def steps():
    """Each action of a game of four, as the game before it, its events and the game after it."""
    game = MODE.new_game("PARTS", {"seats": "random,greedy,random,speculator", "map": "crossroads"})
    found = []
    while not game.over:
        before = game.copy()
        found.append((before, game.apply(MODE.bot_action(game)), game.copy()))
    return found


def test_the_route_shows_every_phase_but_the_last():
    assert set(routes.DECISIONS) == set(Phase) - {Phase.OVER}


def test_a_question_offers_exactly_the_legal_actions(steps):
    staged = [at_decision(MODE, name).game for name in DECISIONS]
    assert {game.phase for game in staged} == set(routes.DECISIONS)
    # The market and the beaker have controls of their own.
    elsewhere = actions.BuyStones | actions.SellStones | actions.Pour
    for game in (*staged, *(before for before, _, _ in steps if before.phase is not Phase.POUR)):
        legal = {action for action in game.legal_actions() if not isinstance(action, elsewhere)}
        assert set(answers(question_for(game))) == legal


def test_following_the_events_ends_on_what_the_rules_say(steps):
    def shown(state):
        players = [(player.magic, player.hand, player.stones, player.tile) for player in state.players]
        return players, state.lands, state.turn, state.round, state.price_history

    for before, happened, after in steps:
        state = before.state.copy()
        for event in happened:
            follow(state, event)
        assert shown(state) == shown(after.state)


def test_the_log_names_a_bought_card_but_no_drawn_or_given_one():
    game, card = crowded(MODE).game, next(iter(MODE.content.items))
    lines = {how: narrate(game, events.CardGained(1, card, how)) for how in ("drawn", "given", "bought")}
    assert [how for how, line in lines.items() if line and card_name(card) in line[1]] == ["bought"]


def test_a_resumed_game_gets_its_log_back_unless_its_recording_leads_elsewhere():
    run, told = Run.start(MODE, "LOG"), []
    for _ in range(30):
        told += filter(None, [narrate(run.game, event) for event in run.apply(MODE.bot_action(run.game))])
    assert recall(MODE, run.recording) == told[-20:] != []
    assert recall(MODE, at_decision(MODE, "pour").recording) == []


@pytest.mark.parametrize(
    ("seats", "watching", "viewers"),
    [
        ("greedy,human,greedy", False, [1, 1, 1]),
        ("human,greedy,human", False, [None, None, None]),
        ("human,greedy,human", True, [0, 0, 2]),
        ("greedy,greedy,greedy", False, [0, 1, 2]),
    ],
)
def test_a_person_sees_no_hand_but_their_own(seats, watching, viewers):
    secrecy, seen = Secrecy(MODE.new_game("HANDS", {"seats": seats}), watching), []
    for seat in range(3):
        secrecy.attend(seat)
        seen.append(secrecy.viewer)
    assert seen == viewers


def test_a_shown_hand_is_hidden_again_for_the_next_to_decide():
    game = MODE.new_game("HANDS", {"seats": "human,human"})
    secrecy = Secrecy(game, watching=False)
    assert secrecy.needs_hand_over(game)
    secrecy.show_to(0)
    assert not secrecy.needs_hand_over(game)
    secrecy.attend(1)
    assert secrecy.viewer is None


def test_a_lot_is_cut_to_what_can_be_paid_for_held_or_needed():
    market = at_decision(MODE, "magic_stone").game
    market.state.player.magic = 7 * market.prices[0] + 1
    assert [trades.purchase(market, 0, lot).count for lot in trades.LOTS] == [1, 5, 7, 7]
    assert [trades.sale(market, 0, lot).count for lot in trades.LOTS] == [1, 5, 10, 12]
    debt = at_decision(MODE, "debt_of_stones").game
    debt.state.debt = debt.state.player.magic + 2 * debt.prices[0] + 1
    assert [trades.sale(debt, 0, lot).count for lot in trades.LOTS] == [1, 3, 3, 3]


def test_each_hint_shows_once_and_only_in_a_first_game():
    hints, seen = Hints(MODE.content.rules, wanted=True), []
    for topic in ("roll", "spell", "spell", "roll"):
        seen.append(hints.about(topic))
        hints.answered(topic)
    assert len(set(seen[:3])) == 3 and all(seen[:3]) and seen[3] == ""
    assert Hints(MODE.content.rules, wanted=False).about("roll") == ""


@pytest.mark.parametrize("name", MAPS)
def test_any_map_fits_with_no_tile_on_another_and_all_within_reach(name):
    fit = fit_map(MAPS[name], *ROOM)
    for centre in fit.centres:
        assert all(fit.size[axis] / 2 <= centre[axis] <= ROOM[axis] - fit.size[axis] / 2 for axis in (0, 1))
    for first, second in combinations(fit.centres, 2):
        gaps = [abs(first[axis] - second[axis]) / fit.size[axis] for axis in (0, 1)]
        assert (sum(gaps) if fit.rhombus else max(gaps)) >= 1
    reached = [0]
    for tile in reached:
        onward = {nearest_towards(fit.centres[tile], fit.centres, way) for way in DIRECTIONS.values()}
        reached += onward - {None, *reached}
    assert len(reached) == len(fit.centres)


def test_a_whole_tile_answers_the_mouse_and_no_two_share_a_point():
    for cells in MAPS.values():
        fit = fit_map(cells, *ROOM)
        assert fit.covers((0.48 * fit.size[0], 0)) and fit.covers((0, -0.48 * fit.size[1]))
        for x, y in product(range(0, ROOM[0], 13), range(0, ROOM[1], 13)):
            assert sum(fit.covers((x + 0.3 - left, y + 0.3 - top)) for left, top in fit.centres) <= 1


def test_a_question_says_what_a_new_player_would_find_out_too_late(steps):
    game = MODE.new_game("FIRST")
    game.state.player.hand = ("harvest",)
    assert question_for(game).cards[0].preview.endswith(f"-{MODE.content.cards['harvest'].cost}")
    for before, _, _ in steps:
        question = question_for(before)
        assert all(card.wasteful == (before.phase is Phase.DISCARD) for card in question.cards)
        assert question.topic not in ("summon", "invade") or any(card.answer for card in question.cards)
        if before.phase is Phase.CARD_BUY:
            assert bool(question.detail) == (len(before.state.player.hand) >= MODE.content.rules.hand_limit)
