"""The Circuit's menus with real input: a deck is built, survives mishaps, and is taken into a game."""

import pytest
from tests.window.driver import RIGHT

from pour_decisions.circuit.content.loading import load_content
from pour_decisions.storage.circuit_decks import DeckBox
from pour_decisions.storage.folder import player_folder

pytestmark = pytest.mark.engine

BROKEN = "format: circuit_deck\nversion: 1\nname: Oops\ncards:\n  hidra: 1\n"


def press(window, name, screen):
    window.click(name)
    return window.settle(screen)


def agree(window, screen):
    window.until(lambda view: view.screen == "confirm" and not view["Proceed"].disabled)
    return press(window, "Proceed", screen)


def options(window):
    return window.call("inside.evaluate", "[shell.current.recording.seed, shell.current.recording.options]")


def build_a_deck(window, box):
    press(window, "Copy", "circuit_editor")
    window.click("Line1")
    view = window.until(lambda view: view["Total"].text == "29 / 30")
    assert "this has 29" in view["Verdict"].text
    window.keys("Escape")
    window.settle("confirm")
    press(window, "Keep", "circuit_editor")
    window.click("ShowFire")
    window.click("Card1", times=4)
    window.until(lambda view: view["Total"].text == "32 / 30")
    window.click("Card1", RIGHT)
    window.pad("x")
    assert window.until(lambda view: view["Total"].text == "30 / 30")["Verdict"].text == "Ready to play"
    window.click("Deck/Lines/Name")
    window.keys("ctrl+a", "x", "e", "slash", "Return")
    view = press(window, "Save", "circuit_decks")
    (deck,), _ = box.read()
    assert (deck.name, view["Top/Words/DeckName"].text) == ("xe/", "xe/")
    return deck


def play_with(window, deck):
    press(window, "NewGame", "circuit_setup")
    window.click("Seat1/Row/Choices/Deck/More", times=8)
    window.click("Seat4/Row/Choices/Player/More", times=2)
    window.click("Seed")
    window.keys("a", "b", "c")
    press(window, "Begin", "circuit_board")
    seed, chosen = options(window)
    assert (seed, chosen["seats"]) == ("ABC", "human,greedy,random")
    assert {card: int(copies) for card, copies in (part.split(":") for part in chosen["deck1"].split())} == deck.cards
    window.keys("Escape")
    window.settle("circuit_pause")
    assert "Continue" in press(window, "Leave", "circuit")
    assert press(window, "Back", "title")["Circuit"].text == "Continue the Circuit"
    press(window, "Circuit", "circuit")
    press(window, "NewGame", "circuit_setup")
    press(window, "Begin", "circuit_board")
    next_seed, next_chosen = options(window)
    assert next_seed != "ABC" and next_chosen == chosen


def test_a_deck_is_built_played_and_deleted_and_no_work_is_lost(open_window):
    box = DeckBox(player_folder(), load_content().cards)
    box.folder.mkdir(parents=True)
    (box.folder / "oops.yaml").write_text(BROKEN)
    window = open_window(draw=False, speed=0)
    window.open("circuit")
    press(window, "Decks", "circuit_decks")
    window.click("Deck5")
    assert "oops.yaml:5: unknown card 'hidra'" in window.until(lambda view: "Cause" in view)["Cause"].text
    window.click("Deck1")
    deck = build_a_deck(window, box)
    press(window, "Back", "circuit")
    play_with(window, deck)

    window.open("circuit_decks")
    window.click("Deck5")
    window.click("Delete")
    window.settle("confirm")
    assert box.read()[0] == [deck]
    agree(window, "circuit_decks")
    assert box.read()[0] == []

    press(window, "NewDeck", "circuit_editor")
    window.click("Card1")
    window.until(lambda view: view["Total"].text == "1 / 30")
    assert window.close() == 0
    assert [(rescued.name, sum(rescued.cards.values())) for rescued in box.read()[0]] == [("My deck", 1)]
    assert (box.folder / "oops.yaml").read_text() == BROKEN
