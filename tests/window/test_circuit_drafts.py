"""The deck editor's work, and the history's standings, without the engine."""

import pytest
from tests.window.staging_circuit_menus import finished

from nodes.circuit_menus.draft import Draft
from nodes.circuit_menus.shelf import Shelf
from pour_decisions.career.circuit_keeper import standings_in
from pour_decisions.career.keeper import keeper_of
from pour_decisions.circuit.mode import CircuitMode
from pour_decisions.storage.circuit_decks import OwnDeck

MODE = CircuitMode()


@pytest.fixture
def shelf(tmp_path):
    return lambda: Shelf(MODE.content, tmp_path)


def test_a_change_that_is_undone_is_no_change(shelf):
    draft = Draft(shelf(), OwnDeck("Moles", {"mole": 1}))
    assert draft.add("hydra") is None and draft.changed
    assert draft.remove("hydra") and not draft.remove("hydra") and not draft.changed
    draft.keep_changes()
    assert shelf().box.read() == ([], [])


def test_rescued_changes_leave_the_saved_deck_as_it_was(shelf):
    saved = shelf().box.save(OwnDeck("Moles", {"mole": 1}))
    draft = Draft(shelf(), saved)
    draft.add("mole")
    draft.keep_changes()
    assert [(deck.name, deck.cards) for deck in shelf().box.read()[0]] == [
        ("Moles", {"mole": 1}),
        ("Moles 2", {"mole": 2}),
    ]


def test_saving_keeps_a_decks_own_name_but_takes_no_other(shelf):
    draft = Draft(shelf(), shelf().box.save(OwnDeck("Moles", {})))
    for typed, kept in (("Moles", "Moles"), ("wildfire", "wildfire 2"), ("  ", "My deck")):
        draft.name = typed
        draft.save()
        assert [deck.name for deck in shelf().box.read()[0]] == [kept]


def test_only_a_whole_deck_is_playable_and_its_option_deals_its_cards(shelf):
    cards = dict(shelf().decks[0].cards)
    shelf().box.save(OwnDeck("A", cards))
    shelf().box.save(OwnDeck("B", {"mole": 9}))
    whole, short = shelf().decks[-2:]
    assert whole.playable and not short.playable and "at most 3" in short.blurb
    player = MODE.new_game("S", {"deck1": whole.option}).state.players[0]
    assert {card: (player.hand + player.deck).count(card) for card in cards} == cards


def test_the_history_keeps_the_standings_and_survives_nonsense():
    game = finished(MODE).game
    highlights = keeper_of(MODE).highlights(game)
    assert [(found.seat, found.total) for found in standings_in(highlights)] == [
        (seat, game.wealth(seat).total) for seat in game.ranking()
    ]
    assert len(standings_in({**highlights, "place2": "9 human x lots"})) == 3


def test_a_games_options_lead_back_to_the_name_of_an_own_deck(shelf):
    shelf().box.save(OwnDeck("Moles", {"mole": 2, "hydra": 1}))
    assert [shelf().name_of(option) for option in ("hydra:1 mole:2", "mole:2", "")] == ["Moles", None, None]
