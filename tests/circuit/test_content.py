import shutil

import pytest
from tests.circuit.kit import (
    CARDS,
    CONTENT,
    MODE,
    RULES,
    value,
)

from pour_decisions.circuit.content.decks import load_deck
from pour_decisions.circuit.content.descriptions import card_text, tile_text
from pour_decisions.circuit.content.maps import SPECIAL_TILES, load_map
from pour_decisions.circuit.mode import CircuitMode
from pour_decisions.content import text as catalogue
from pour_decisions.core.errors import InputError

DIAMOND, DECK = "maps/diamond.yaml", "decks/deep_roots.yaml"


@pytest.fixture
def data(tmp_path):
    shutil.copytree(CONTENT.data_dir / "circuit", tmp_path / "circuit")
    for name in ("materials.yaml", "reactions.yaml", "families.yaml", "locale/en/circuit.po"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CONTENT.data_dir / name, tmp_path / name)
    return tmp_path


def edit(path, old, new):
    """Returns the line that it changed."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def test_the_shipped_content_is_whole():
    counts = {"cards": 60, "creatures": 30, "items": 12, "spells": 18, "circuit_decks": 4, "maps": 2}
    assert (MODE.counts(), MODE.problems()) == (counts, [])
    own = [card.abilities + card.arrival for card in CONTENT.creatures.values() if card.abilities + card.arrival]
    assert len(set(own)) == len(own) >= 20
    assert {card for deck in CONTENT.decks.values() for card in deck.cards} >= set(CONTENT.creatures)
    for board in CONTENT.maps.values():
        assert {tile.kind for tile in board.tiles} >= set(SPECIAL_TILES)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_text_has_its_numbers_filled_in(language, monkeypatch):
    monkeypatch.setattr(catalogue, "_language", language)
    texts = [*map(card_text, CARDS.values()), *(tile_text(RULES, kind) for kind in SPECIAL_TILES)]
    assert [text for text in texts if "{" in text or text.endswith(".effect")] == []
    assert str(value("siren", "toll")) in card_text(CARDS["siren"])


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        (DIAMOND, "id: 4, kind: card_buy", "id: 4, kind: shop", "kind: should be"),
        (DIAMOND, "id: 4,", "id: 5,", "must be 4, not 5"),
        (DIAMOND, "id: 4,", "id: 4, element: fire,", "only a land has an element"),
        (DIAMOND, "element: fire, ", "", "needs an element"),
        (DIAMOND, "element: fire", "element: lava", "found 'lava'"),
        (DIAMOND, "x: 9, y: 4", "x: 5, y: 0", "on top of tile 0"),
        (DIAMOND, "id: 4,", "id: 4, next: [20],", "tiles are 0 to 19"),
        (DIAMOND, "id: 4,", "id: 4, next: [],", "dead end"),
        (DIAMOND, "id: 4,", "id: 4, next: [4],", "leads to itself"),
        (DIAMOND, "id: 4,", "id: 4, next: [5, 5],", "twice"),
        (DIAMOND, "id: 0, kind: checkpoint", "id: 0, kind: base", "must be a checkpoint"),
        (DECK, "mole: 3", "moel: 3", "did you mean 'mole'"),
        (DECK, "mole: 3", "mole: 4", "4 copies of mole; the most is 3"),
        (DECK, "mole: 3", "mole: some", "found 'some'"),
        (DECK, "cactus:", "mole:", "repeated"),
        ("cards.yaml", "material: gunpowder", "material: gunpowdr", "did you mean 'gunpowder'"),
        ("cards.yaml", "material: gunpowder", "material: wall", "reacts with nothing"),
        ("cards.yaml", "id: harvest", "id: mole", "repeated"),
        ("cards.yaml", "{do: first}", "{do: fly}", "found 'fly'"),
        ("cards.yaml", "{do: first}", "{do: first, value: 3}", "takes no value"),
        ("cards.yaml", "{do: first}", "{do: armour}", "needs a value"),
        ("cards.yaml", "{do: pour, value: 150}", "{do: toll, value: 5}", "an item lasts one battle"),
        ("cards.yaml", "target: number", "target: rival", "needs the target number"),
        ("rules.yaml", "default_map: diamond", "default_map: moon", "unknown map"),
        ("rules.yaml", "tolls: [30, ", "tolls: [", "at least 5"),
        ("beakers.yaml", "- grid: |\n      .......", "- grid: |\n      ......", "7 symbols wide"),
        ("beakers.yaml", "- grid: |\n      .......", "- grid: |\n      #######", "needs a gap"),
        ("beakers.yaml", "- grid: |\n      .......", "- grid: |\n      ...?...", "not in the legend"),
    ],
)
def test_a_fault_is_given_with_its_file_line_and_cause(data, name, old, new, cause):
    line = edit(path := data / "circuit" / name, old, new)
    with pytest.raises(InputError, match=cause) as caught:
        CircuitMode.load(data)
    assert (caught.value.path, caught.value.line) == (path, line)


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        (DIAMOND, "id: 4,", "id: 4, next: [6],", r"diamond.yaml:9: tile 5 cannot be reached"),
        (DIAMOND, "id: 19,", "id: 19, next: [18],", r"diamond.yaml:5: no way leads from tile 1 back"),
        (DECK, "mole: 3", "mole: 2", r"deep_roots.yaml:3: the deck has 29 cards; it needs exactly 30"),
    ],
)
def test_a_fault_of_the_whole_is_given_where_it_shows(data, name, old, new, cause):
    edit(data / "circuit" / name, old, new)
    with pytest.raises(InputError, match=cause):
        CircuitMode.load(data)


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("locale/en/circuit.po", "card.mole.name", "card.vole.name", "'card.mole.name' is missing"),
        ("locale/en/circuit.po", "Strikes first.", "word " * 16, "over 15 words"),
        ("locale/en/circuit.po", "Strikes first.", "Gains {hp}", "uses {hp}"),
        ("circuit/cards.yaml", "[{do: pour, value: 150}]", "[{do: twice}]", "great_flask does just what twin_tongs"),
    ],
)
def test_check_lints_text_and_twins(data, name, old, new, cause):
    edit(data / name, old, new)
    assert any(cause in problem.cause for problem in CircuitMode.load(data).problems())


@pytest.mark.parametrize("name", [DIAMOND, DECK])
def test_a_bom_crlf_capitals_and_blank_lines_read_like_the_clean_file(data, name):
    path = data / "circuit" / name
    path.write_bytes(path.read_text(encoding="utf-8").upper().replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    found = load_map(path) if name == DIAMOND else load_deck(path, CARDS, RULES.deck)
    assert found in (CONTENT.maps["diamond"], CONTENT.decks["deep_roots"])


def test_a_deck_editor_gets_every_fault_with_its_kind_and_words():
    faults = CONTENT.deck_faults(["mole"] * 4 + ["vole"])
    assert [(fault.kind, fault.message) for fault in faults] == [
        ("too_many_copies", "A deck holds at most 3 of Mole"),
        ("unknown_card", "This game has no card called vole"),
        ("too_few_cards", "A deck needs exactly 30 cards, and this has 5"),
    ]
    assert [fault.kind for fault in CONTENT.deck_faults(dict.fromkeys(CARDS, 1))] == ["too_many_cards"]
