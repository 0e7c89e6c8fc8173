"""Puts the project's top-level files into the wheel. Hatch's own `force-include` would copy them into .venv too."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ProjectFiles(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        for pattern in self.config["files"]:
            for path in Path(self.root).glob(pattern):
                build_data["force_include"][str(path)] = f"pour_decisions/project/{path.name}"
