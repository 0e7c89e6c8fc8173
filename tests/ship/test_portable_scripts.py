"""Spellings that work on our host, but crash py4godot or draw something else there."""

import ast
import json
import re
from collections import defaultdict

import pytest

from pour_decisions.core.paths import project_root

SCRIPTS = project_root() / "python" / "nodes"
KEEP_THEIR_DEFAULT = re.compile(r"bool|int|float|enum::.*|bitfield::.*")
# What py4godot puts in place of any other default.
EMPTY = re.compile(
    r'null|[&^]?""|\{\}|\[\]|Color\(0, 0, 0, 1\)|Transform2D\(1, 0, 0, 1, 0, 0\)|[\w\[\]]+\([0, \[\]]*\)'
)


@pytest.fixture(scope="module")
def classes(engine):
    """The engine's classes that a 2D game can meet."""
    lines = (project_root() / "build" / "api" / "api.index").read_text(encoding="ascii").splitlines()
    records = (json.loads(line.partition("\t")[2]) for line in lines if line.startswith("class "))
    return {record["name"]: record for record in records if not re.search("3D|GLTF|Editor", record["name"])}


def method_calls(source):
    return [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
    ]


def fault_of(call, classes, forms):
    """The receiver's class is unknown, so a call is faulty only if it would be on every class with that method."""
    name, receiver = call.func.attr, getattr(call.func.value, "id", None)
    if name == "new" and classes.get(receiver, {}).get("is_refcounted"):
        return "make it with counted()"
    if not (methods := forms.get(name)):
        return None
    if all(each["is_vararg"] and result_of(each) != "Variant" for each in methods):
        return "py4godot overruns its stack; go through call()"
    if all(result_of(each).startswith("typedarray") or result_of(each) == "Array" for each in methods):
        return "py4godot frees a typed array twice; go by index, as children() does"
    if all(takes_as_variant(call, each, forms) for each in methods):
        return "py4godot frees a path or an array twice if it is passed as a Variant; use the typed setter"
    if all(lost_defaults(call, each) for each in methods):
        return f"pass {', '.join(lost_defaults(call, methods[0]))}"
    return None


def result_of(method):
    return method.get("return_value", {}).get("type", "")


def takes_as_variant(call, method, forms):
    """Sees only a value that is made on the spot."""
    for argument, parameter in zip(call.args, method.get("arguments", ()), strict=False):
        if parameter["type"] == "Variant" and isinstance(maker := getattr(argument, "func", None), ast.Attribute):
            made = {ast.unparse(maker.value), *map(result_of, forms.get(maker.attr, ()))}
            if any(re.fullmatch(r"NodePath|(Packed\w+)?Array", kind) for kind in made):
                return True
    return False


def lost_defaults(call, method):
    if any(isinstance(argument, ast.Starred) for argument in call.args):
        return []
    return [
        each["name"]
        for each in method.get("arguments", ())[len(call.args) :]
        if each["name"] not in {keyword.arg for keyword in call.keywords}
        and not KEEP_THEIR_DEFAULT.fullmatch(each["type"])
        and not EMPTY.fullmatch(each.get("default_value", "null"))
    ]


def faults(sources, classes):
    forms = defaultdict(list)
    for record in classes.values():
        for method in record.get("methods", ()):
            forms[method["name"]].append(method)
    return [
        f"{name}:{call.lineno}: {call.func.attr}: {fault}"
        for name, source in sources.items()
        for call in method_calls(source)
        if (fault := fault_of(call, classes, forms))
    ]


@pytest.mark.engine
def test_the_node_scripts_use_none(classes):
    sources = {path.relative_to(SCRIPTS): path.read_text(encoding="utf-8") for path in SCRIPTS.rglob("*.py")}
    assert sources
    assert faults(sources, classes) == []


@pytest.mark.engine
@pytest.mark.parametrize(
    ("unsafe", "safe"),
    [
        ("QuadMesh.new()", "Label.new()"),
        ("node.get_children()", "node.get_child(0)"),
        ("node.draw_set_transform(at, 0.0)", "node.draw_set_transform(at, 0.0, one)"),
        ("node.draw_texture(icon, at)", "node.draw_texture(icon, at, modulate=white)"),
        ("node.set('focus_next', other.get_path())", "node.set_focus_next(other.get_path())"),
        ("paint.set_shader_parameter('at', PackedVector2Array.new0())", "paint.set_shader_parameter('at', vec(0, 0))"),
        ("node.emit_signal('pressed')", "node.moved.emit()"),
    ],
)
def test_each_is_noticed(classes, unsafe, safe):
    assert len(faults({"script": unsafe}, classes)) == 1
    assert faults({"script": safe}, classes) == []
