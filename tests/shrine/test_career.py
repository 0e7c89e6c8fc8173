import pytest
from tests.shrine.run_kit import CONTENT, MODE, fight, flat_game, mode_with

from pour_decisions.career.keeper import keeper_of
from pour_decisions.career.record import Career
from pour_decisions.core.errors import IllegalActionError, SnapshotError
from pour_decisions.shrine.actions import ClaimVictory, Surrender
from pour_decisions.shrine.state import Report
from pour_decisions.storage.player import Player
from pour_decisions.storage.replays import read_replay, verify

KEEPER = keeper_of(MODE)


@pytest.mark.parametrize("ending", [ClaimVictory(), Surrender()], ids=str)
def test_points_are_paid_once_when_a_run_is_won_or_lost(ending):
    with Player() as player:
        run = player.start_run(MODE, "a")
        run.game.state.round, run.game.state.totals = 13, Report(points=120)
        run.apply(MODE.parse_action("weaken west 1"))
        assert KEEPER.points(player.career(MODE)) == 0
        run.apply(ending)
    with Player() as player:
        assert player.saved_run(MODE) is None
        assert KEEPER.points(player.career(MODE)) == 120
        assert player.history(MODE)[0].highlights["points"] == "120"
        assert player.progress("lab").career == Career()


def test_a_run_that_is_replaced_pays_its_points():
    with Player() as player:
        player.start_run(MODE, "a").game.state.totals = Report(points=120)
        player.start_run(MODE, "b")
    with Player() as player:
        assert KEEPER.points(player.career(MODE)) == 120
        assert [past.seed for past in player.history(MODE)] == ["A"]
        assert player.saved_run(MODE).recording.seed == "B"


def test_a_purchase_lasts_and_reaches_the_next_run_whose_replay_needs_no_profile():
    with Player() as player:
        player.change_career(MODE, lambda career: KEEPER.buying(career.counting(0, {"points": 500}), "carpenters"))
    with Player() as player:
        run = player.start_run(MODE, "a", {"upgrades": "all"})
        assert run.game.state.upgrades == {"carpenters": 1}
        run.apply(Surrender())
    assert verify(read_replay(player.replay_path(run)), MODE).game.hash() == run.game.hash()


def test_levels_cost_points_up_to_the_highest_and_can_be_refunded():
    costs = CONTENT.upgrades["market_day"].costs
    career = Career().counting(1, {"points": sum(costs) + 1})
    for _ in costs:
        career = KEEPER.buying(career, "market_day")
    assert (KEEPER.points(career), KEEPER.cost(career, "market_day")) == (1, None)
    for upgrade, words in (("market_day", "highest level"), ("carpenters", "Not enough points")):
        with pytest.raises(IllegalActionError, match=words):
            KEEPER.buying(career, upgrade)
    assert KEEPER.points(KEEPER.refunding(career, "market_day")) == 1 + costs[-1]
    assert KEEPER.points(KEEPER.refunding(career)) == 1 + sum(costs)


@pytest.mark.parametrize(
    ("upgrade", "measure"),
    {
        "carpenters": lambda game: game.state.labour,
        "prayer_beads": lambda game: game.spirit,
        "stone_footings": lambda game: game.full_health("wall"),
        "sacred_rope": lambda game: game.plan().buildings[0].health,
        "fine_gears": lambda game: game.plan().bonuses.troop_damage,
        "morning_drills": lambda game: game.plan().bonuses.maiden_health,
        "deep_sleeves": lambda game: game.plan().bonuses.vials,
        "market_day": lambda game: fight(game) and game.residents,
        "old_talisman": lambda game: game.state.seals,
    }.items(),
)
def test_each_upgrade_does_its_job(upgrade, measure):
    plain, upgraded = (flat_game(mode_with(imp=1), {"upgrades": given}) for given in ("none", f"{upgrade}:1"))
    assert measure(upgraded) > measure(plain)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"upgrades": "carpenter:1"}, "did you mean 'carpenters'"),
        ({"upgrades": "carpenters:9"}, "from 0 to 5"),
        ({"weakening": "-1"}, "from 0 to 3"),
        ({"deck": "sapper"}, "unknown option"),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(SnapshotError, match=words) as caught:
        MODE.new_game("a", options)
    assert caught.value.location == tuple(options)


def test_the_first_wave_alone_pays_for_an_upgrade():
    earned = (game := MODE.new_game("first")).points_on_offer(game.state.weakening)
    assert earned >= min(upgrade.costs[0] for upgrade in CONTENT.upgrades.values())
