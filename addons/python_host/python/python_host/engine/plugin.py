"""Adds Python to the engine, and takes it out again."""

from contextlib import ExitStack

from py4godot.classes.Engine import Engine
from py4godot.classes.ResourceLoader import ResourceLoader
from py4godot.classes.ResourceSaver import ResourceSaver
from py4godot.enums.enums import Error

from python_host.engine.language import PythonLanguage
from python_host.engine.registry import create, language, register_class
from python_host.engine.resource_format import PythonLoader, PythonSaver
from python_host.engine.script import PythonScript

_undo = ExitStack()


def register() -> None:
    for cls in (PythonLanguage, PythonScript, PythonLoader, PythonSaver):
        register_class(cls)
    _undo.callback(language().destroy)
    if Engine.instance().register_script_language(language()) != Error.OK:
        raise RuntimeError("the engine refused Python as a script language; is py4godot installed beside this host?")
    _undo.callback(Engine.instance().unregister_script_language, language())
    loader, saver = create(PythonLoader), create(PythonSaver)
    ResourceLoader.instance().add_resource_format_loader(loader)
    _undo.callback(ResourceLoader.instance().remove_resource_format_loader, loader)
    ResourceSaver.instance().add_resource_format_saver(saver)
    _undo.callback(ResourceSaver.instance().remove_resource_format_saver, saver)


def unregister() -> None:
    _undo.close()
