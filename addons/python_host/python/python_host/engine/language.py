"""Python as one of the engine's script languages. Most of this serves the editor."""

import ast
import keyword
import re
from pathlib import PurePosixPath
from typing import Any

from py4godot.classes.core import Array, Dictionary, PackedStringArray
from py4godot.classes.Script import Script
from py4godot.classes.ScriptLanguage import ScriptNameCasing
from py4godot.classes.ScriptLanguageExtension import ScriptLanguageExtension
from py4godot.enums.enums import Error

from python_host.engine.containers import to_engine
from python_host.engine.registry import create, peer
from python_host.engine.resource_format import EXTENSION, read_source
from python_host.engine.script import PythonScript, loaded_scripts

_CONTROL_FLOW = frozenset(
    {"break", "continue", "elif", "else", "except", "finally", "for", "if", "pass", "raise", "return", "try", "while"}
)
_TEMPLATE = """from py4godot.classes import gdclass
from py4godot.classes.{base} import {base}


@gdclass
class {name}({base}):
    pass
"""


def _dictionary(**entries: object) -> Dictionary:
    dictionary: Dictionary = to_engine(entries)
    return dictionary


class PythonLanguage(ScriptLanguageExtension):
    def _get_name(self) -> str:
        return "Python"

    def _get_type(self) -> str:
        return PythonScript.__name__

    def _get_extension(self) -> str:
        return EXTENSION

    def _get_recognized_extensions(self) -> PackedStringArray:
        return PackedStringArray.from_list([EXTENSION])

    def _get_reserved_words(self) -> PackedStringArray:
        return PackedStringArray.from_list(keyword.kwlist)

    def _is_control_flow_keyword(self, word: str) -> bool:
        return word in _CONTROL_FLOW

    def _get_comment_delimiters(self) -> PackedStringArray:
        return PackedStringArray.from_list(["#"])

    def _get_string_delimiters(self) -> PackedStringArray:
        return PackedStringArray.from_list(['" "', "' '", '""" """', "''' '''"])

    def _preferred_file_name_casing(self) -> int:
        return ScriptNameCasing.SCRIPT_NAME_CASING_PASCAL_CASE

    def _validate_path(self, path: str) -> str:
        is_usable = PurePosixPath(path).stem.isidentifier()
        return "" if is_usable else "The file is named after its class, so its name must be a Python identifier."

    def _make_template(self, template: str, class_name: str, base_class_name: str) -> Script:
        script = Script.cast(create(PythonScript))
        script.set_source_code(_TEMPLATE.format(name=class_name, base=base_class_name))
        return script

    def _validate(self, script: str, path: str, *wanted: bool) -> Dictionary:
        try:
            tree = ast.parse(script, path)
        except SyntaxError as error:
            found = {"path": path, "line": error.lineno or 1, "column": error.offset or 1, "message": error.msg}
            return _dictionary(valid=False, errors=[found])
        functions = [f"{node.name}:{node.lineno}" for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        return _dictionary(valid=True, functions=PackedStringArray.from_list(functions))

    def _find_function(self, function: str, code: str) -> int:
        match = re.search(rf"^[ \t]*def {re.escape(function)}\(", code, re.MULTILINE)
        return code.count("\n", 0, match.start()) + 1 if match else -1

    def _can_make_function(self) -> bool:
        return True

    def _make_function(self, class_name: str, function_name: str, function_args: PackedStringArray) -> str:
        parameters = ["self", *(argument.partition(":")[0].strip() for argument in function_args)]
        return f"    def {function_name}({', '.join(parameters)}):\n        pass\n"

    def _auto_indent_code(self, code: str, from_line: int, to_line: int) -> str:
        return code  # Indentation is meaning, so there is nothing to infer.

    def _complete_code(self, code: str, path: str, owner: Any) -> Dictionary:
        return _dictionary(result=Error.ERR_UNAVAILABLE, force=False, call_hint="")

    def _lookup_code(self, code: str, symbol: str, path: str, owner: Any) -> Dictionary:
        return _dictionary(result=Error.ERR_UNAVAILABLE, type=0)

    def _open_in_external_editor(self, script: Script, line: int, column: int) -> int:
        return Error.ERR_UNAVAILABLE

    def _reload_all_scripts(self) -> None:
        self._reload_scripts(Array.from_list(list(loaded_scripts.values())), False)

    def _reload_scripts(self, scripts: Array, soft_reload: bool) -> None:
        for wrapper in scripts:
            script = peer(wrapper, PythonScript)
            if script and script.get_path():
                script.source = read_source(script.get_path())
                script.compile()

    def _reload_tool_script(self, script: Script, soft_reload: bool) -> None:
        script.reload(soft_reload)
