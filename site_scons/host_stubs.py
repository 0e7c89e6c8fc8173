"""Writes the type stubs of `py4godot` from the engine's API dump."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from python_host.api import (
    BUFFER_TYPES,
    OPERATORS,
    PRIMITIVES,
    Api,
    Record,
    offered_members,
    offered_methods,
    offered_operators,
    offered_properties,
    python_name,
    return_type,
)
from python_host.public import EXPORTS, PACKAGES

# Engine classes override each other's methods freely, which is no fault of the scripts under check.
_HEADER = """# Generated from the engine's API dump.
# mypy: ignore-errors
import builtins as _b
import collections.abc as _abc
import typing as _t
"""
_CORE = "py4godot.classes.core"


class Stub:
    """One module. Types are spelled through private aliases, since members are often named like types."""

    def __init__(self, api: Api) -> None:
        self.api = api
        self.imports: set[str] = set()
        self.lines: list[str] = []

    def text(self) -> str:
        return "\n".join([_HEADER, *sorted(self.imports), *self.lines, ""])

    def imported(self, module: str, name: str) -> str:
        self.imports.add(f"from {module} import {name} as _{name}")
        return f"_{name}"

    def type(self, name: str | None) -> str:
        if name is None:
            return "None"
        name = "int" if "*" in name else self.api.plain_type(name)
        if name in PRIMITIVES:
            return f"_b.{PRIMITIVES[name].__name__}"
        if name in self.api.value_names:
            return self.imported(_CORE, name)
        return self.imported(f"py4godot.classes.{name}", name) if name in self.api.class_names else "_t.Any"

    def accepted(self, argument: Record) -> str:
        spelled = self.type(argument["type"])
        if argument["type"] in ("StringName", "NodePath"):
            return f"_b.str | {spelled}"
        return (
            f"{spelled} | None" if argument["type"] in self.api.class_names and "default_value" in argument else spelled
        )

    def returned(self, name: str | None, method: str = "") -> str:
        if name not in self.api.class_names:
            return self.type("String" if name == "StringName" else name)
        # `| Any` lets a script test for None without making every script do so.
        return f"{self.type(name)} | {'None' if method.endswith('_or_null') else '_t.Any'}"

    def function(self, record: Record, *, first: str | None = "self") -> str:
        is_virtual = record.get("is_virtual", False)
        parameters = [first] if first else []
        for argument in record.get("arguments", ()):
            # An override may take a StringName as either type: the hosts differ in what they pass.
            loose = is_virtual and argument["type"] == "StringName"
            spelled = "_t.Any" if loose else self.type(argument["type"]) if is_virtual else self.accepted(argument)
            default = " = ..." if "default_value" in argument else ""
            parameters.append(f"{python_name(argument['name'])}: {spelled}{default}")
        if is_virtual:
            parameters.append("/")
        if record.get("is_vararg"):
            parameters.append("*varargs: _t.Any")
        result = self.returned(return_type(record), record["name"])
        return f"def {python_name(record['name'])}({', '.join(parameters)}) -> {result}: ..."

    def methods(self, records: Iterable[Record]) -> Iterator[str]:
        for record in records:
            if record.get("is_static"):
                yield "@_b.staticmethod"
            yield self.function(record, first=None if record.get("is_static") else "self")

    def add_class(self, name: str, base: str, body: Iterable[str]) -> None:
        self.lines += [f"class {name}({base}):", *(f"    {line}" for line in list(body) or ["..."])]

    def add_enums(self, enums: dict[str, Record]) -> None:
        for name, enum in enums.items():
            self.add_class(name, "", (f"{value['name']}: _t.Final[_b.int]" for value in enum["values"]))


def _properties(stub: Stub, record: Record) -> Iterator[str]:
    for item in offered_properties(record):
        name = python_name(item["name"])
        getter, setter = (stub.api.find_accessor(record["name"], item.get(role)) for role in ("getter", "setter"))
        yield "@_b.property"
        yield f"def {name}(self) -> {stub.returned(return_type(getter) if getter else item['type'])}: ..."
        if item.get("setter"):
            value = setter["arguments"][int("index" in item)] if setter else item
            yield f"@{name}.setter"
            yield f"def {name}(self, value: {stub.accepted(value)}) -> None: ..."


def _class_body(stub: Stub, record: Record) -> Iterator[str]:
    yield from (f"{constant['name']}: _t.ClassVar[_b.int]" for constant in record.get("constants", ()))
    yield from stub.methods(offered_methods(record))
    yield from _properties(stub, record)
    for signal in record.get("signals", ()):
        yield f"{signal['name']}: {stub.imported('py4godot.signals', 'BuiltinSignal')}"
    if record["name"] in stub.api.singletons:
        yield from ("@_b.staticmethod", f"def instance() -> {stub.type(record['name'])}: ...")


def _operators(stub: Stub, record: Record) -> Iterator[str]:
    for symbol, forms in offered_operators(record).items():
        method = OPERATORS[symbol][0]
        if symbol in ("==", "!="):
            yield f"def {method}(self, other: _b.object, /) -> _b.bool: ..."
            continue
        for form in forms:
            if len(forms) > 1:
                yield "@_t.overload"
            other = f", other: {stub.type(form['right_type'])}" if "right_type" in form else ""
            yield f"def {method}(self{other}, /) -> {stub.type(form['return_type'])}: ..."


def _container_methods(stub: Stub, record: Record) -> Iterator[str]:
    name = record["name"]
    is_array = name.endswith("Array")
    if not is_array and not record["is_keyed"]:
        return
    key, item = "_b.int" if is_array else "_t.Any", stub.type(record["indexing_return_type"])
    yield f"def __getitem__(self, key: {key}, /) -> {item}: ..."
    yield f"def __setitem__(self, key: {key}, value: {item}, /) -> None: ..."
    if is_array:
        yield f"def __iter__(self) -> _abc.Iterator[{item}]: ..."
        yield f"def to_list(self) -> _b.list[{item}]: ..."
        yield from ("@_b.staticmethod", f"def from_list(values: _abc.Iterable[{item}]) -> {name}: ...")
    if name in BUFFER_TYPES:
        yield f"def get_memory_view(self) -> _b.memoryview[{item}]: ..."
        yield from ("@_b.staticmethod", f"def from_memory_view(memory_view: _b.memoryview[_t.Any]) -> {name}: ...")


def _value_body(stub: Stub, record: Record) -> Iterator[str]:
    name = record["name"]
    yield "def __init__(self, use_a_numbered_constructor: _t.Never) -> None: ..."
    yield from (f"{item['name']}: _t.ClassVar[{stub.type(item['type'])}]" for item in record.get("constants", ()))
    yield from (f"{member['name']}: {stub.type(member['type'])}" for member in offered_members(record))
    yield from stub.methods(
        item | {"name": f"new{item['index']}", "is_static": True, "return_type": name}
        for item in record["constructors"]
    )
    yield from stub.methods(offered_methods(record))
    yield from _operators(stub, record)
    yield from _container_methods(stub, record)


def _modules(api: Api) -> dict[str, Stub]:
    modules = {name: Stub(api) for name in (*PACKAGES, *EXPORTS, _CORE, "py4godot.enums.enums", "py4godot.functions")}
    for module, (source, names) in EXPORTS.items():
        modules[module].lines += [f"from {source} import {name} as {name}" for name in names]
    modules["py4godot.enums.enums"].add_enums(api.global_enums)
    functions = modules["py4godot.functions"]
    functions.lines += [functions.function(record, first=None) for record in api.utilities.values()]

    core = modules[_CORE]
    core.add_enums(api.value_enums)
    for name in api.value_names:
        core.add_class(name, core.imported("_godot", "Value"), _value_body(core, api.value_type(name)))

    for name in api.class_names:
        record = api.engine_class(name)
        stub = modules[f"py4godot.classes.{name}"] = Stub(api)
        stub.add_enums({enum["name"]: enum for enum in record.get("enums", ())})
        parent = record.get("inherits")
        base = stub.type(parent) if parent else stub.imported("python_host.bindings.base", "EngineObject")
        stub.add_class(name, base, _class_body(stub, record))
    return modules


def write_stubs(api: Api, folder: Path) -> list[Path]:
    """Leave unchanged files alone, which keeps mypy's cache valid, and remove those of vanished classes."""
    paths = []
    for module, stub in _modules(api).items():
        path = folder.joinpath(*module.split("."), *(["__init__"] if module in PACKAGES else [])).with_suffix(".pyi")
        path.parent.mkdir(parents=True, exist_ok=True)
        text = stub.text()
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8")
        paths.append(path)
    for stale in set(folder.rglob("*.pyi")).difference(paths):
        stale.unlink()
    return paths
