"""The bindings cover the whole dump, and hold up under arguments that nobody chose with care."""

import itertools
from contextlib import suppress
from importlib import import_module

import py4godot.functions
from py4godot.classes import core
from py4godot.classes.ClassDB import ClassDB
from py4godot.classes.Engine import Engine
from py4godot.functions import str_to_var
from python_host.api import OPERATORS, engine_api, offered_methods, offered_properties, python_name

API = engine_api()
EDGES = {"bool": [True], "int": [0, -1, 1000], "float": [0.0, -1.0], "String": ["", "a"], "Variant": [None, 1]}


def classes():
    for name in sorted(API.class_names):
        yield getattr(import_module(f"py4godot.classes.{name}"), name), API.engine_class(name)


def check_every_class_and_method_binds(stage):
    bound = 0
    for cls, record in classes():
        if not ClassDB.instance().class_exists(record["name"]):
            continue  # Only the editor registers it.
        for method in offered_methods(record):
            if method["is_virtual"]:
                continue
            # The refusal comes only after the method has been found in the engine.
            try:
                getattr(cls, python_name(method["name"]))(no_such_keyword=0)
            except TypeError:
                bound += 1
    assert bound > 10_000


def check_every_property_of_every_2d_node_reads(stage):
    read = 0
    for cls, record in classes():
        if issubclass(cls, import_module("py4godot.classes.CanvasItem").CanvasItem) and record["is_instantiable"]:
            if record["api_type"] != "core":
                continue
            node = cls.new()
            for item in offered_properties(record):
                value, expected = getattr(node, python_name(item["name"])), node.get(item["name"])
                assert not isinstance(value, int | float) or value == expected, (record["name"], item["name"])
                read += 1
            node.destroy()
    assert read > 500


def check_every_running_singleton_is_reachable(stage):
    running = [cls for cls, record in classes() if record["name"] in Engine.instance().get_singleton_list().to_list()]
    assert len(running) > 30
    assert all(isinstance(cls.instance(), cls) for cls in running)


def check_every_default_parses_to_its_type(stage):
    records = [record for _, record in classes()] + [API.value_type(name) for name in API.value_names]
    for record in records:
        for argument in (item for method in offered_methods(record) for item in method.get("arguments", ())):
            expected = API.plain_type(argument["type"])
            if "default_value" in argument and expected in API.value_names and expected != "StringName":
                assert type(str_to_var(argument["default_value"])).__name__ == expected, argument


def edges(type_name):
    type_name = API.plain_type(type_name)
    return EDGES.get(type_name) or [getattr(core, type_name).new0() if type_name in API.value_names else None]


def call_with_edges(function, record):
    for arguments in itertools.product(*(edges(argument["type"]) for argument in record.get("arguments", ())[:6])):
        with suppress(TypeError, ValueError, LookupError, ReferenceError, AttributeError, ArithmeticError):
            function(*arguments)


def check_no_value_method_crashes_on_edge_arguments(stage):
    called = 0
    for name in API.value_names:
        cls, record = getattr(core, name), API.value_type(name)
        for constructor in record["constructors"]:
            call_with_edges(getattr(cls, f"new{constructor['index']}"), constructor)
        for method in offered_methods(record):
            call_with_edges(getattr(cls.new0(), python_name(method["name"])), method)
            called += 1
        for operator in record["operators"]:
            if operator["name"] in OPERATORS and "right_type" in operator:
                function = getattr(cls.new0(), OPERATORS[operator["name"]][0])
                call_with_edges(function, {"arguments": [{"type": operator["right_type"]}]})
    assert called > 800


def check_no_utility_crashes_on_edge_arguments(stage):
    for name, record in API.utilities.items():
        call_with_edges(getattr(py4godot.functions, name), record)
    assert len(API.utilities) > 100
