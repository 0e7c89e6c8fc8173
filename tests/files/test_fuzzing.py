import os
import subprocess
import sys

import pytest
from tests.files.fuzzing import at_random, fuzz
from tests.files.kinds import DATA, KINDS, TESTS


def test_every_data_file_is_of_some_kind():
    listed = {name for kind in KINDS.values() if kind.needs_data for name in kind.samples()}
    assert listed == {path.relative_to(DATA).as_posix() for path in DATA.rglob("*.yaml")}


@pytest.mark.parametrize("name", KINDS)
def test_an_edited_file_is_refused_with_its_line_or_works(name, tmp_path):
    outcomes, faults = fuzz(name, tmp_path, at_random(range(8)))
    assert faults == []
    assert outcomes["refused"]


@pytest.mark.long
@pytest.mark.parametrize("edits", ["150", "limits"])
def test_and_so_for_many_more_with_the_kernels_checking_every_index(edits):
    command, checked = [sys.executable, "-m", "tests.files.fuzzing", edits], os.environ | {"NUMBA_BOUNDSCHECK": "1"}
    done = subprocess.run(command, cwd=TESTS.parent, env=checked, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
