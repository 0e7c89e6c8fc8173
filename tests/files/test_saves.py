"""Edits to a save that are well-formed, and that a random search would be slow to find."""

import re
from random import Random

import pytest
from tests.files.fuzzing import attempt
from tests.files.kinds import KINDS
from tests.files.trials import Edit

from pour_decisions.circuit.state import Phase as CircuitPhase
from pour_decisions.lab.state import Phase as LabPhase
from pour_decisions.shrine.state import Phase as ShrinePhase

SAVES = [name for name in KINDS if " save" in name]
PHASES = {"lab": LabPhase, "circuit": CircuitPhase, "shrine": ShrinePhase}


def edited(name, folder, pattern, new):
    """Why it is refused; None if it loads and plays."""
    ((file, text),) = KINDS[name].samples().items()
    text, count = re.subn(pattern, new, text, count=1, flags=re.MULTILINE)
    assert count
    (folder / file).write_bytes(text.encode())
    return attempt(KINDS[name], folder, Edit(folder / file, (), Random(0)), "")


@pytest.mark.parametrize("name", SAVES)
def test_a_save_moved_to_any_phase_is_refused_or_plays(name, tmp_path):
    causes = [edited(name, tmp_path, r"^  phase: \w+", f"  phase: {phase}") for phase in PHASES[name.split()[0]]]
    assert None in causes and any(causes)


@pytest.mark.parametrize("name", SAVES)
def test_a_seed_is_the_same_in_any_letter_case_and_may_be_any_number(name, tmp_path):
    kind, seed = KINDS[name], str(2**64 + 1)
    for typed, meant in ((" abc ", "ABC"), (seed, seed)):
        assert edited(name, tmp_path, r"^  seed: .*", f"  seed: {typed}") is None
        assert f'\n  seed: "{meant}"\n' in kind.meaning(kind.load(tmp_path))


@pytest.mark.parametrize(
    ("name", "pattern", "new", "cause"),
    [
        ("lab save in a round", r"^  money: .*", "  money: 999999999999", None),
        ("circuit save", r"^    magic: .*", "    magic: 999999999999", None),
        ("shrine save in a build phase", r"^  labour: .*", "  labour: 999999999", None),
        ("lab save in a shop", r"^  rounds_played: .*", "  rounds_played: 999999999", "less than or equal"),
        ("lab save in a shop", r"^  catalysts:\n(  - .*\n)", r"  catalysts:\n" + r"\1" * 300, "at most 24"),
        ("lab save in a shop", r'action: "start"', 'action: "dance"', "action 1 ('dance') cannot be read"),
        ("circuit save", r"^  total_history:\n", "  total_history:\n  - [1]\n", "a total for each seat"),
        ("circuit save", r"prices: \[\d+", "prices: [0", "greater than or equal to 1"),
    ],
)
def test_a_fortune_can_be_typed_in_but_nothing_that_would_stop_the_game(name, pattern, new, cause, tmp_path):
    found = edited(name, tmp_path, pattern, new)
    assert cause in found if cause else found is None
