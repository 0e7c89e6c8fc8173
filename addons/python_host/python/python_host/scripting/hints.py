"""Hints choose the inspector's editor for an exported property."""

from py4godot.enums.enums import PropertyHint


class BaseHint:
    def __init__(self, hint: int = PropertyHint.PROPERTY_HINT_NONE, hint_string: str = "") -> None:
        self.hint = hint
        self.hint_string = hint_string


class RangeHint(BaseHint):
    def __init__(
        self,
        start: float,
        end: float,
        step_size: float,
        ignore_upper_limit: bool = False,
        ignore_lower_limit: bool = False,
        hide_slider: bool = False,
    ) -> None:
        options = {"or_greater": ignore_upper_limit, "or_less": ignore_lower_limit, "hide_slider": hide_slider}
        parts = [start, end, step_size, *(option for option, chosen in options.items() if chosen)]
        super().__init__(PropertyHint.PROPERTY_HINT_RANGE, ",".join(map(str, parts)))


class EnumHint(BaseHint):
    def __init__(self, options: list[str], suggestions: bool = True) -> None:
        hint = PropertyHint.PROPERTY_HINT_ENUM_SUGGESTION if suggestions else PropertyHint.PROPERTY_HINT_ENUM
        super().__init__(hint, ",".join(options))


class FlagHint(BaseHint):
    def __init__(self, *flags: str) -> None:
        super().__init__(PropertyHint.PROPERTY_HINT_FLAGS, ",".join(flags))
