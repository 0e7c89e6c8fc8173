"""What each lesson of the tutorial shows: where to pour, and what will come of it, in pictures."""

from dataclasses import dataclass

import numpy as np

from nodes.support import palette
from nodes.support.describe import family_partner, material_partner, recipe
from nodes.support.faces import Glyph, Partner
from pour_decisions.content.affinities import partners
from pour_decisions.content.chemistry import AIR
from pour_decisions.content.text import text
from pour_decisions.content.tutorial import Lesson
from pour_decisions.lab.actions import Pour
from pour_decisions.lab.game import LabGame
from pour_decisions.sand.pour import Arc

Pictures = list[Partner | str]


@dataclass(frozen=True)
class LessonPlan:
    number: int
    """From 0."""
    column: int
    arc: Arc
    cause: Pictures
    reward: Pictures


def plan_lesson(game: LabGame, lesson: Lesson) -> LessonPlan:
    chemistry, number = game.chemistry, game.content.tutorial.lessons.index(lesson)
    column = _column(game, lesson)
    arc = game.arcs(Pour(0, column))[0]
    pair = {lesson.vial, chemistry.materials[arc.hit[2]].id if arc.hit else ""}
    reaction = next((each for each in chemistry.reactions if {each.a, each.b} == pair), None)
    if reaction is None:
        beaker = Partner(text("Beaker"), glyph=Glyph("ui/flask"))
        return LessonPlan(number, column, arc, [material_partner(chemistry, lesson.vial), "→", beaker], [])
    if lesson.id == "chain":
        chain = Partner(text("Chain"), glyph=Glyph("ui/chain", palette.MONEY))
        reward: Pictures = [chain, "→", Partner(text("Mult"), glyph=Glyph("ui/doubled", palette.MULT))]
    else:
        chips = Partner(text("Chips"), glyph=Glyph("ui/chips_box", palette.CHIPS))
        reward = [family_partner(chemistry, reaction.family), "→", chips]
    return LessonPlan(number, column, arc, recipe(chemistry, reaction), reward)


def _column(game: LabGame, lesson: Lesson) -> int:
    """A lesson that builds on the last pour follows it to wherever the player put it."""
    played = game.state.current_round
    earlier = played.history[-1].vial.material if played.history else None
    if lesson.id != "react" or earlier not in partners(game.chemistry, lesson.vial):
        return lesson.x
    cells = played.beaker.cells
    tops = cells[(cells != AIR).argmax(axis=0), np.arange(cells.shape[1])]
    columns = [x for x in game.columns if game.chemistry.materials[tops[x]].id == earlier]
    return lesson.x if not columns or lesson.x in columns else columns[len(columns) // 2]
