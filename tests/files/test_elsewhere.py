"""No mode depends on the process, the locale, the folder's name or the processor."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from tests.files.elsewhere import ACTIONS, numbers, sitting
from tests.files.kinds import TESTS

pytestmark = pytest.mark.skipif(not shutil.which("localedef"), reason="it needs glibc's locales")

GERMAN_NUMBERS = 'LC_NUMERIC\ndecimal_point "<U002C>"\nthousands_sep "<U002E>"\ngrouping 3\nEND LC_NUMERIC\n'
ASCII = "CHARMAP\n" + "".join(f"<U{code:04X}> \\x{code:02x}\n" for code in range(128)) + "END CHARMAP\n"


def decimal_comma(folder):
    """Compiled here, because a bare system has no such locale."""
    (folder / "numbers").write_text(GERMAN_NUMBERS)
    (folder / "ascii").write_text(ASCII)
    command = ["localedef", "--force", "-i", folder / "numbers", "-f", folder / "ascii", folder / "comma"]
    subprocess.run(command, capture_output=True)
    return {"LOCPATH": str(folder), "LC_NUMERIC": "comma"}


@pytest.mark.parametrize("processor", [{}, pytest.param({"NUMBA_CPU_NAME": "generic"}, marks=pytest.mark.long)])
def test_every_mode_plays_saves_and_loads_the_same_on_another_system(processor, tmp_path):
    home = tmp_path / "Иван の データ"
    foreign = {"LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONHASHSEED": "11"}
    foreign |= {"POUR_DECISIONS_HOME": str(home), **decimal_comma(tmp_path), **processor}
    environment = {name: value for name, value in os.environ.items() if not name.startswith("LC_")} | foreign
    here = {name: sitting(name, tmp_path / "here") for name in ACTIONS}
    command = [sys.executable, "-m", "tests.files.elsewhere"]
    done = subprocess.run(command, cwd=TESTS.parent, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {"system": {"point": ",", "names": "ascii"}, "numbers": numbers(), **here}
    assert all(result["played"] == result["loaded"] for result in here.values())
    assert (home / "saves" / "shrine.yaml").is_file()
