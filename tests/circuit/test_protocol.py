from collections import Counter
from dataclasses import replace

import pytest
from tests.circuit.kit import (
    CONTENT,
    MODE,
    RULES,
    invasion,
    me,
    of,
    played,
    rival,
    table,
)

from pour_decisions.circuit import events
from pour_decisions.circuit.actions import (
    Cast,
    Discard,
)
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.options import make_options
from pour_decisions.circuit.state import Phase
from pour_decisions.core.errors import IllegalActionError, InputError, SnapshotError
from pour_decisions.core.game import ask_bot

GAMES = [
    ("a", "greedy,random", "diamond"),
    ("b", "speculator,greedy,random", "diamond"),
    ("c", "random,random,greedy,speculator", "crossroads"),
]
STEPS = pytest.mark.parametrize("game", GAMES, ids=lambda game: game[1])


def test_these_games_meet_every_phase():
    assert {after.phase for game in GAMES for *_, after in played(*game)} == set(Phase)


@STEPS
def test_saving_and_loading_at_any_action_changes_nothing_even_for_the_bots(game):
    for before, action, happened, after in played(*game):
        loaded = MODE.restore(before.snapshot())
        assert MODE.bot_action(loaded) == action
        assert loaded.apply(MODE.parse_action(str(action))) == happened
        assert loaded.state == after.state


