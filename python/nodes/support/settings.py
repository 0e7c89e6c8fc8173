"""The settings in force. Read them at the moment of use; screens and observers hear of changes from the shell."""

from collections.abc import Callable

from pour_decisions.storage.settings import Settings


class LiveSettings:
    def __init__(self) -> None:
        self.now = Settings.model_construct()
        self.on_change: Callable[[str], None] = lambda name: None

    def change(self, **values: object) -> None:
        different = [name for name, value in values.items() if getattr(self.now, name) != value]
        self.now = self.now.changed(**values)
        for name in different:
            self.on_change(name)


SETTINGS = LiveSettings()
