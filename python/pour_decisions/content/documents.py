"""Binds a YAML file to a model, and finds the line of anything in it."""

import difflib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pour_decisions.content import yaml_tree
from pour_decisions.content.schema import Identified, fold
from pour_decisions.content.text_files import MAX_FILE_BYTES, read_text
from pour_decisions.core.errors import InputError

ModelT = TypeVar("ModelT", bound=BaseModel)
Location = tuple[str | int, ...]

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_PATTERNS_IN_WORDS = {
    r"^[a-z][a-z0-9_]*$": "should be an id: a letter a-z, then letters, digits or underscores",
    r"^#[0-9a-f]{6}$": 'should be a colour such as "#3fa7ff", in quotes',
}


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    tree: Any

    @classmethod
    def read(cls, path: Path, most_bytes: int = MAX_FILE_BYTES) -> "Document":
        text = read_text(path, most_bytes)
        return cls(path, text, yaml_tree.parse(text, path))

    def bind(self, model: type[ModelT]) -> ModelT:
        try:
            return model.model_validate(self.tree)
        except ValidationError as error:
            details = first_cause(error)
            raise self.problem(explain(details), *details["loc"]) from error

    def line(self, *location: str | int) -> int:
        """The line of the deepest part of `location` that the file has."""
        node, line = self.tree, 1
        for part in location:
            if isinstance(node, yaml_tree.LinedList) and isinstance(part, int) and part < len(node):
                node, line = node[part], node.lines[part]
            elif isinstance(node, yaml_tree.LinedDict):
                key = part if part in node else next((key for key in node if fold(key) == part), None)
                if isinstance(key, str):
                    node, line = node[key], node.lines[key]
        return line

    def problem(self, cause: str, *location: str | int) -> InputError:
        return InputError(cause, self.path, self.line(*location))


def load(path: Path, model: type[ModelT]) -> ModelT:
    return Document.read(path).bind(model)


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """The cause to give for a name that refers to nothing."""
    name = name[:60]
    close = difflib.get_close_matches(name, list(known), n=1)
    return f"unknown {kind} '{name}'" + (f"; did you mean '{close[0]}'?" if close else "")


def repeated_ids(document: Document, key: str, items: Sequence[Identified]) -> Iterator[InputError]:
    first: dict[str, int] = {}
    for index, item in enumerate(items):
        if first.setdefault(item.id, index) != index:
            cause = f"the id '{item.id}' is repeated (first on line {document.line(key, first[item.id])})"
            yield document.problem(cause, key, index)


def first_cause(error: ValidationError) -> ErrorDetails:
    """A misspelt key also shows up as a missing one; the misspelling is the cause."""
    return min(error.errors(include_url=False), key=lambda details: details["type"] not in _UNKNOWN_KEY)


def explain(details: ErrorDetails) -> str:
    names = [part for part in details["loc"] if isinstance(part, str) and part != "[key]"]
    key = names[-1][:60] if names else "the file"
    given = details["input"]
    match details["type"]:
        case kind if kind in _UNKNOWN_KEY:
            return f"unknown key '{key}'"
        case "missing":
            return f"the key '{key}' is missing"
        case "value_error":
            return details["msg"].removeprefix("Value error, ")
        case "model_type" | "dict_type" | "model_attributes_type" | "dataclass_type":
            wanted = "should be a mapping of keys to values"
        case "tuple_type" | "list_type":
            wanted = "should be a list"
        case "string_pattern_mismatch" if details["ctx"]["pattern"] in _PATTERNS_IN_WORDS:
            wanted = _PATTERNS_IN_WORDS[details["ctx"]["pattern"]]
        case "less_than_equal" if key == "version":
            return f"this release cannot read format version {str(given)[:20]}; a newer release may have written it"
        case _:
            wanted = details["msg"].removeprefix("Input ").removeprefix("String ")
    found = "nothing" if given is None else repr(given[:40]) if isinstance(given, str) else None
    return f"{key}: {wanted}" + (f" (found {found})" if found else "")
