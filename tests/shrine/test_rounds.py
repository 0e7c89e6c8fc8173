import pytest
from tests.shrine.run_kit import (
    CONTENT,
    MODE,
    RULES,
    THE_END,
    assert_refused,
    fight,
    flat_game,
    mode_with,
    rich_game,
    standing,
    work,
)

from pour_decisions.core.game import ask_bot, play_out
from pour_decisions.shrine import build_actions as build
from pour_decisions.shrine.actions import Advance, ClaimVictory, Command, Pause, StartDefence, Surrender
from pour_decisions.shrine.battle.orders import GoTo, Steer, Throw
from pour_decisions.shrine.events import DefenceEnded, RoundBegan, RunEnded
from pour_decisions.shrine.geometry import outline
from pour_decisions.shrine.mode import BOTS
from pour_decisions.shrine.state import Building


def test_a_held_defence_leads_to_the_next_build_phase_with_its_report():
    game = flat_game(mode_with(imp=3))
    ended, began = fight(game)
    assert (type(ended), type(began), ended.held, began.round) == (DefenceEnded, RoundBegan, True, 2)
    assert (game.phase, game.rounds, game.over, game.state.last.kills) == ("build", 1, False, {"imp": 3})
    fight(game)
    assert game.state.totals.kills == {"imp": 6}


def test_the_shrine_at_zero_loses_even_after_the_victory_round():
    mode = mode_with(oni=40)
    game = flat_game(mode, round=14)
    assert fight(game)[-1] == RunEnded(won=False, points=0)
    assert (game.phase, game.over, game.won, game.rounds, game.legal_actions()) == ("defeat", True, False, 14, [])
    assert list(game.state.last.shrine_damage_from) == ["west"]
    assert mode.restore(game.snapshot()).hash() == game.hash()


def test_victory_can_be_claimed_after_twelve_rounds_and_play_goes_on_until_it_is():
    game = flat_game(mode_with(imp=1), round=12)
    assert_refused(game, ClaimVictory(), "12 rounds first")
    for _ in range(2):
        fight(game)
        assert game.can_claim_victory and not game.over and not game.won
    game.apply(ClaimVictory())
    assert (game.phase, game.over, game.won, game.rounds) == ("victory", True, True, 13)


def test_giving_up_counts_only_the_rounds_that_were_begun():
    building, fighting = flat_game(round=3), flat_game(round=3)
    fighting.apply(StartDefence())
    for game in (building, fighting):
        game.apply(Surrender())
    assert (building.phase, building.rounds, fighting.phase, fighting.rounds) == ("defeat", 2, "defeat", 3)


def test_damage_and_ruins_last_into_the_next_round():
    game = rich_game(mode_with(oni=3))
    ring = outline((30, 30), (34, 34))
    game.state.buildings += tuple(Building("wall", *tile, game.full_health("wall") - 1) for tile in ring)
    game.state.escorts = ("matchlock",)
    fight(game)
    ruins = [ruin.tile for ruin in game.state.ruins]
    assert ruins and game.state.last.buildings_lost == {"wall": len(ruins)}
    assert sorted(ruins + standing(game, "wall")) == sorted(ring)
    assert game.state.shrine.damage == sum(game.state.last.shrine_damage.values()) > 0
    work(game, "repair", *game.needing_repair())
    assert sorted(standing(game, "wall")) == sorted(ring) and not game.state.shrine.damage


def test_what_is_poured_in_a_ditch_is_there_next_round():
    game = rich_game(mode_with(imp=1))
    work(game, "lower", (38, 32))
    game.apply(StartDefence())
    game.apply(Command(0, Throw("water", 38, 32)))
    game.apply(Advance(THE_END))
    assert game.plan().ground.materials[32 * 64 + 38] == CONTENT.battle.chemistry.material_index["water"]


