import pytest
from tests.circuit.kit import (
    CARDS,
    CHECKPOINT,
    MODE,
    RULES,
    me,
    move,
    of,
    put,
    refuses,
    rival,
    stop_on,
    table,
)

from pour_decisions.circuit import events
from pour_decisions.circuit.actions import (
    BuyStones,
    Cast,
    Discard,
    Go,
    Invade,
    LevelUp,
    Pass,
    Roll,
    SellLand,
    SellStones,
    Summon,
)
from pour_decisions.circuit.state import Land, Phase

PAY = RULES.pay


def test_a_game_opens_with_1000_magic_five_cards_and_the_first_draw():
    players = MODE.new_game("a", {"seats": "human,human,greedy"}).state.players
    assert [(p.magic, len(p.hand), len(p.deck), p.tile) for p in players] == [(1000, 6, 24, 0), *[(1000, 5, 25, 0)] * 2]


def test_the_die_shows_one_to_six_and_each_step_is_told():
    faces = set()
    for seed in range(40):
        happened = table(seed=str(seed)).apply(Roll())
        (face,) = happened[0].dice
        assert [step.tile for step in of(events.Moved, happened)] == list(range(1, face + 1))
        faces.add(face)
    assert faces == {1, 2, 3, 4, 5, 6}


def test_one_spell_may_be_cast_before_the_roll():
    game = table(["tailwind", "tailwind", "mole", "lab_coat"])
    game.apply(Cast(0))
    reasons = ["Only one spell a turn", "Creatures are played after moving", "Items are used in battle"]
    assert [game.hand_refusal(slot) for slot in range(3)] == reasons
    assert (game.legal_actions(), me(game).discards) == ([Roll()], ("tailwind",))


def test_a_hand_is_cut_to_six_before_the_next_turn():
    game = table(["mole"] * 7 + ["siren"])
    stop_on(game, 1)
    game.apply(Pass())
    refuses(game, Pass(), "cannot be done now")
    game.apply(Discard(7))
    assert game.phase == Phase.DISCARD
    game.apply(Discard(0))
    assert (me(game).hand, me(game).discards, game.state.turn) == (("mole",) * 6, ("siren", "mole"), 1)


@pytest.mark.parametrize("discards", [(), ("mole", "siren")])
def test_an_empty_deck_is_remade_from_the_discards(discards):
    game = table()
    rival(game).deck, rival(game).discards = (), discards
    stop_on(game, 1)
    assert bool(of(events.Reshuffled, game.apply(Pass()))) == bool(discards)
    assert (sorted(rival(game).hand + rival(game).deck), rival(game).discards) == (list(discards), ())


def test_summoning_takes_a_vacant_land_and_on_ones_own_swaps_the_creature():
    game = table(["mole", "siren", "lava_golem"])
    stop_on(game, 2)
    refuses(game, Invade(0), "no rival")
    refuses(game, Summon(2), "Fire lands needed: 1")
    swapping = put(game.copy(), 2, 0, "hydra", level=3, wounds=5)
    game.apply(Summon(0))
    assert (game.state.lands[2], me(game).magic) == (Land("neutral", 1, 0, "mole"), 1000 - CARDS["mole"].cost)
    swapping.apply(Summon(1))
    assert swapping.state.lands[2] == Land("neutral", 3, 0, "siren")
    assert me(swapping).hand == ("mole", "lava_golem", "hydra")


def test_a_land_on_the_turns_path_is_raised_for_the_difference_in_value():
    game = put(put(put(table(), 1, 0, level=2), 2, 1), 17, 0)
    move(game, 0, 3)
    refuses(game, LevelUp(17, 2), "crossed this turn")
    refuses(game, LevelUp(2, 2), "not yours")
    refuses(game, LevelUp(1, 2), "cannot rise")
    refuses(game, LevelUp(1, 6), "cannot rise")
    refuses(game, LevelUp(1, 5), "more magic")
    game.apply(LevelUp(1, 4))
    assert (game.state.lands[1].level, me(game).magic) == (4, 1000 - RULES.lands.values[3] + RULES.lands.values[1])


def test_a_checkpoint_reaches_every_land_and_takes_no_creature():
    game = put(table(["mole"]), 17, 0)
    stop_on(game, CHECKPOINT)
    assert LevelUp(17, 2) in game.legal_actions()
    refuses(game, Summon(0), "No creature can stand")


@pytest.mark.parametrize(("level", "toll"), [(1, 30), (2, 60), (3, 200), (4, 400), (5, 800)])
def test_tolls_rise_with_the_level_and_the_chain(level, toll):
    game, found = table(), []
    for tile in (1, 2, 3, 7, 8, 9):
        found.append(put(game, tile, 1, element="wind", level=level).toll(1))
    assert found == [toll * times for times in (1, 1.5, 2.5, 4, 5, 5)]


def test_a_chain_counts_one_players_lands_of_one_element_and_raises_their_value():
    game = table()
    for tile, seat in ((1, 0), (2, 0), (9, 0), (11, 0), (12, 1), (7, 0)):
        put(game, tile, seat)
    assert [game.chain(tile) for tile in (1, 9, 12, 7)] == [1, 2, 1, 1]
    assert game.land_value(9) == RULES.lands.values[0] * RULES.lands.value_chain_percent[1] // 100 > game.land_value(7)


