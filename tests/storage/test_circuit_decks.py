import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from pour_decisions.circuit.content.loading import load_content
from pour_decisions.storage.circuit_decks import LONGEST_NAME, DeckBox, OwnDeck, deck_text, read_deck, unused_name
from pour_decisions.storage.errors import WriteError

FIXTURE = Path(__file__).with_name("fixtures") / "circuit-deck.v1.yaml"
CLEAN = FIXTURE.read_text(encoding="utf-8")
CONTENT = load_content()


@pytest.fixture
def box(tmp_path):
    box = DeckBox(tmp_path, CONTENT.cards)
    box.folder.mkdir()
    return box


def test_the_fixture_opens_is_playable_and_is_written_back_the_same():
    deck = read_deck(FIXTURE, CONTENT.cards)
    assert (deck.name, deck.cards["hydra"], CONTENT.deck_faults(deck.cards)) == ("炎と氷", 3, [])
    assert deck_text(deck) == CLEAN


def test_a_player_with_no_folder_has_no_decks_until_one_is_saved(tmp_path):
    box = DeckBox(tmp_path / "new", CONTENT.cards)
    assert box.read() == ([], [])
    saved = box.save(OwnDeck("Empty", {}))
    assert box.read() == ([saved], [])
    changed = box.save(replace(saved, name="Moles", cards={"mole": 2}))
    assert box.read() == ([changed], []) and changed.path == saved.path
    box.delete(changed)
    assert list(box.folder.iterdir()) == []


@pytest.mark.parametrize("name", ["../../profile", "/tmp/x", "C:\\con", "no", "1e3", "null", '[b]"x": {y}', "Ж👩‍🔬"])
def test_a_name_stays_text_and_stays_out_of_the_path(box, tmp_path, name):
    box.save(OwnDeck(name, {"mole": 1}))
    assert [deck.name for deck in box.read()[0]] == [name]
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [box.folder / "deck-1.yaml"]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n\r\n").encode(),
        CLEAN.upper().encode(),
        (CLEAN + "  mole: 0\n").encode(),
    ],
)
def test_a_file_from_another_editor_reads_like_a_clean_one(box, data):
    (box.folder / "Mine.YML").write_bytes(data)
    (deck,), errors = box.read()
    assert (deck_text(deck), errors) == (CLEAN, [])


@pytest.mark.parametrize(
    ("good", "bad", "line", "cause"),
    [
        ("hydra", "hidra", 9, "unknown card 'hidra'; did you mean 'hydra'?"),
        ("hydra: 3", "hydra: three", 9, "hydra: should be a valid integer"),
        ("hydra: 3", "hydra: -1", 9, "hydra: should be greater than or equal to 0"),
        ("hydra: 3", "firebolt: 1", 9, "repeated"),
        ("炎と氷", " ", 3, "name"),
        ("炎と氷", "x" * 25, 3, "at most 24"),
        ("cards:", "card:", 4, "unknown key 'card'"),
        ("version: 1", "version: 2", 2, "a newer release"),
        ("circuit_deck", "replay", 1, "the format is 'replay'"),
    ],
)
def test_a_broken_file_is_named_with_its_line_and_left_alone(box, good, bad, line, cause):
    broken = box.folder / "deck-1.yaml"
    broken.write_text(CLEAN.replace(good, bad), encoding="utf-8")
    saved = box.save(OwnDeck("Other", {"mole": 1}))
    decks, (error,) = box.read()
    assert (decks, error.path, error.line) == ([saved], broken, line)
    assert cause in error.cause
    assert broken.read_text(encoding="utf-8") == CLEAN.replace(good, bad)


def test_saving_never_overwrites_an_edit_made_by_hand_meanwhile(box):
    path = Path(shutil.copy(FIXTURE, box.folder))
    (deck,), _ = box.read()
    path.write_text(CLEAN + "  oops", encoding="utf-8")
    assert box.save(deck).path != path
    assert path.read_text(encoding="utf-8") == CLEAN + "  oops"


def test_a_file_in_the_folders_place_is_an_error(tmp_path):
    box = DeckBox(tmp_path, CONTENT.cards)
    box.folder.touch()
    assert [error.path for error in box.read()[1]] == [box.folder]
    with pytest.raises(WriteError):
        box.save(OwnDeck("Moles", {}))


def test_a_taken_name_gets_a_number_and_still_fits():
    assert unused_name(" Moles\n", ["Voles"]) == "Moles"
    assert unused_name("Moles", ["MOLES", "Moles 2"]) == "Moles 3"
    assert unused_name("x" * LONGEST_NAME, ["x" * LONGEST_NAME]) == "x" * (LONGEST_NAME - 2) + " 2"
