from dataclasses import dataclass

import pytest

from pour_decisions.core.action_text import Worded, by_word, read_action


@dataclass(frozen=True)
class Throw(Worded):
    word = "throw"
    vial: str
    hard: bool
    at: int | None = None


@dataclass(frozen=True)
class Dig(Worded):
    word = "dig"
    tiles: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Later(Worded):
    word = "later"
    tick: int
    order: Throw | Dig


KINDS = by_word(Worded, globals().values())


@pytest.mark.parametrize(
    ("action", "line"),
    [
        (Throw("oil", False), "throw oil 0"),
        (Throw("oil", True, 0), "throw oil 1 0"),
        (Dig(()), "dig"),
        (Later(7, Dig(((1, -2), (0, 0)))), "later 7 dig 1,-2 0,0"),
    ],
)
def test_an_action_reads_back_from_its_line_however_it_is_typed(action, line):
    assert str(action) == line
    assert read_action(f" {line.upper().replace(' ', '  ')}\t", KINDS) == action


@pytest.mark.parametrize(
    "line",
    ["throw", "throw 3 1", "throw oil 2", "throw oil 1 1.0", "throw oil 1 2 3", "throw oil 1 " + "9" * 5000],
    ids=lambda line: line[:20],
)
def test_wrong_values_are_answered_with_the_usage(line):
    with pytest.raises(ValueError, match=r"is not an action; write it as: throw VIAL HARD AT$"):
        read_action(line, KINDS)


@pytest.mark.parametrize("line", ["", "dance", "dig 1", "dig 1,2,3", "later 7", "later 7 later 8 dig"])
def test_other_nonsense_is_refused(line):
    with pytest.raises(ValueError, match="is not an action"):
        read_action(line, KINDS)
