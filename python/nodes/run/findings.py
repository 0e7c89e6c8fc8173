"""Puts a post-mortem into words, the weightiest cause first."""

from __future__ import annotations

from collections.abc import Iterator

from nodes.lab.describe import boss_face, object_face
from nodes.run.wording import Line, dollars, listed, named
from nodes.support import palette
from nodes.support.faces import Glyph
from pour_decisions.career.verdict import Cause
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.text import name_of, phrase, text
from pour_decisions.core.score import Score
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.post_mortem import BossCost, PostMortem

VERDICTS = {
    Cause.BOSS: ("ui/boss", phrase("The boss stopped you"), phrase("The shop shows the boss ahead. Buy for its rule.")),
    Cause.MISSES: (
        "ui/pour",
        phrase("Pours hit nothing"),
        phrase("Aim until a reaction icon shows, or swap the vial."),
    ),
    Cause.UNSPENT: (
        "ui/coin",
        phrase("Money left unspent"),
        phrase("Targets climb fast. Fill your catalyst slots in the shop."),
    ),
    Cause.IDLE_CATALYSTS: (
        "ui/star",
        phrase("Catalysts sat idle"),
        phrase("Pour what they pay for, or sell them for some that suit your deck."),
    ),
    Cause.WEAK_POURS: (
        "ui/swap",
        phrase("Too few good pours"),
        phrase("More pours like your best would have passed. Swap vials that have no good target."),
    ),
    Cause.SHORT_CHAINS: (
        "ui/chain",
        phrase("Chains were too short"),
        phrase("Aim where one reaction sets off another. Each step raises the mult."),
    ),
    Cause.OUTGROWN: (
        "ui/target",
        phrase("The target outgrew you"),
        phrase("Look for catalysts that multiply the mult, or that grow every round."),
    ),
}
"""For each main cause: its icon, its headline, and what to try next time."""


def findings(game: LabGame, report: PostMortem) -> list[Line]:
    lines = list(_boss_lines(game.content, report.boss_cost, report.score)) if report.boss_cost else []
    never = report.never_fired
    for ids, words in (
        (never, phrase("Never fired in this run: {names}")),
        ([idle for idle in report.idle_catalysts if idle not in never], phrase("Did not fire in this trial: {names}")),
    ):
        if ids:
            glyph = object_face(game.content, "catalyst", ids[0]).glyph
            lines.append((glyph, text(words, names=listed(name_of("catalyst", idle) for idle in ids))))
    return [*lines, *_pour_lines(report), *_leftover_lines(game, report)]


def _boss_lines(content: LabContent, cost: BossCost, score: Score) -> Iterator[Line]:
    for boss in cost.bosses:
        face = boss_face(content, boss)
        yield face.glyph, named(face.name, face.effect)
    if cost.decisive:
        words = phrase("Without the boss, the same pours pass: {score} of {target}.")
    elif cost.score_without > score:
        words = phrase("Without the boss, the same pours still fall short: {score} of {target}.")
    else:
        words = phrase("Without the boss, the same pours score no more: {score} of {target}.")
    sentences = [text(words, score=cost.score_without, target=cost.target_without)]
    taken = {
        phrase("Pours it took: {count}."): cost.pours_taken,
        phrase("Swaps it took: {count}."): cost.swaps_taken,
        phrase("Vials it kept from you: {count}."): cost.vials_taken,
        phrase("Money it took: ${count}."): cost.money_taken,
    }
    sentences += [text(words, count=count) for words, count in taken.items() if count > 0]
    yield Glyph("ui/boss", palette.MULT), " ".join(sentences)


def _pour_lines(report: PostMortem) -> Iterator[Line]:
    pours = report.pours
    if duds := sum(not log.families for log in pours):
        yield (
            Glyph("ui/pour", palette.CHIPS),
            text("{count} of {pours} pours set off no reaction.", count=duds, pours=len(pours)),
        )
    if pours:
        needed, made = ((total * (1 / len(pours))).rounded() for total in (report.target, report.score))
        yield (
            Glyph("ui/target", palette.MONEY),
            text("You needed {needed} a pour, and averaged {made}.", needed=needed, made=made),
        )
    if depth := max((log.depth for log in pours), default=0):
        yield Glyph("ui/chain", palette.MULT), text("Your deepest chain here was {depth}.", depth=depth)


def _leftover_lines(game: LabGame, report: PostMortem) -> Iterator[Line]:
    if report.unused_swaps:
        yield Glyph("ui/swap", palette.GOOD), text("Swaps left unused: {count}.", count=report.unused_swaps)
    empty = game.stats.slots - len(game.state.catalysts)
    # Before the first shop there was nothing to buy.
    if empty > 0 and game.state.round_index:
        yield (
            Glyph("ui/coin", palette.MONEY),
            text("Empty catalyst slots: {count}, with {money} unspent.", count=empty, money=dollars(game.state.money)),
        )
