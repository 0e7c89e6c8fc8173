"""The player's settings, for every mode. Any key may be left out of the file, and then has its default."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, field_validator
from pydantic_core.core_schema import ValidationInfo

from pour_decisions.content.documents import unknown
from pour_decisions.content.schema import Model, fold, fold_keys
from pour_decisions.storage.formats import StoredFormat
from pour_decisions.storage.guarded_file import GuardedFile
from pour_decisions.storage.notices import Notice, Trouble
from pour_decisions.storage.settings_controls import (
    ACTIONS,
    BUTTONS,
    KEYS,
    SLOTS,
    Bindings,
    Device,
    default_bindings,
    is_known,
    may_bind,
    rivals,
    with_defaults,
)
from pour_decisions.storage.writer import BackgroundWriter
from pour_decisions.storage.yaml_text import to_yaml

SPEEDS = (1, 2, 4)
UI_SCALES = range(70, 131, 10)
SYSTEM_LANGUAGE = "system"

_Whole = BeforeValidator(lambda value: value.strip().removesuffix("%") if isinstance(value, str) else value)
_Volume = Annotated[int, Field(ge=0, le=100), _Whole]


def _as_bindings(given: Any) -> Any:
    """One binding needs no brackets, and a digit no quotes."""
    if not isinstance(given, dict):
        return {} if given is None else given
    listed = {action: held if isinstance(held, list | tuple) else [held] for action, held in fold_keys(given).items()}
    return {
        action: tuple("+".join(map(fold, str(binding).split("+"))) for binding in held if binding not in (None, ""))
        for action, held in listed.items()
    }


_Bindings = Annotated[dict[str, tuple[str, ...]], BeforeValidator(_as_bindings)]


class Settings(Model):
    master_volume: _Volume = 80
    music_volume: _Volume = 70
    effects_volume: _Volume = 100
    speed: Annotated[
        Literal[1, 2, 4], BeforeValidator(lambda v: int(v) if str(v).strip() in ("1", "2", "4") else v)
    ] = 1
    fullscreen: bool = False
    ui_scale: Annotated[int, Field(ge=UI_SCALES[0], le=UI_SCALES[-1]), _Whole] = 100
    reduced_motion: bool = False
    reduced_flashing: bool = False
    colour_patterns: bool = False
    language: Annotated[str, Field(min_length=1, max_length=32), BeforeValidator(fold)] = SYSTEM_LANGUAGE
    keys: _Bindings = Field(default_factory=lambda: default_bindings(Device.KEYS))
    buttons: _Bindings = Field(default_factory=lambda: default_bindings(Device.PAD))

    @field_validator("keys", "buttons")
    @classmethod
    def _check_bindings(cls, given: Bindings, info: ValidationInfo) -> Bindings:
        device = Device(str(info.field_name))
        for action in given:
            if action not in ACTIONS:
                raise ValueError(unknown("action", action, ACTIONS))
        for action, held in given.items():
            if len(held) > SLOTS[device]:
                raise ValueError(f"{device}: '{action}' has {len(held)}, and may have at most {SLOTS[device]}")
            for binding in held:
                if not is_known(device, binding):
                    kind, known = ("key", KEYS) if device is Device.KEYS else ("button", BUTTONS)
                    raise ValueError(f"{action}: {unknown(kind, binding[:40], known)}")
                if not may_bind(device, action, binding):
                    raise ValueError(f"{action}: '{binding}' is kept for the menus")
                if others := rivals(given, action, binding):
                    raise ValueError(f"'{binding}' is bound to both {action} and {others[0]}")
        return with_defaults(device, given)

    def bindings(self, device: Device) -> Bindings:
        return self.keys if device is Device.KEYS else self.buttons

    def changed(self, **values: object) -> "Settings":
        return self.model_copy(update=values)


class _SettingsFile(StoredFormat, Settings):
    FORMAT: ClassVar[str] = "settings"
    VERSION: ClassVar[int] = 1


def read_settings(path: Path) -> Settings:
    stored = _SettingsFile.read(path)[0]
    return Settings.model_construct(**{name: getattr(stored, name) for name in Settings.model_fields})


def settings_text(settings: Settings) -> str:
    """Only bindings that differ from the defaults are written, so that the rest follow a later release's."""
    values = {name: getattr(settings, name) for name in Settings.model_fields}
    for device in Device:
        usual = default_bindings(device)
        values[device] = {action: held for action, held in settings.bindings(device).items() if held != usual[action]}
    return to_yaml({**_SettingsFile.header(), **values})


class SettingsStore:
    """Reads the file once, and writes in the background. Trouble becomes a notice, and the defaults stand in."""

    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self._file = GuardedFile(folder / "settings.yaml", read_settings, tell)
        self._writer = BackgroundWriter(lambda error: tell(Notice(Trouble.NOT_SAVED, error)))

    def load(self) -> Settings:
        return self._file.load() or Settings.model_construct()

    def save(self, settings: Settings) -> None:
        self._writer.submit(self._file.path, lambda: self._file.write(settings_text(settings)))

    def close(self) -> None:
        self._writer.close()
