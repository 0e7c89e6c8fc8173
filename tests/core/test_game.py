from tests.storage.toy import ToyMode

from pour_decisions.core.game import ask_bot, play_out


class PeekingBot:
    """Rolls on the game that it is shown, to learn what comes next."""

    def __init__(self):
        self.seen = []

    def decide(self, game):
        self.seen += game.apply("roll")
        return "roll" if game.rounds <= 10 else "retire"


def test_a_bot_can_neither_change_the_game_nor_see_its_future():
    game, bot = ToyMode(sides=10**9).new_game("A"), PeekingBot()
    before = game.hash()
    action = ask_bot(bot, game)
    assert game.hash() == before
    assert game.apply(action) != bot.seen


def test_a_bot_plays_through_some_rounds_or_to_the_end():
    game = ToyMode().new_game("A")
    assert list(play_out(PeekingBot(), game, rounds=3)) == ["roll"] * 3
    assert list(play_out(PeekingBot(), game)) == ["roll"] * 7 + ["retire"]
