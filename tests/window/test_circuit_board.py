"""The Circuit's board in a real window. The short test shares one start of it; the long ones play whole games."""

import pytest
from tests.window.circuit_board_kit import Person
from tests.window.staging_circuit_board import CREATURE, DECISIONS, ITEM, SPELL_ON_NUMBER
from tests.window.test_watching import watch_headless

from pour_decisions.content.pseudo_locale import PSEUDO_LANGUAGE
from pour_decisions.core.game import ask_bot, is_finished
from pour_decisions.modes import get_mode
from pour_decisions.storage.run import Run

pytestmark = pytest.mark.engine

TWO_PEOPLE = {"seats": "human,human"}
AGAINST_A_BOT = {"seats": "human,greedy"}


def card(slot):
    return f"Hand/Card{slot + 1}"


def stage(window, decision, options=AGAINST_A_BOT):
    window.call("circuit_board_jobs.stage", decision, options)
    return len(window.settle("circuit_board").actions)


def asked(window, words):
    return window.until(lambda view: not view.busy and any(words in text for text in view.texts))


def faces_up(view):
    return [control.path for control in view.controls if "/Hand/" in control.path and control.text]


def simulate(seed, options, rounds):
    mode = get_mode("circuit")
    run, bot = Run.start(mode, seed, options), mode.new_bot("greedy", seed)
    while not is_finished(run.game, rounds):
        run.apply(ask_bot(bot, run.game))
    return run


def _a_mouse_is_refused_with_the_reason_and_then_places_a_creature(window):
    start, person = stage(window, "base", {**AGAINST_A_BOT, "map": "diamond"}), Person(window, "mouse")
    person.press(card(ITEM))
    assert "creature" in window.look()["ToastText"].text
    tile = window.call("inside.evaluate", "next(t for t, land in shell.game.state.lands.items() if not land.creature)")
    person.press(card(CREATURE))
    # On its rim, outside the control's own box.
    x, y, width, height = window.settle()[f"Tile{tile}/Body/Centre/Slab"].box
    window.move(x + width - 22 - 8, y + height / 2)
    window.click()
    assert window.until(lambda view: view.actions[start:]).actions[start] == f"place {CREATURE} {tile}"


def _keys_go_back_from_a_target_and_then_cast(window):
    start, person = stage(window, "turn"), Person(window, "keys")
    person.press(card(SPELL_ON_NUMBER))
    asked(window, "Choose your roll")
    person.tap("b")
    assert asked(window, "Cast a spell").screen == "circuit_board"
    person.press(card(SPELL_ON_NUMBER), "Choice4")
    assert asked(window, "The next roll is 4").actions[start:] == [f"cast {SPELL_ON_NUMBER} 4"]


def _a_trade_leaves_the_focus_on_its_button(window):
    start, person = stage(window, "magic_stone"), Person(window, "keys")
    person.press("Water/Lines/Buy")
    view = asked(window, "buys Water stone")
    assert view.actions[start:] == ["buy_stones water 1"] and view.focus.path.endswith("Water/Lines/Buy")


def _a_double_click_buys_once(window):
    start = stage(window, "magic_stone")
    window.settle()
    window.call("circuit_board_jobs.stop_the_guards_clock", True)
    window.click("Water/Lines/Buy")
    # By now the first has played out, and only the guard stands between a quick second click and another stone.
    window.until(lambda view: view.actions[start:] and not window.call("inside.evaluate", "shell.director.animating"))
    window.click()
    window.look()
    window.call("circuit_board_jobs.stop_the_guards_clock", False)
    assert window.settle().actions[start:] == ["buy_stones water 1"]


def _two_people_fight_with_a_gamepad_and_see_neither_hand_nor_item(window):
    start, person = stage(window, "invader_item", TWO_PEOPLE), Person(window, "pad")
    assert not faces_up(window.look())
    person.press("ShowHand")
    assert faces_up(window.settle())
    person.press(card(0))
    view = asked(window, "Pass the controls to Player 2")
    assert not faces_up(view) and not [each for each in view.controls if "/Item/" in each.path and each.text]
    person.press("ShowHand", "GoOn")
    view = asked(window, "Aim and pour")
    assert not faces_up(view) and [
        each for each in view.controls if "/Invader/" in each.path and "/Item/" in each.path and each.text
    ]
    mouth = window.call("inside.evaluate", "int(shell.game.invasion.mouths[1])")
    person.tap("left", "up", "a")
    assert window.until(lambda view: view.actions[start + 2 :]).actions[start:] == [
        "item 0",
        "pass",
        f"pour {mouth - 1} 5",
    ]


def _a_bots_game_reaches_the_same_hash(window):
    options = {"seats": "greedy,speculator"}
    hashes, run = window.call("circuit_board_jobs.let_bots_play", "SCENES", options, 3), simulate("SCENES", options, 3)
    assert hashes[len(run.recording.steps) - 1] == run.game.hash()


def test_each_device_plays_and_a_bots_game_matches_the_rules(open_window):
    window = open_window(draw=False, speed=0)
    window.settle("title")
    _a_mouse_is_refused_with_the_reason_and_then_places_a_creature(window)
    _keys_go_back_from_a_target_and_then_cast(window)
    _a_trade_leaves_the_focus_on_its_button(window)
    _a_double_click_buys_once(window)
    _two_people_fight_with_a_gamepad_and_see_neither_hand_nor_item(window)
    _a_bots_game_reaches_the_same_hash(window)


@pytest.mark.long
def test_every_decision_fits_and_is_within_reach(open_window):
    window = open_window(draw=False, speed=0, lang=PSEUDO_LANGUAGE)
    window.settle("title")
    longer = window.call("circuit_board_jobs.audit_decisions", True)
    window.call("inside.speak", "ja")
    japanese = window.call("circuit_board_jobs.audit_decisions", False)
    assert min(len(longer), len(japanese)) > len(DECISIONS) + 5
    faults = [f"{name}: {fault}" for found in (longer, japanese) for name in found for fault in found[name]]
    assert not faults, "\n".join(faults)


@pytest.mark.long
@pytest.mark.parametrize("options", [AGAINST_A_BOT, {"seats": "human,random,greedy,speculator", "map": "crossroads"}])
def test_a_whole_bot_game_reaches_the_same_hash(engine, tmp_path, options):
    result = watch_headless(engine, tmp_path, mode="circuit", seed="SCENES", bot="greedy", game_options=options)
    assert result.items() >= simulate("SCENES", options, None).summary().items()


@pytest.mark.long
@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_one_device_plays_a_whole_game(open_window, device):
    window = open_window(
        draw=False, speed=0, engine_flags=("--max-fps", "60"), mode="circuit", seed=device, game_options=AGAINST_A_BOT
    )
    person = Person(window, device)
    window.settle("circuit_board")
    for _ in range(5000):
        if window.look().screen == "circuit_result":
            return
        person.decide()
    pytest.fail("the game did not end")
