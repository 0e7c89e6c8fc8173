from textwrap import dedent

import pytest

from pour_decisions.content.chemistry import load_chemistry
from pour_decisions.content.drawings import enlarge, widen
from pour_decisions.content.layouts import load_layouts, read_layouts
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir

PIECES = dedent("""\
    pieces:
      - id: cup
        parts:
          "#": [glass, wood]
          o: [water, oil]
        grid: |
          #...#
          #ooo#
          #####
    """)
BEAKERS = dedent("""\
    beakers:
      - id: classic
        archetype: bench
        pick_when: Always.
        pieces: 3
        parts: {"#": wall}
        grid: |
          #.......................
    """)


@pytest.fixture(scope="module")
def chemistry():
    return load_chemistry()


@pytest.fixture
def read(tmp_path, chemistry):
    def read(pieces=PIECES, beakers=BEAKERS):
        (tmp_path / "pieces.yaml").write_bytes(pieces.encode())
        (tmp_path / "beakers.yaml").write_bytes(beakers.encode())
        return read_layouts(tmp_path, chemistry)

    return read


def test_the_shipped_layouts_pass_the_lint(chemistry):
    assert read_layouts(default_data_dir(), chemistry)[1] == []


def test_the_shipped_layouts_last_a_whole_run(chemistry):
    layouts = load_layouts(chemistry)
    assert len(layouts.pieces) >= 28
    assert {piece.ante for piece in layouts.pieces if piece.mount != "floor"} == set(range(1, 9))
    assert layouts.beakers[0].id == "classic"
    assert len({beaker.rows for beaker in layouts.beakers}) == 8
    assert len({piece.rows for piece in layouts.pieces}) == len(layouts.pieces)


@pytest.mark.parametrize(
    ("bays", "cause"),
    [
        ("{count: 1, palettes: [[oil, watr]]}", "unknown material 'watr'; did you mean 'water'"),
        ("{count: 2, palettes: [[oil]]}", "2 bays need at least 2 palettes"),
    ],
)
def test_malformed_bays_are_refused_with_their_line(read, bays, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(f"\nbays: {bays}\n{PIECES}")
    assert caught.value.line == 2


def test_a_half_drawn_beaker_is_mirrored(read):
    layouts, problems = read()
    assert problems == []
    assert layouts.beaker("classic").rows == ("#" + "." * 46 + "#",)


def test_an_unknown_beaker_is_named(read):
    with pytest.raises(InputError, match="unknown beaker 'clasic'; did you mean 'classic'"):
        read()[0].beaker("clasic")


def test_a_file_as_editors_save_it_reads_like_a_clean_one(read):
    untidy = "\ufeff" + PIECES.upper().replace("#OOO#\n", "#OOO#  \n\n").replace("\n", "\r\n")
    (clean,), (same,) = read()[0].pieces, read(untidy)[0].pieces
    assert (same.id, same.rows, same.recipes) == (clean.id, clean.rows, clean.recipes)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("#ooo#", "#oo#", 8, "ragged"),
        ("#...#", "#....#", 7, "ragged"),
        ("#ooo#", "\n\n      #oo#", 10, "ragged"),
        ("#ooo#", "#oxo#", 8, "no part says what 'x'"),
        ("#ooo#", "#o水o#", 8, "no part says what '水'"),
        ("water", "watr", 5, "unknown material 'watr'; did you mean 'water'"),
        ("[water, oil]", "[]", 5, "at least 1"),
        ("o: [", "oo: [", 3, "'oo' cannot name a part"),
        ("    grid", "    variants:\n      - {o: sand}\n      - {o: sund}\n    grid", 8, "unknown material 'sund'"),
        ("    grid", "    outlet: 5\n    grid", 6, "no column 5"),
        ("    grid", "    stretch: 90\n    grid", 7, "over the limit"),
        ("    grid", "    mount: roof\n    grid", 6, "mount"),
        ("|\n      #...#\n      #ooo#\n      #####", '""', 6, "the grid is empty"),
        ("|\n      #...#\n      #ooo#\n      #####", '"###\\n###\\n#"', 6, "ragged"),
        ("#####\n", "#####\n  - {id: cup, grid: .}\n", 10, "repeated"),
    ],
)
def test_a_malformed_piece_is_located(read, old, new, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(PIECES.replace(old, new))
    assert (caught.value.path.name, caught.value.line) == ("pieces.yaml", line)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("#..", "#.", 8, "a row has 23 symbols"),
        ("|\n", "|\n" + f"      {'.' * 24}\n" * 56, 8, "57 rows is over the limit"),
        ("bench", "desk", 3, "archetype"),
        ("    grid", "    favours: [cop]\n    grid", 7, "unknown piece 'cop'"),
        ("    grid", "    stocks: [gold]\n    grid", 7, "unknown material 'gold'"),
    ],
)
def test_a_malformed_beaker_is_located(read, old, new, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(beakers=BEAKERS.replace(old, new))
    assert (caught.value.path.name, caught.value.line) == ("beakers.yaml", line)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("[water, oil]", "[water, acid]", 8, "acid touches wood"),
        ("[water, oil]", "frost", 8, "frost decays"),
        ("[water, oil]", "hydrogen", 8, "hydrogen is not held in"),
        ("#####", "##.##", 8, "water is not held in"),
        ("#ooo#", "#ooo.", 8, "water is not held in"),
        ("oil]\n    grid: |\n      #...#", "oil]\n      s: coal\n    grid: |\n      #sss#", 8, "coal is not held in"),
        ("    grid", "      x: sand\n    grid", 6, "the part 'x' is not in the grid"),
    ],
)
def test_the_lint_finds_a_piece_that_would_not_stand_still(read, old, new, line, cause):
    _, problems = read(PIECES.replace(old, new))
    assert {problem.line for problem in problems if cause in problem.cause} == {line}


def test_the_lint_finds_a_beaker_with_nothing_to_hang(read):
    _, (problem,) = read(beakers=BEAKERS.replace("    grid", "    excludes: [cup]\n    grid"))
    assert (problem.cause, problem.line) == ("classic: no piece can hang in it in ante 1", 7)


def test_a_staircase_becomes_a_slope_and_the_middle_stretches(chemistry):
    symbols = enlarge(("#..", ".#.", "..#"), {"#": ["glass"]}, chemistry)
    assert [bytes(row).decode() for row in symbols[1:5]] == ["###...", ".###..", "..###.", "...###"]
    assert bytes(widen(symbols, 2)[2]).decode() == ".#####.."
