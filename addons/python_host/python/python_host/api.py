"""The engine's API dump, and what py4godot makes of it. Shared by the bindings and the stub generator."""

import json
import keyword
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any

Record = dict[str, Any]

INDEX_PATH = Path(__file__).resolve().parents[2] / "bin" / "api.index"
PRIMITIVES: dict[str, type] = {"bool": bool, "int": int, "float": float, "String": str}
BUFFER_TYPES = frozenset(f"Packed{item}Array" for item in ("Byte", "Int32", "Int64", "Float32", "Float64"))
NEGATABLE_TYPES = frozenset({"Vector2", "Vector3"})
# The operators py4godot offers: symbol -> (Python's method, the engine's Variant.Operator).
OPERATORS = {
    "==": ("__eq__", 0),
    "!=": ("__ne__", 1),
    "<": ("__lt__", 2),
    "<=": ("__le__", 3),
    ">": ("__gt__", 4),
    ">=": ("__ge__", 5),
    "+": ("__add__", 6),
    "-": ("__sub__", 7),
    "*": ("__mul__", 8),
    "/": ("__truediv__", 9),
    "unary-": ("__neg__", 10),
    "%": ("__mod__", 12),
    "**": ("__pow__", 13),
}
# py4godot offers only the members that a value stores, and none that the engine works out from them.
_DERIVED_MEMBERS = {
    "Rect2": {"end"},
    "Rect2i": {"end"},
    "AABB": {"end"},
    "Plane": {"x", "y", "z"},
    "Color": {"r8", "g8", "b8", "a8", "h", "s", "v", "ok_hsl_h", "ok_hsl_s", "ok_hsl_l"},
}
_RESERVED = frozenset({*keyword.kwlist, "len", "new", "get_interface", "object"})


class TypeCode(IntEnum):
    """What a signature can name besides the Variant types, as in engine.h."""

    ANY = -1
    VOID = -2
    POINTER = -3
    REFERENCE = -4


def python_name(name: str) -> str:
    return f"{name}_" if name in _RESERVED else name


def global_enum_name(enum: Record) -> str:
    return str(enum["name"]).replace(".", "__")


def return_type(method: Record) -> str | None:
    name: str | None = method.get("return_value", {}).get("type", method.get("return_type"))
    return name


def uses_pointers(method: Record) -> bool:
    types = [return_type(method) or "", *(argument["type"] for argument in method.get("arguments", ()))]
    return any("*" in name for name in types)


def offered_methods(owner: Record) -> Iterator[Record]:
    """Leave out the methods that take raw addresses, which no check could make safe."""
    return (method for method in owner.get("methods", ()) if method.get("is_virtual") or not uses_pointers(method))


def offered_members(value_type: Record) -> Iterator[Record]:
    derived = _DERIVED_MEMBERS.get(value_type["name"], ())
    return (member for member in value_type.get("members", ()) if member["name"] not in derived)


def offered_operators(value_type: Record) -> dict[str, list[Record]]:
    forms: dict[str, list[Record]] = {}
    for operator in value_type["operators"]:
        symbol = operator["name"]
        if symbol in OPERATORS and (symbol != "unary-" or value_type["name"] in NEGATABLE_TYPES):
            forms.setdefault(symbol, []).append(operator)
    return forms


def offered_properties(engine_class: Record) -> Iterator[Record]:
    taken = {member["name"] for kind in ("methods", "signals") for member in engine_class.get(kind, ())}
    for record in engine_class.get("properties", ()):
        if record["name"].isidentifier() and record["name"] not in taken:
            yield record


def write_index(dump: Record, path: Path) -> None:
    """Store one record a line, so that start-up parses only the classes in use."""
    sizes = dump["builtin_class_sizes"][0]["sizes"]
    records = {f"class {record['name']}": record for record in dump["classes"]}
    records |= {f"value {record['name']}": record for record in dump["builtin_classes"]}
    records |= {section: dump[section] for section in ("global_enums", "utility_functions", "singletons")}
    records["variant_types"] = [size["name"] for size in sizes if size["name"] != "Variant"]
    lines = (f"{key}\t{json.dumps(record, separators=(',', ':'))}\n" for key, record in records.items())
    path.write_text("".join(lines), encoding="ascii")


class Api:
    def __init__(self, path: Path) -> None:
        self._lines = dict(line.split("\t", 1) for line in path.read_text(encoding="ascii").splitlines())
        self._parsed: dict[str, Any] = {}
        self.variant_types: list[str] = self._read("variant_types")
        self.class_names = frozenset(key.removeprefix("class ") for key in self._lines if key.startswith("class "))
        self.value_names = [name for name in self.variant_types if name not in {"Nil", "Object", *PRIMITIVES}]

    def _read(self, key: str) -> Any:
        if key not in self._parsed:
            self._parsed[key] = json.loads(self._lines[key])
        return self._parsed[key]

    def engine_class(self, name: str) -> Record:
        record: Record = self._read(f"class {name}")
        return record

    def value_type(self, name: str) -> Record:
        record: Record = self._read(f"value {name}")
        return record

    @cached_property
    def global_enums(self) -> dict[str, Record]:
        return {global_enum_name(enum): enum for enum in self._read("global_enums")}

    @cached_property
    def value_enums(self) -> dict[str, Record]:
        return {enum["name"]: enum for name in self.value_names for enum in self.value_type(name).get("enums", ())}

    @cached_property
    def utilities(self) -> dict[str, Record]:
        return {python_name(function["name"]): function for function in self._read("utility_functions")}

    @cached_property
    def singletons(self) -> dict[str, str]:
        """Class name -> the name its one instance is registered under."""
        return {singleton["type"]: singleton["name"] for singleton in self._read("singletons")}

    def lineage(self, name: str | None) -> Iterator[Record]:
        while name:
            record = self.engine_class(name)
            yield record
            name = record.get("inherits")

    def find_accessor(self, class_name: str, name: str | None) -> Record | None:
        """Find a property's getter or setter. A hidden `_set_size` is served by the public `set_size`."""
        public = (name or "").removeprefix("_")
        methods = (method for record in self.lineage(class_name) for method in offered_methods(record))
        return next((method for method in methods if method["name"] == public), None)

    def plain_type(self, name: str) -> str:
        """Reduce enums to int and typed containers to untyped ones."""
        family = name.partition("::")[0]
        plain = {"enum": "int", "bitfield": "int", "typedarray": "Array", "typeddictionary": "Dictionary"}
        return plain.get(family, name)

    def type_code(self, name: str | None) -> int:
        if name is None:
            return TypeCode.VOID
        if name == "Variant":
            return TypeCode.ANY
        if "*" in name:
            return TypeCode.POINTER
        name = self.plain_type(name)
        return self.variant_types.index(name if name in self.variant_types else "Object")


@cache
def engine_api() -> Api:
    return Api(INDEX_PATH)
