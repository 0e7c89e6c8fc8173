"""Spellings that work on our host, but crash py4godot."""

import re

from pour_decisions.core.paths import project_root

NODES = {"AudioStreamPlayer", "Node"}


def test_reference_counted_objects_are_made_through_counted():
    made = {
        (name, path.name)
        for path in (project_root() / "python" / "nodes").rglob("*.py")
        for name in re.findall(r"\b([A-Z]\w+)\.new\(\)", path.read_text(encoding="utf-8"))
    }
    assert made
    assert [use for use in made if use[0] not in NODES] == [], "use counted(), or add a node's class to NODES"
