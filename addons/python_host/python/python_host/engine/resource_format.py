"""Loading and saving .py files as resources."""

import re
import shutil
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from py4godot.classes.core import PackedStringArray
from py4godot.classes.Resource import Resource
from py4godot.classes.ResourceFormatLoader import ResourceFormatLoader
from py4godot.classes.ResourceFormatSaver import ResourceFormatSaver
from py4godot.enums.enums import Error

from python_host.engine.registry import create, peer
from python_host.engine.script import PythonScript, disk_path

EXTENSION = "py"
_LEADING_TABS = re.compile(r"^\t+", re.MULTILINE)


def read_source(path: str) -> str:
    """Read from disk and never from a pack, as py4godot does."""
    return decode_source(disk_path(path).read_bytes())


def _keep_indentation(source: str, target: Path) -> str:
    """The script editor turns indentation into tabs by default. Undo that for a file that had none."""
    if target.exists() and b"\n\t" in target.read_bytes():
        return source
    return _LEADING_TABS.sub(lambda tabs: tabs[0].expandtabs(4), source)


class PythonLoader(ResourceFormatLoader):
    def _get_recognized_extensions(self) -> PackedStringArray:
        return PackedStringArray.from_list([EXTENSION])

    def _handles_type(self, type_name: str) -> bool:
        return type_name in ("Script", PythonScript.__name__)

    def _get_resource_type(self, path: str) -> str:
        return PythonScript.__name__ if path.lower().endswith(f".{EXTENSION}") else ""

    def _load(self, path: str, original_path: str, use_sub_threads: bool, cache_mode: int) -> Any:
        try:
            source = read_source(path)
        except FileNotFoundError:
            return Error.ERR_FILE_NOT_FOUND
        except (OSError, SyntaxError, UnicodeError) as error:
            error.add_note(f"while reading {path}")
            raise
        resource = create(PythonScript)
        script = peer(resource, PythonScript)
        assert script is not None
        script.source, script.loaded_from = source, path
        script.compile()  # A broken script still loads, so that it can be opened and mended.
        return resource


class PythonSaver(ResourceFormatSaver):
    def _recognize(self, resource: Resource) -> bool:
        return peer(resource, PythonScript) is not None

    def _get_recognized_extensions(self, resource: Resource) -> PackedStringArray:
        return PackedStringArray.from_list([EXTENSION] if self._recognize(resource) else [])

    def _save(self, resource: Resource, path: str, flags: int) -> int:
        script = peer(resource, PythonScript)
        if script is None:
            return Error.ERR_INVALID_PARAMETER
        target = disk_path(path).resolve()
        draft = target.with_name(f".{target.name}.tmp")
        try:
            draft.write_text(_keep_indentation(script.source, target), encoding="utf-8", newline="")
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        except OSError:
            return Error.ERR_FILE_CANT_WRITE
        script.loaded_from = path
        script.compile()
        return Error.OK