@pytest.mark.parametrize("unlock", RULES.unlocks, ids=lambda unlock: unlock.id)
def test_things_unlock_by_round_and_are_announced(unlock):
    def is_usable():
        if unlock.kind == "vial":
            return unlock.id in game.plan().maiden.vials
        action = build.HireEscort(unlock.id) if unlock.kind == "troop" else build.Work(unlock.id, ((40, 40),))
        return game.refusal(action) is None

    game = flat_game(mode_with(imp=1), round=unlock.round - 1)
    assert not is_usable() and str(unlock.round) in game.lock(unlock.kind, unlock.id)
    (began,) = (event for event in fight(game) if isinstance(event, RoundBegan))
    (milestone,) = (item for item in began.news if (item.kind, item.id) == (unlock.kind, unlock.id))
    assert is_usable() and milestone in game.timeline()
    assert "." not in milestone.announcement(CONTENT)


def test_seals_are_earned_as_rounds_pass():
    game = flat_game(mode_with(imp=1))
    while game.state.round < 6:
        fight(game)
        assert game.state.seals == sum(number <= game.state.round for number in RULES.nests.seal_rounds)
    assert game.state.seals


def test_an_order_first_advances_to_its_tick_and_how_ticks_are_split_changes_nothing():
    game = flat_game(mode_with(imp=30))
    game.apply(StartDefence())
    stepped, start = game.copy(), game.copy()
    for tick in range(1, 91):
        stepped.apply(Pause(tick) if tick % 7 else Advance(tick))
    for each in (game, stepped):
        each.apply(Command(90, Throw("water", 28, 32)))
        each.apply(Command(90, Steer(-100, 0)))
        assert each.battle.tick == 90
        each.apply(Advance(120))
    assert game.hash() == stepped.hash() and start.battle.tick == 0
    assert_refused(game, Command(119, GoTo(30, 30)), "has passed")
    assert_refused(game, Command(125, Throw("frost", 28, 32)), ".")
    assert isinstance(game.apply(Command(THE_END, GoTo(30, 30)))[0], DefenceEnded)


@pytest.mark.parametrize(
    "action",
    [
        build.Work("moat", ((1, 1),)),
        build.Work("wall", ()),
        build.Work("wall", ((40.0, 40),)),
        "start",
        build.SealNest(-1),
        build.SealNest(0.0),
        build.Weaken("up", 1),
        build.Weaken("west", 9),
        build.HireSquad("dragon"),
        build.DismissEscort(0),
        Advance(5),
    ],
    ids=repr,
)
def test_nonsense_is_refused(action):
    assert_refused(rich_game(seals=1), action, ".")


@pytest.mark.parametrize("line", ["", "fly", "work", "work wall 3", "seal", "seal one", "at 5", "fallback 0 2 30"])
def test_text_that_is_no_action_is_an_error(line):
    with pytest.raises(ValueError, match=r"\w"):
        MODE.parse_action(line)


def test_every_listed_action_is_legal_and_reads_back():
    game = rich_game(mode_with(imp=5))
    game.apply(build.Work("wall", ((36, 32),)))
    game.apply(build.HireSquad("bow"))
    for _phase in range(2):
        actions = game.legal_actions()
        assert len(actions) > 10
        for action in actions:
            assert MODE.parse_action(str(action)) == action
            game.copy().apply(action)
        if game.phase == "build":
            game.apply(StartDefence())


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_plays_the_same_twice_and_an_ablation_leaves_its_part_out(name):
    mode = mode_with(imp=60)
    games = [flat_game(mode, round=4) for _ in range(2)]
    actions, again = ([str(a) for a in play_out(mode.new_bot(name, "a"), game, rounds=4)] for game in games)
    assert actions == again and games[0].hash() == games[1].hash()
    used = {word for word in ("work wall", "work tower", "work raise", "throw") if any(word in a for a in actions)}
    expected = {
        "greedy": {"work wall", "work tower", "work raise", "throw"},
        "greedy_no_building": {"throw"},
        "greedy_no_chemistry": {"work wall", "work tower"},
    }
    assert name == "random" or used == expected[name]


def test_greedy_claims_its_victory():
    assert ask_bot(MODE.new_bot("greedy", "a"), flat_game(round=13)) == ClaimVictory()
