"""Serves the `py4godot` package, which has no files: a name is built when a script first asks for it."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

from python_host.api import Record, engine_api
from python_host.bindings.classes import engine_class
from python_host.bindings.functions import utility_function
from python_host.bindings.values import value_class
from python_host.public import EXPORTS, PACKAGES

Builders = dict[str, Callable[[], object]]


def _enum_class(name: str, enum: Record) -> type:
    return type(name, (), {value["name"]: value["value"] for value in enum["values"]})


def _enums(enums: dict[str, Record]) -> Builders:
    return {name: partial(_enum_class, name, enum) for name, enum in enums.items()}


def _exported(source: str, name: str) -> object:
    return getattr(import_module(source), name)


def _contents(module: str) -> Builders | None:
    api = engine_api()
    package, _, leaf = module.rpartition(".")
    if module in EXPORTS:
        source, names = EXPORTS[module]
        return {name: partial(_exported, source, name) for name in names}
    if module == "py4godot.classes.core":
        return _enums(api.value_enums) | {name: partial(value_class, name) for name in api.value_names}
    if module == "py4godot.enums.enums":
        return _enums(api.global_enums)
    if module == "py4godot.functions":
        return {name: partial(utility_function, name) for name in api.utilities}
    if package == "py4godot.classes" and leaf in api.class_names:
        enums = {enum["name"]: enum for enum in api.engine_class(leaf).get("enums", ())}
        return _enums(enums) | {leaf: partial(engine_class, leaf)}
    return {} if module in PACKAGES else None


class _Importer(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        builders = _contents(fullname) if fullname.partition(".")[0] == "py4godot" else None
        if builders is None:
            return None
        return ModuleSpec(fullname, self, loader_state=builders, is_package=fullname in PACKAGES)

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        builders: Builders = module.__spec__.loader_state

        def build(name: str) -> object:
            if name not in builders:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return vars(module).setdefault(name, builders[name]())

        vars(module).update(__getattr__=build, __all__=list(builders))


def install() -> None:
    sys.meta_path.insert(0, _Importer())
