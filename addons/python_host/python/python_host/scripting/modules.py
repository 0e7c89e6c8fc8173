"""Runs a script's file as a module and finds its class."""

import ast
import sys
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from python_host.scripting.decorators import script_icons


def _declares_script(source: str, path: Path) -> bool:
    """Decide without running the file: the editor opens helper modules too."""
    if "gdclass" not in source:
        return False
    classes = (node for node in ast.walk(ast.parse(source, path)) if isinstance(node, ast.ClassDef))
    return any("gdclass" in ast.unparse(decorator) for node in classes for decorator in node.decorator_list)


def _module_name(path: Path) -> str:
    """Use the name that `import` knows the file by, so that both yield one class."""
    roots = [root for root in (Path(entry).resolve() for entry in sys.path) if path.is_relative_to(root)]
    for root in sorted(roots, key=lambda root: -len(root.parts)):
        parts = path.relative_to(root).with_suffix("").parts
        if not all(part.isidentifier() for part in parts):
            continue
        try:
            spec = find_spec(".".join(parts))
        except (ModuleNotFoundError, ValueError):
            continue
        if spec and spec.origin and Path(spec.origin).resolve() == path:
            return spec.name
    return f"<{path.with_suffix('').as_posix().replace('.', '_')}>"


def _run(name: str, path: Path, source: str) -> ModuleType:
    spec = spec_from_file_location(name, path)
    if spec is None:
        raise ImportError(f"{path} is not a Python file")
    module = sys.modules[name] = module_from_spec(spec)
    try:
        exec(compile(source, path, "exec"), vars(module))
    except BaseException:
        sys.modules.pop(name, None)
        raise
    package, _, leaf = name.rpartition(".")
    if package in sys.modules:
        setattr(sys.modules[package], leaf, module)
    return module


_sources: dict[str, str] = {}  # What each module last ran, so that only an edit runs it again.


def load_class(path: Path, source: str) -> Any:
    """Return the file's @gdclass, or None for a helper module."""
    if not _declares_script(source, path):
        return None
    name = _module_name(path.resolve())
    module = sys.modules.get(name)
    if module is None or _sources.get(name, source) != source:
        module = _run(name, path, source)
    _sources[name] = source
    cls = vars(module).get(path.stem)
    if not isinstance(cls, type) or cls not in script_icons:
        raise TypeError(f"the @gdclass of {path} must be named like the file: {path.stem}")
    return cls
