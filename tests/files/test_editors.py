"""Every kind of file, as editors and people really save it."""

import re
from functools import cache

import pytest
import yaml
from tests.files.kinds import KINDS

from pour_decisions.core.errors import InputError


@cache
def scalars(text):
    """Each key and value with no quotes: where it stands, whether it is a key, and the key that it is under."""
    found, open_nodes = [], []
    for event in yaml.parse(text, Loader=yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            open_nodes.pop()
        elif isinstance(event, yaml.NodeEvent):
            parent = open_nodes[-1] if open_nodes else {"mapping": False, "seen": 0, "key": "", "under": ""}
            is_key = parent["mapping"] and parent["seen"] % 2 == 0
            parent["seen"] += 1
            if is_key:
                parent["key"] = event.value
            if isinstance(event, yaml.CollectionStartEvent):
                mapping = isinstance(event, yaml.MappingStartEvent)
                open_nodes.append({"mapping": mapping, "seen": 0, "key": parent["key"], "under": parent["key"]})
            elif isinstance(event, yaml.ScalarEvent) and not event.style and event.value:
                found.append((event.end_mark.index - len(event.value), event.value, is_key, parent["under"]))
    return found


def rewritten(text, pattern, change, keys):
    pieces, done = [], 0
    for start, value, is_key, under in scalars(text):
        # In a legend, `a` and `A` are two symbols.
        if is_key == keys and re.fullmatch(pattern, value) and not (is_key and under == "legend"):
            pieces += [text[done:start], change(value)]
            done = start + len(value)
    return "".join(pieces) + text[done:]


WORD = r"[a-z][a-z0-9_.]*"
HABITS = {
    "Notepad's UTF-8": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "trailing spaces": lambda text: text.replace("\n", "  \n").rstrip().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "capital keys": lambda text: rewritten(text, WORD, str.title, keys=True).encode(),
    "capital ids": lambda text: rewritten(text, WORD, str.upper, keys=False).encode(),
    "quoted numbers": lambda text: rewritten(text, r"-?[\d.]+", '"{}"'.format, keys=False).encode(),
}
MISHAPS = {
    "a key twice": ("version: 1", "is repeated (first on line"),
    "a key twice in two cases": ("VERSION: 1", "is repeated in another letter case"),
    "a misspelt key": ("verison: 1", "unknown key 'verison'"),
    "code": ("x: !!python/object/apply:os.mkdir [{marker}]", "is not allowed"),
    "zeros from a power cut": ("\0" * 8, "U+0000"),
}


@pytest.mark.parametrize("name", KINDS)
def test_a_file_as_it_is_really_saved_reads_like_a_clean_one(name, tmp_path):
    kind = KINDS[name]
    clean = kind.meaning(kind.load(kind.lay_out(tmp_path)))
    for habit, saved in HABITS.items():
        for file, text in kind.samples().items():
            (tmp_path / file).write_bytes(saved(text))
        assert kind.meaning(kind.load(tmp_path)) == clean, habit


@pytest.mark.parametrize("habit", HABITS)
def test_each_habit_changes_a_file(habit):
    text = "jars:\n- {id: salt, size: 3}\n"
    assert HABITS[habit](text) != text.encode()


@pytest.mark.parametrize("name", KINDS)
def test_a_mishap_is_named_with_its_file_and_line_and_runs_nothing(name, tmp_path):
    kind, marker = KINDS[name], tmp_path / "ran"
    kind.lay_out(tmp_path)
    file, text = min(kind.samples().items())
    text = text if re.search("^version:", text, re.M) else f"version: 1\n{text}"
    for mishap, (added, cause) in MISHAPS.items():
        (tmp_path / file).write_bytes(f"{text}{added.format(marker=marker)}\n".encode())
        with pytest.raises(InputError) as caught:
            kind.load(tmp_path)
        assert (caught.value.path, caught.value.line) == (tmp_path / file, text.count("\n") + 1), mishap
        assert cause in caught.value.cause
    assert not marker.exists()
