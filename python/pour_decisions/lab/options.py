"""The choices that a run starts with. Each that is not given is the first there is."""

from typing import NamedTuple

from pour_decisions.content.documents import unknown
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.schema import fold
from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Options


class RunOptions(NamedTuple):
    deck: str
    beaker: str
    stake: int
    locked: tuple[str, ...]
    """Given as `none`, `all`, or unlock ids joined by commas."""
    tutorial: bool
    """Given as `no` or `yes`."""


def read_options(content: LabContent, options: Options) -> RunOptions:
    choices = {
        "deck": list(content.decks),
        "beaker": list(content.beakers),
        "stake": [str(stake) for stake in range(len(content.stakes) + 1)],
        "locked": ["none", "all", *content.unlocks],
        "tutorial": ["no", "yes"],
    }
    chosen = {name: values[:1] for name, values in choices.items()}
    for given, value in options.items():
        if (name := fold(given)) not in choices:
            raise SnapshotError(unknown("option", given, choices), given)
        parts = (str(value) or "none").split(",") if name == "locked" else [str(value)]
        for part in parts:
            if fold(part) not in choices[name]:
                raise SnapshotError(f"unknown {name} '{part}'; choose from {', '.join(choices[name])}", given)
        chosen[name] = list(map(fold, parts))
    tutorial = chosen["tutorial"] == ["yes"]
    for name in ("deck", "beaker", "stake"):
        if tutorial and chosen[name] != choices[name][:1]:
            raise SnapshotError(f"the tutorial is played with the {name} {choices[name][0]}", name)
    locked = tuple(name for name in content.unlocks if {name, "all"} & set(chosen["locked"]))
    return RunOptions(chosen["deck"][0], chosen["beaker"][0], int(chosen["stake"][0]), locked, tutorial)
