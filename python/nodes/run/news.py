"""What to tell the player at the start of an ante."""

from __future__ import annotations

from nodes.run.wording import Line, listed
from nodes.support import palette
from nodes.support.faces import Glyph
from pour_decisions.content.novelties import novelties
from pour_decisions.content.text import name_of, phrase, text
from pour_decisions.lab.game import LabGame

_KINDS = {
    "rarity": (Glyph("ui/star", palette.RARITY["rare"]), phrase("In the shop: {names} objects")),
    "material": (Glyph("ui/pour", palette.CHIPS), phrase("In packs: {names}")),
    "piece": (Glyph("ui/flask", palette.GOOD), phrase("In the beaker: {names}")),
    "boss": (Glyph("ui/boss", palette.MULT), phrase("Among the bosses: {names}")),
}


def news(game: LabGame) -> tuple[str, list[Line]]:
    """A caption and its lines. In the first ante everything is new, so it gives the idea of the game instead."""
    if game.ante == 1:
        return text("The method"), [
            (
                Glyph("ui/pour", palette.CHIPS),
                text("Reach the target in {pours} pours. Every reaction earns chips.", pours=game.stats.pours),
            ),
            (Glyph("ui/chain", palette.MULT), text("Different reactions, and chains of them, raise the mult.")),
            (Glyph("ui/coin", palette.MONEY), text("Spend your reward on catalysts and vials between trials.")),
        ]
    fresh = novelties(game.content, game.ante, game.state.locked)
    lines = [
        (glyph, text(words, names=names))
        for kind, (glyph, words) in _KINDS.items()
        if (names := listed(name_of(*novelty) for novelty in fresh if novelty.kind == kind))
    ]
    return text("New in this experiment"), lines or [
        (Glyph("ui/target", palette.MONEY), text("Targets climb faster with every experiment."))
    ]
