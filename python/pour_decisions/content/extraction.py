"""Finds the interface text in scripts and scenes, and checks each language's catalogues against it.

`python -m pour_decisions.content.extraction [LANGUAGE] [--only PATH]` prints what to add and what to remove.
"""

import argparse
import ast
import json
import re
import string
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pour_decisions.content.text import SOURCE_LANGUAGE, catalogue_path, languages, read_catalogue, read_messages
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import project_root

_SCENE_TEXT = re.compile(r'^(?:text|placeholder_text) = "((?:[^"\\]|\\.)*)"', re.MULTILINE | re.DOTALL)
_NOT_TRANSLATED = "\nauto_translate_mode = 2"
_WORD = re.compile(r"[A-Za-z]{2}")


@dataclass
class Findings:
    """Each maps a key to the file that it concerns."""

    missing: dict[str, Path] = field(default_factory=dict)
    stale: dict[str, Path] = field(default_factory=dict)
    repeated: dict[str, Path] = field(default_factory=dict)
    mismatched: dict[str, Path] = field(default_factory=dict)


def interface_text(root: Path) -> dict[str, Path]:
    """Every key, with the first file that uses it."""
    found: dict[str, Path] = {}
    for pattern, keys_in in (("python/**/*.py", _script_keys), ("scenes/**/*.tscn", _scene_keys)):
        for path in sorted(root.glob(pattern)):
            for key in keys_in(path.read_text(encoding="utf-8")):
                found.setdefault(key, path)
    return found


def review(root: Path, language: str) -> Findings:
    english_folder = catalogue_path(root / "data")
    english = read_catalogue(english_folder)
    needed = dict.fromkeys(english, english_folder) | interface_text(root)
    findings, seen = Findings(), set[str]()
    for path in sorted(catalogue_path(root / "data", language).glob("*.po")):
        for key, message in read_messages(path).items():
            if key in seen:
                findings.repeated[key] = path
            elif key not in needed:
                findings.stale[key] = path
            elif _placeholders(message) != _placeholders(english.get(key, key)):
                findings.mismatched[key] = path
            seen.add(key)
    findings.missing = {key: path for key, path in needed.items() if key not in seen}
    return findings


def _script_keys(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("text", "phrase") and node.args:
            yield from _literals(node.args[0])


def _literals(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.IfExp):
        yield from _literals(node.body)
        yield from _literals(node.orelse)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value


def _scene_keys(source: str) -> Iterator[str]:
    for node in source.split("\n[node ")[1:]:
        if _NOT_TRANSLATED not in node:
            keys = (json.loads(f'"{quoted}"', strict=False) for quoted in _SCENE_TEXT.findall(node))
            yield from filter(_WORD.search, keys)


def _placeholders(template: str) -> set[str] | None:
    """None if the braces do not pair up."""
    try:
        return {name for _, name, _, _ in string.Formatter().parse(template) if name is not None}
    except ValueError:
        return None


def _report(findings: Findings, root: Path, only: str) -> Iterator[str]:
    """Missing keys are printed as entries, ready to paste into a catalogue."""
    for kind, keys in vars(findings).items():
        for key, path in keys.items():
            place, quoted = path.relative_to(root).as_posix(), json.dumps(key, ensure_ascii=False)
            if only in place:
                yield (
                    f'#: {place}\nmsgid {quoted}\nmsgstr ""\n'
                    if kind == "missing"
                    else f"# {kind} in {place}: {quoted}"
                )


def main() -> int:
    parser = argparse.ArgumentParser(description="Lists missing, stale, repeated and mismatched catalogue keys.")
    parser.add_argument("language", nargs="?", help="a code such as ja; without it, every translation")
    parser.add_argument("--only", default="", metavar="PATH", help="only files whose path contains this")
    arguments, root = parser.parse_args(), project_root()
    codes = [arguments.language] if arguments.language else [code for code in languages() if code != SOURCE_LANGUAGE]
    try:
        lines = [line for code in codes for line in _report(review(root, code), root, arguments.only)]
    except InputError as error:
        parser.exit(2, f"error: {error}\n")
    print("\n".join(lines) or "# Nothing is missing or stale.")
    return 1 if lines else 0


if __name__ == "__main__":
    raise SystemExit(main())
