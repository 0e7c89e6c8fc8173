"""The resource that stands for one .py file."""

import re
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import _godot
from py4godot.classes.core import Array, Dictionary
from py4godot.classes.Engine import Engine
from py4godot.classes.Object import Object
from py4godot.classes.ProjectSettings import ProjectSettings
from py4godot.classes.Script import Script
from py4godot.classes.ScriptExtension import ScriptExtension
from py4godot.classes.ScriptLanguage import ScriptLanguage
from py4godot.enums.enums import Error

from python_host import errors
from python_host.engine.containers import to_engine
from python_host.engine.registry import language
from python_host.scripting.modules import load_class
from python_host.scripting.properties import PropertyInfo
from python_host.scripting.script_class import MethodInfo, ScriptClass

_SIGNAL_LINE = re.compile(r"^[ \t]+(\w+) *= *signal\(", re.MULTILINE)

loaded_scripts: WeakValueDictionary[int, "PythonScript"] = WeakValueDictionary()


def disk_path(resource_path: str) -> Path:
    return Path(ProjectSettings.instance().globalize_path(resource_path)).absolute()


def _method_record(method: MethodInfo) -> dict[str, object]:
    return {"name": method.name, "args": method.arguments, "return": method.returned}


class PythonScript(ScriptExtension):
    def __init__(self) -> None:
        self.source = ""
        self.loaded_from = ""  # The engine sets the resource's own path only after loading.
        self._class: ScriptClass | None = None
        self._is_broken = False
        self._placeholders: set[int] = set()
        loaded_scripts[_godot.object_id(self)] = self

    def compile(self) -> int:
        """Run the source. If it fails, the last good class stays, and with it the inspector's values."""
        path = self.get_path() or self.loaded_from
        if not path:
            return Error.OK  # A new script, not saved yet.
        try:
            cls = load_class(disk_path(path), self.source)
            self._class = None if cls is None else ScriptClass(cls)
        except (Exception, SystemExit) as error:
            self._is_broken = True
            errors.report(error)
            return Error.ERR_PARSE_ERROR
        self._is_broken = False
        self._update_placeholders(self._placeholders)
        return Error.OK

    # Source

    def _has_source_code(self) -> bool:
        return bool(self.source)

    def _get_source_code(self) -> str:
        return self.source

    def _set_source_code(self, code: str) -> None:
        self.source = code

    def _reload(self, keep_state: bool) -> int:
        return self.compile()

    def _editor_can_reload_from_file(self) -> bool:
        return True

    def _is_valid(self) -> bool:
        return not self._is_broken

    def _get_language(self) -> ScriptLanguage:
        return language()

    # Instances

    def _can_instantiate(self) -> bool:
        return not self._is_broken and not Engine.instance().is_editor_hint()

    def _instance_create(self, for_object: Object) -> int:
        if self._class is None:
            raise TypeError(f"{self.get_path()} has no @gdclass, so it cannot be attached to {for_object}")
        instance = self._class.instantiate(for_object)
        return _godot.create_instance(instance, self._class.members, _godot.rewrap(self), language())

    def _instance_has(self, object_: Object) -> bool:
        return self._class is not None and type(object_.get_pyscript()) is self._class.cls

    def _placeholder_instance_create(self, for_object: Object) -> int:
        address = _godot.create_placeholder(language(), self, for_object)
        self._placeholders.add(address)
        self._update_placeholders({address})
        return address

    def _placeholder_erased(self, placeholder: int) -> None:
        self._placeholders.discard(placeholder)

    def _is_placeholder_fallback_enabled(self) -> bool:
        # While the script is broken, placeholders keep whatever the scene gives them, so saving loses nothing.
        return self._is_broken

    def _update_placeholders(self, addresses: set[int]) -> None:
        # Only when something has changed: an update resets a value that is stored as another type, like 2 for 2.0.
        if self._is_broken or not addresses:
            return
        properties = self._class.properties if self._class else {}
        for address in list(addresses):
            defaults = {name: declaration.fresh_default() for name, declaration in properties.items()}
            _godot.update_placeholder(address, self._get_script_property_list(), to_engine(defaults))

    # What the class declares

    def _get_instance_base_type(self) -> str:
        return self._class.cls._engine_name if self._class else ""

    def _get_class_icon_path(self) -> str:
        return self._class.icon if self._class else ""

    def _inherits_script(self, script: Script) -> bool:
        other = None if script is None else _godot.peer_of(script)
        if not (isinstance(other, PythonScript) and other._class and self._class):
            return other is self
        return issubclass(self._class.cls, other._class.cls)

    def _has_method(self, method: str) -> bool:
        return self._class is not None and method in self._class.methods

    def _get_method_info(self, method: str) -> Dictionary:
        found = self._class.methods.get(method) if self._class else None
        record: Dictionary = to_engine(_method_record(found) if found else {})
        return record

    def _get_script_method_list(self) -> Array:
        methods = self._class.methods.values() if self._class else ()
        return Array.from_list([to_engine(_method_record(method)) for method in methods if method.is_listed])

    def _signal_arguments(self) -> dict[str, list[PropertyInfo]]:
        if self._class:
            return {name: signal.arguments for name, signal in self._class.signals.items()}
        # The editor saves only the connections of known signals, so a broken script must still name its own.
        return {name: [] for name in _SIGNAL_LINE.findall(self.source)}

    def _has_script_signal(self, signal: str) -> bool:
        return signal in self._signal_arguments()

    def _get_script_signal_list(self) -> Array:
        signals = self._signal_arguments().items()
        return Array.from_list([to_engine({"name": name, "args": arguments}) for name, arguments in signals])

    def _get_script_property_list(self) -> Array:
        return Array.from_list([to_engine(info) for info in (self._class.property_infos if self._class else ())])

    def _has_property_default_value(self, property: str) -> bool:
        return self._class is not None and property in self._class.properties

    def _get_property_default_value(self, property: str) -> Any:
        declaration = self._class.properties.get(property) if self._class else None
        return declaration.fresh_default() if declaration else None

    def _get_member_line(self, member: str) -> int:
        return -1

    def _get_rpc_config(self) -> Any:
        return Dictionary.new0()
