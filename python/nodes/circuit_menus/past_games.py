"""Puts a past game of the Circuit into words. It may name things that the content has since lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nodes.archive.entries import Entry, outcome
from nodes.circuit_menus.describe import deck_name, seat_name
from nodes.circuit_menus.looks import seat_glyph
from nodes.circuit_menus.starting import content_of, offer_game
from nodes.support import palette
from nodes.support.faces import Glyph
from pour_decisions.career.circuit_keeper import standings_in
from pour_decisions.circuit.content.loading import CUSTOM
from pour_decisions.circuit.state import HUMAN
from pour_decisions.content.text import name_of, phrase, text
from pour_decisions.storage.history import PastRun

if TYPE_CHECKING:
    from nodes.main.Main import Main

HEADING = phrase("Past games")
NUMBER = phrase("Game {number}")
NONE_YET = phrase("Each game that you finish is kept here, with its seed and its replay.")


def describe(shell: Main, past: PastRun) -> Entry:
    content, standings = content_of(shell), standings_in(past.highlights)
    map_id = past.options.get("map", content.rules.default_map)
    board = name_of("map", map_id) if map_id in content.maps else map_id
    summary = text("{map}, {players} players, {rounds} rounds", map=board, players=len(standings), rounds=past.rounds)
    facts = [(Glyph("circuit/map", palette.DIM), summary)]
    for seat, controller, deck, total in standings:
        name = deck_name(deck) if deck in (*content.decks, CUSTOM) else deck
        line = text(
            "{player}, {deck}: {total} magic", player=seat_name(controller, seat), deck=name, total=f"{total:,}"
        )
        facts.append((seat_glyph(seat), line))
    verdict, tint = outcome(past)
    if past.outcome == "abandoned" or not standings:
        return Entry(Glyph("circuit/die", palette.DIM), verdict, tint, summary, facts)
    winner = standings[0]
    # Only a lone person can be said to have won or lost.
    if sum(standing.controller == HUMAN for standing in standings) != 1:
        verdict, tint = text("{player} won", player=seat_name(winner.controller, winner.seat)), palette.MONEY
    return Entry(
        Glyph("circuit/crown", tint) if tint == palette.MONEY else seat_glyph(winner.seat),
        verdict,
        tint,
        summary,
        facts,
    )


def play_again(shell: Main, past: PastRun) -> None:
    offer_game(shell, past.seed, past.options)
