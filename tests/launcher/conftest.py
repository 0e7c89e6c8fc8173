import sys

import pytest


@pytest.fixture
def make_program(tmp_path):
    """Writes an executable Python script that stands in for a real program."""
    if sys.platform == "win32":
        pytest.skip("the stand-in programs are shell scripts")

    def make(name, code):
        program = tmp_path / name
        program.parent.mkdir(parents=True, exist_ok=True)
        source = program.with_name(f".{program.name}.py")
        source.write_text(f"import os, pathlib, sys, time\n{code}\n", encoding="utf-8")
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -IS "{source}" "$@"\n', encoding="utf-8")
        program.chmod(0o755)
        return program

    return make
