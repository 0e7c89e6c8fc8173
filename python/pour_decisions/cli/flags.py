"""The flags that several commands take."""

from typing import Annotated

from typer import Option

from pour_decisions.core.errors import InputError

Json = Annotated[bool, Option("--json", help="Print one JSON document on stdout, and nothing else.")]
ModeName = Annotated[str, Option("--mode", metavar="NAME", help="Which game to play: lab, circuit or shrine.")]
Rounds = Annotated[int | None, Option("--rounds", metavar="N", min=1, help="Stop the bot after this many rounds.")]
Deck = Annotated[str | None, Option("--deck", metavar="ID", help="The starting deck.")]
Beaker = Annotated[str | None, Option("--beaker", metavar="ID", help="The beaker's shape.")]
Stake = Annotated[str | None, Option("--stake", metavar="K", help="0 is the base game; each stake above adds a rule.")]
Locked = Annotated[
    str | None, Option("--locked", metavar="IDS", help="Go without these unlocks; `all` is a new profile's pool.")
]
GameOptions = Annotated[
    list[str] | None, Option("--option", metavar="NAME=VALUE", help="An option of the mode. May be repeated.")
]
Speed = Annotated[float, Option("--speed", metavar="N", help="How fast the game runs; 0 skips all waiting.")]
Language = Annotated[str | None, Option("--lang", metavar="CODE", help="The language of the game's text.")]
Headless = Annotated[bool, Option("--headless", help="Run the real scenes without a window.")]


def game_options(pairs: list[str] | None = None, /, **given: str | None) -> dict[str, str]:
    """Only what was given: the mode knows its own defaults."""
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals or not (name := name.strip().lower()):
            raise InputError(f"--option should be NAME=VALUE (found '{pair}')")
        if given.get(name) is not None:
            raise InputError(f"the option '{name}' is given twice")
        given[name] = value
    return {name: value.strip().lower() for name, value in given.items() if value is not None}
