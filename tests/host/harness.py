"""Sets up a private copy of the fixture project and runs the engine on it."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURE = Path(__file__).with_name("project")


@dataclass
class Run:
    status: int
    log: str

    def complaints(self):
        return [line for line in self.log.splitlines() if "ERROR" in line or "WARNING" in line or "Orphan" in line]


class Project:
    def __init__(self, engine, folder):
        self.engine = engine
        self.folder = folder
        shutil.copytree(FIXTURE, folder, ignore=shutil.ignore_patterns("__pycache__"))
        (folder / "addons").mkdir()
        shutil.copytree(ROOT / "addons/python_host", folder / "addons/python_host")
        self.write(".godot/extension_list.cfg", (ROOT / ".godot/extension_list.cfg").read_text())

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")

    def run(self, *arguments, headless=True, **variables):
        """A variable given as None is unset."""
        home = str(self.folder.parent / "home")
        environment = os.environ | dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), home)
        environment |= {"PYTHON_HOST_EXECUTABLE": sys.executable, "PYTHON_HOST_STRICT": None} | variables
        result = subprocess.run(
            [self.engine, *(["--headless"] if headless else []), "--path", self.folder, *arguments],
            env={name: value for name, value in environment.items() if value is not None},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=300,
            check=False,
        )
        return Run(result.returncode, result.stdout)
