import pytest
from tests.lab.kit import with_catalysts
from tests.lab.test_bots import bot_in_shop

from pour_decisions.core.game import ask_bot
from pour_decisions.lab.actions import Buy, MoveCatalyst
from pour_decisions.lab.bots.scouting import scout

CONTENT = with_catalysts(
    daily=[{"do": "xmult", "value": 2, "if": "boss == 0"}],
    slayer=[{"do": "xmult", "value": 4, "if": "boss > 0"}],
    gem=[{"do": "xmult", "value": 2}],
    dud=[{"do": "chips", "value": 500, "if": "depth > 50"}],
)
BEFORE_A_HARD_BOSS = 7


def shop_before(boss, name, offers=(), holding=()):
    game, bot = bot_in_shop(name, CONTENT, offers, holding)
    game.state.round_index, game.state.bosses = BEFORE_A_HARD_BOSS, (boss,)
    return game, bot


def test_only_the_shop_before_a_boss_scouts_and_the_game_is_untouched():
    game, _ = shop_before("thimble", "greedy")
    before = game.hash()
    scouted = scout(game, "guess")
    assert (scouted.round_index, len(scouted.played.pours)) == (BEFORE_A_HARD_BOSS + 1, game.stats.pours)
    assert 0 < scouted.margin < 1
    assert game.hash() == before
    for game.state.round_index in (BEFORE_A_HARD_BOSS - 1, BEFORE_A_HARD_BOSS + 1):
        assert scout(game, "guess") is None


def test_scouting_learns_nothing_of_the_real_beaker_or_draws():
    game, _ = shop_before("thimble", "greedy")
    assert scout(game, "guess").margin == scout(game.fork("another future"), "guess").margin


@pytest.mark.parametrize(("name", "slot"), [("greedy", 0), ("lookahead", 1)])
def test_lookahead_buys_for_a_boss_that_it_would_lose_to(name, slot):
    game, bot = shop_before("thimble", name, ["daily", "slayer"])
    assert ask_bot(bot, game) == Buy(slot)


def test_lookahead_gives_up_its_worst_catalyst_to_a_boss_that_mutes_one():
    game, bot = shop_before("inhibitor", "lookahead", holding=["gem", "dud"])
    assert ask_bot(bot, game) == MoveCatalyst(1, 0)
