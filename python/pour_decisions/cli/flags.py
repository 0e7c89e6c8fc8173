"""The flags that several commands take."""

from typing import Annotated

from typer import Option

Json = Annotated[bool, Option("--json", help="Print one JSON document on stdout, and nothing else.")]
ModeName = Annotated[str, Option("--mode", metavar="NAME", help="Which game to play.")]
Rounds = Annotated[int | None, Option("--rounds", metavar="N", min=1, help="Stop the bot after this many rounds.")]
Deck = Annotated[str | None, Option("--deck", metavar="ID", help="The starting deck.")]
Beaker = Annotated[str | None, Option("--beaker", metavar="ID", help="The beaker's shape.")]
Stake = Annotated[str | None, Option("--stake", metavar="K", help="0 is the base game; each stake above adds a rule.")]
Locked = Annotated[
    str | None, Option("--locked", metavar="IDS", help="Go without these unlocks; `all` is a new profile's pool.")
]
Speed = Annotated[float, Option("--speed", metavar="N", help="How fast the game runs; 0 skips all waiting.")]
Language = Annotated[str | None, Option("--lang", metavar="CODE", help="The language of the game's text.")]
Headless = Annotated[bool, Option("--headless", help="Run the real scenes without a window.")]


def game_options(**given: str | None) -> dict[str, str]:
    """Only what was given: the mode knows its own defaults."""
    return {name: value.strip().lower() for name, value in given.items() if value is not None}