@STEPS
def test_every_listed_action_can_be_played_and_saved(game):
    for before, action, _, _ in played(*game)[::4]:
        legal = before.legal_actions()
        assert action in legal
        for other in legal[:: 1 + len(legal) // 4]:
            trial = before.copy()
            trial.apply(other)
            assert MODE.restore(trial.snapshot()).state == trial.state


@STEPS
def test_the_events_alone_tell_every_change_of_magic_stones_lands_hands_and_places(game):
    def seen(state):
        return state.lands, [(p.magic, p.stones, p.hand, p.tile) for p in state.players]

    for before, _, happened, after in played(*game):
        state = before.state.copy()
        for event in happened:
            player = state.players[getattr(event, "seat", 0)]
            match event:
                case events.MagicChanged():
                    player.magic += event.amount
                    assert player.magic == event.magic >= 0
                case events.StonesChanged():
                    held = zip(ELEMENTS, player.stones, strict=True)
                    player.stones = tuple(event.held if element == event.element else n for element, n in held)
                case events.LandChanged():
                    assert state.lands[event.tile] == event.before
                    state.lands[event.tile] = event.after
                case events.CardGained():
                    player.hand += (event.card,)
                case events.CardPlayed() | events.CardDiscarded() if event.slot is not None:
                    assert player.hand[event.slot] == event.card
                    player.hand = player.hand[: event.slot] + player.hand[event.slot + 1 :]
                case events.Moved() | events.Restarted():
                    player.tile = getattr(event, "tile", 0)
        assert seen(state) == seen(after.state)
        assert after.state.price_history[-1].prices == after.prices


@STEPS
def test_no_card_is_lost_or_copied(game):
    steps = played(*game)
    state = steps[-1][-1].state
    gained = [event for _, _, happened, _ in steps for event in of(events.CardGained, happened)]
    for seat, player in enumerate(state.players):
        bought = [event.card for event in gained if (event.seat, event.how) == (seat, "bought")]
        standing = [land.creature for land in state.lands.values() if land.owner == seat]
        owned = Counter([*player.hand, *player.deck, *player.discards, *standing])
        assert owned == Counter([*CONTENT.decks[player.deck_id].cards, *bought])
    assert len(state.total_history) == steps[-1][-1].rounds + 1


def test_a_fork_keeps_the_own_hand_and_forgets_the_rivals_the_decks_order_and_the_dice():
    game = MODE.new_game("secret")
    other = game.copy()
    cards = (rival(other).hand + rival(other).deck)[::-1]
    rival(other).hand, rival(other).deck = cards[:5], cards[5:]
    me(other).deck, other.state.seed = me(other).deck[::-1], "another"
    before, fork = game.hash(), game.fork("x")
    assert fork.hash() == other.fork("x").hash()
    assert (me(fork).hand, len(rival(fork).hand), game.hash()) == (me(game).hand, 5, before)


@pytest.mark.parametrize("action", ["roll", Cast(True), Cast(0.0), Cast(-1), Cast(9), Cast(0, 1), Discard(0)], ids=repr)
def test_an_illegal_action_changes_nothing(action):
    game = table(["insight", "insight"])
    before = game.hash()
    with pytest.raises(IllegalActionError):
        game.apply(action)
    assert game.hash() == before


@pytest.mark.parametrize("text", ["", "dance", "roll 1", "level 3", "level a b", "take 3", "cast 1.5", "go \uff13"])
def test_text_that_is_no_action_is_refused(text):
    with pytest.raises(ValueError, match="not an action"):
        MODE.parse_action(text)


def test_options_set_the_seats_decks_map_and_opener_in_any_letter_case():
    own = Counter(CONTENT.decks["wildfire"].cards)
    options = make_options([("random", own), ("human", "high_tide"), ("greedy", "random")], "crossroads", "2")
    game = MODE.new_game("a", options)
    assert MODE.new_game(" A", {key.upper(): f" {text.upper()}" for key, text in options.items()}).hash() == game.hash()
    assert Counter(me(game).hand + me(game).deck) == own
    assert [player.deck_id for player in game.state.players][:2] == ["custom", "high_tide"]
    assert (game.map.id, game.seat, game.home_seat) == ("crossroads", 1, 1)


def test_random_decks_differ_between_seats_and_a_random_opener_between_seeds():
    states = [MODE.new_game(str(seed), {"first": "random", "deck2": "wildfire"}).state for seed in range(30)]
    assert {state.first for state in states} == {0, 1}
    assert {state.players[0].deck_id for state in states} == set(CONTENT.decks) - {"wildfire"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"seats": "human"}, "2 to 4 seats, not 1"),
        ({"seats": "human,clever"}, "cannot be 'clever'"),
        ({"map": "moon"}, "choose from crossroads, diamond"),
        ({"first": "3"}, "choose from 1, 2, random"),
        ({"deck3": "wildfire"}, "the game has 2 seats"),
        ({"deck1": "mole:3 siren:2"}, "has 5 cards"),
        ({"deck1": "mole:30"}, "30 copies of mole"),
        ({"deck1": "moel:3"}, "did you mean 'mole'"),
        ({"deck1": "mole:x"}, "such as mole:3"),
        ({"stake": "1"}, "unknown option"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(SnapshotError, match=cause) as caught:
        MODE.new_game("a", options)
    assert caught.value.location == tuple(options)


@pytest.mark.parametrize(
    ("location", "wrong", "cause"),
    [
        (("map_id",), "crossroads", "not those of the map"),
        (("map_id",), "moon", "unknown map"),
        (("turn",), 2, "seat from 0 to 1"),
        (("phase",), "land", "cannot have the key 'battle'"),
        (("winner",), 0, "only then"),
        (("price_history",), [], "opening point"),
        (("players", 0, "magic"), -1, "magic"),
        (("players", 0, "tile"), 20, "tiles are 0 to 19"),
        (("players", 0, "tile"), 2, "underfoot"),
        (("players", 0, "stones"), [1], "stones"),
        (("players", 0, "visited"), [10, 10], "once each"),
        (("players", 1, "hand"), ["moel"], "did you mean 'mole'"),
        (("players", 1, "controller"), "clever", "unknown controller"),
        (("lands", "1", "level"), 6, "level"),
        (("lands", "1", "creature"), "lab_coat", "unknown creature"),
        (("lands", "2", "owner"), 0, "or neither"),
        (("battle", "defender_item"), "mole", "unknown item"),
        (("battle", "bays"), [], "4 bays"),
    ],
)
def test_a_snapshot_that_cannot_be_played_is_refused(location, wrong, cause):
    snapshot = place = invasion("mole", "mole").snapshot()
    for key in location[:-1]:
        place = place[key]
    place[location[-1]] = wrong
    with pytest.raises(SnapshotError, match=cause):
        MODE.restore(snapshot)


@pytest.mark.parametrize("phase", ["branch", "debt", "magic", "pour", "over", "discard"])
def test_a_phase_that_the_position_does_not_allow_is_refused(phase):
    with pytest.raises(SnapshotError):
        MODE.restore(table().snapshot() | {"phase": phase})


def test_a_named_bot_takes_only_the_peoples_seats():
    def first_actions(stand_in, seats):
        game, bot = MODE.new_game("a", {"seats": seats}), MODE.new_bot(stand_in, "a")
        return [game.apply(ask_bot(bot, game)) for _ in range(30)]

    assert first_actions("greedy", "human,random") == first_actions("speculator", "greedy,random")
    assert first_actions("greedy", "human,random") != first_actions("random", "human,random")
    with pytest.raises(InputError, match="random, greedy, speculator"):
        MODE.new_bot("clever", "a")


def test_the_content_hash_follows_the_numbers():
    assert replace(CONTENT, rules=RULES.model_copy(update={"goal": 1})).hash != CONTENT.hash
