"""Changes the targets in lab.yaml's text, and not one other character."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from pour_decisions.content.lab_rules import Ante
from pour_decisions.content.schema import fold
from pour_decisions.content.text_files import read_text
from pour_decisions.core.errors import InputError


def with_targets(path: Path, antes: Sequence[Ante]) -> str:
    """The file as it is now, so that an edit made while the games were played is kept."""
    plain = read_text(path)
    try:
        text = path.read_bytes().decode("utf-8")
    except UnicodeDecodeError:
        text = plain
    try:
        nodes = _entry(yaml.compose(text, Loader=yaml.SafeLoader), "antes").value
        edits = [
            (_entry(node, key), value)
            for node, ante in zip(nodes, antes, strict=True)
            for key, value in ante.model_dump().items()
        ]
    except (yaml.YAMLError, LookupError, ValueError) as error:
        raise InputError("the list of antes has changed since the games began; calibrate again", path) from error
    for node, value in sorted(edits, key=lambda edit: -edit[0].start_mark.index):
        start, end = node.start_mark.index, node.end_mark.index
        if text[start] == "&" or sum(other is node for other, _ in edits) > 1:
            raise InputError("a target is shared through a YAML anchor; write it out", path, node.start_mark.line + 1)
        text = f"{text[:start]}{value}{text[end:]}"
    return text


def _entry(mapping: Any, key: str) -> Any:
    pairs = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    return {fold(str(name.value)): value for name, value in pairs}[key]
