from pour_decisions.core.game import play_out
from pour_decisions.lab import past_pours
from pour_decisions.lab.actions import Pour, StartRound
from pour_decisions.modes import get_mode

MODE = get_mode("lab")


def test_the_latest_round_s_pours_are_recovered_from_the_actions():
    game = MODE.new_game("PAST")
    actions = list(play_out(MODE.new_bot("casual", "PAST"), game, rounds=2))
    pours = past_pours.recover(MODE.new_game("PAST"), actions, game)
    assert pours and [poured.tally for poured in pours] == [log.tally for log in game.state.current_round.history]


def test_nothing_is_recovered_from_actions_that_lead_elsewhere():
    game, actions = MODE.new_game("PAST"), [StartRound(), Pour(0, 48)]
    for action in actions:
        game.apply(action)
    assert past_pours.recover(MODE.new_game("OTHER"), actions, game) == []
    assert past_pours.recover(MODE.new_game("PAST"), actions[1:], game) == []
