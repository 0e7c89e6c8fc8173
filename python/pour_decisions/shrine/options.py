"""The choices that a run starts with."""

from collections.abc import Mapping
from typing import NamedTuple

from pour_decisions.content.documents import unknown
from pour_decisions.content.schema import fold
from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Options
from pour_decisions.shrine.content import ShrineContent


class RunOptions(NamedTuple):
    upgrades: dict[str, int]
    """Given as `none`, `all`, or levels such as `carpenters:2,fine_gears:1`."""
    weakening: int
    """The level that every direction starts at."""


def read_options(content: ShrineContent, options: Options) -> RunOptions:
    chosen = RunOptions({}, 0)
    for name, value in options.items():
        if fold(name) == "upgrades":
            chosen = chosen._replace(upgrades=_upgrades(content, fold(value), name))
        elif fold(name) == "weakening":
            chosen = chosen._replace(weakening=_level(value, len(content.rules.weakening) - 1, "weakening", name))
        else:
            raise SnapshotError(unknown("option", name, RunOptions._fields), name)
    return chosen


def upgrades_option(levels: Mapping[str, int]) -> str:
    return ",".join(f"{name}:{level}" for name, level in levels.items() if level) or "none"


def _upgrades(content: ShrineContent, value: str, option: str) -> dict[str, int]:
    tops = {name: len(upgrade.costs) for name, upgrade in content.upgrades.items()}
    if value in ("", "none", "all"):
        return tops if value == "all" else {}
    levels = {}
    for given, _, level in (part.partition(":") for part in value.split(",")):
        if (name := fold(given)) not in tops:
            raise SnapshotError(unknown("upgrade", name, tops), option)
        if name in levels:
            raise SnapshotError(f"the upgrade '{name}' is repeated", option)
        levels[name] = _level(level or "1", tops[name], name, option)
    return {name: level for name, level in levels.items() if level}


def _level(value: str, top: int, subject: str, option: str) -> int:
    if value.strip() not in map(str, range(top + 1)):
        raise SnapshotError(f"{subject} needs a level from 0 to {top}, not '{value[:20]}'", option)
    return int(value)
