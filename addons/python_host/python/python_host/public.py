"""The hand-written names of `py4godot`. The importer serves them and the stub generator re-exports them."""

PACKAGES = ("py4godot", "py4godot.classes", "py4godot.enums", "py4godot.hints")

# Public module -> (the module that implements it, its names)
EXPORTS = {
    "py4godot.classes": ("python_host.scripting.decorators", ("gdclass",)),
    "py4godot.methods": ("python_host.scripting.decorators", ("private",)),
    "py4godot.properties": ("python_host.scripting.properties", ("gdproperty",)),
    "py4godot.signals": ("python_host.scripting.signals", ("signal", "SignalArg", "GDSignal", "BuiltinSignal")),
    "py4godot.singletons": ("python_host.scripting.singletons", ("get_singleton",)),
    **{
        f"py4godot.hints.{hint}": ("python_host.scripting.hints", (hint,))
        for hint in ("BaseHint", "EnumHint", "FlagHint", "RangeHint")
    },
}