@pytest.mark.parametrize(("tile", "creature", "bonus"), [(7, "phoenix", 30), (9, "phoenix", 0), (1, "gargoyle", 0)])
def test_a_creature_on_its_own_element_gains_10_hp_a_level(tile, creature, bonus):
    assert put(table(), tile, 0, creature, level=3).creature_stats(tile)[1] == CARDS[creature].hp + bonus


@pytest.mark.parametrize(("steps", "action", "toll"), [(2, Pass(), 200), (2, LevelUp(1, 2), 200), (3, Pass(), 0)])
def test_the_toll_is_for_stopping_whatever_else_is_done(steps, action, toll):
    game = put(put(table(["mole"]), 2, 1, level=3), 1, 0)
    move(game, 0, steps)
    game.apply(action)
    assert (game.wealth(0).total, rival(game).magic) == (1000 + RULES.lands.values[0] - toll, 1000 + toll)


def owing_400(magic, stones=(0, 0, 0, 0), levels=()):
    game = put(table(["mole"], magic=magic), 2, 1, level=4)
    for tile, level in zip((7, 9, 17), levels, strict=False):
        put(game, tile, 0, level=level)
    me(game).stones = stones
    stop_on(game, 2)
    return game, game.apply(Pass())


def test_a_player_who_is_short_sells_stones_and_then_lands():
    game, _ = owing_400(100, (2, 0, 1, 0), [3, 2])
    assert (game.phase, game.state.debt) == (Phase.DEBT, 400)
    refuses(game, SellLand(7), "stones before")
    refuses(game, BuyStones("fire", 1), "cannot be done now")
    game.apply(SellStones("fire", 2))
    game.apply(SellStones("earth", 1))
    refuses(game, SellLand(2), "not yours")
    game.apply(SellLand(7))
    assert (me(game).magic, rival(game).magic) == (250 + RULES.lands.values[2] - 400, 1400)
    assert (game.state.lands[7], game.lands_of(0), me(game).discards) == (Land("fire"), [9], ("homunculus",))
    assert (game.state.turn, game.state.debt) == (1, 0)


def test_exactly_enough_is_no_ruin():
    game, _ = owing_400(400)
    assert (me(game).magic, me(game).tile, game.state.turn) == (0, 2, 1)


def test_a_player_who_is_still_short_hands_over_everything_and_restarts_with_300():
    game, happened = owing_400(10, (0, 1, 0, 0), [1])
    assert of(events.TollPaid, happened) == [events.TollPaid(0, 1, 60 + RULES.lands.values[0])]
    assert (game.wealth(0), me(game).tile, me(game).hand) == ((300, 0, 0), 0, ("mole",))
    assert rival(game).magic == 1060 + RULES.lands.values[0]


def test_selling_a_chain_link_by_link_can_still_end_in_ruin():
    game = put(put(put(table(magic=0), 2, 1, level=4), 7, 0, level=2), 8, 0, level=2)
    stop_on(game, 2)
    assert game.wealth(0).total >= 400
    game.apply(Pass())
    assert of(events.Restarted, game.apply(SellLand(7)))


def test_a_checkpoint_pays_once_a_lap_and_a_lap_pays_and_heals():
    game = put(table(), 7, 0, wounds=10)
    me(game).laps = 2
    skipping = game.copy()
    move(skipping, 19, 2)
    assert me(skipping).magic == 1000
    for start in (CHECKPOINT - 1, CHECKPOINT - 1, 19):
        game.state.phase = Phase.TURN
        move(game, start, 2)
    assert me(game).magic == 1000 + PAY.checkpoint + PAY.lap + 2 * PAY.lap_growth + PAY.lap_per_land
    assert (me(game).laps, me(game).visited, game.state.lands[7].wounds) == (3, (), 0)


@pytest.mark.parametrize(("total", "start", "wins"), [(4000, 9, True), (3999, 9, False), (9000, 1, False)])
def test_reaching_a_checkpoint_with_4000_wins(total, start, wins):
    game = table(magic=total - PAY.checkpoint - 500)
    me(game).stones = (10, 0, 0, 0)
    move(game, start, 2)
    assert (game.over, game.won) == (wins, wins)
    assert bool(game.legal_actions()) != wins


@pytest.mark.parametrize(("magic", "winner"), [(1001, 0), (1000, 1), (999, 1)])
def test_after_40_rounds_the_richest_wins_and_a_tie_goes_to_the_later_seat(magic, winner):
    game = table(magic=magic)
    game.state.round = 40
    for _ in range(2):
        assert game.rounds == 39
        stop_on(game, 1)
        happened = game.apply(Pass())
    assert (happened[-1], game.rounds) == (events.GameEnded(winner, "rounds", (magic, 1000)), 40)


@pytest.mark.parametrize(("way", "end"), [(8, 9), (32, 33)])
def test_a_branch_waits_for_a_choice(way, end):
    game = table(map="crossroads")
    move(game, 6, 3)
    assert (game.legal_actions(), game.stops(way)) == ([Go(8), Go(32)], [end])
    refuses(game, Go(6), "does not lead")
    game.apply(Go(way))
    assert me(game).tile == end
