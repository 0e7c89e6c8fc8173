"""The choice of a skill at a new level. With none on offer, the skills held."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.common.effects import deal
from nodes.shrine_menus.clerk import Clerk
from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.engine import child, on
from pour_decisions.content.text import text
from pour_decisions.shrine.actions import ChooseSkill
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine_menus.School import School
    from nodes.shrine_menus.SkillCard import SkillCard

# It opens in mid-battle, under a hand that is still throwing vials.
DEAF_SECONDS = 0.6


@gdclass
class SkillsScreen(Control):
    def _ready(self) -> None:
        self._cards: Pool[SkillCard] = Pool("shrine_menus/skill_card", child(self, "Cards", Control), 0, self._wire)
        self._schools: Pool[School] = Pool("shrine_menus/school", child(self, "Schools", Control))
        self._heading, self._progress, self._limit = (
            child(self, name, Label) for name in ("Heading", "Progress", "Limit")
        )
        self._offer, self._close = child(self, "Offer", Control), child(self, "Close", Button)
        on(self._close.pressed, lambda: self._shell.pop())

    def open(self, shell: Main) -> None:
        self._shell, self._clerk = shell, Clerk(shell)
        self._present()

    def default_focus(self) -> Control:
        return self._cards.shown[0] if self._cards.shown else self._close

    def applied(self, action: object, events: Sequence[object]) -> None:
        if not isinstance(action, ChooseSkill):
            return
        play("shrine.skill")
        if self._shell.game_as(ShrineGame).state.offer:
            self._present()
        else:
            self._shell.pop()

    def _wire(self, index: int, card: SkillCard) -> None:
        on(card.pressed, lambda: self._clerk.send(ChooseSkill(self._offered[index])))

    def _present(self) -> None:
        game = self._shell.game_as(ShrineGame)
        self._offered = offer = game.state.offer
        self._clerk.ignore_for(DEAF_SECONDS)
        choosing = text("Level {level}: choose a skill", level=len(game.state.skills) + 2)
        self._heading.set_text(choosing if offer else text("The maiden, level {level}", level=game.level))
        self._progress.set_text(_progress(game))
        self._close.set_text(text("Choose later") if offer else text("Close"))
        self._offer.set_visible(bool(offer))
        for card, skill in zip(self._cards.take(len(offer)), offer, strict=True):
            card.present(game, skill)
            deal(card)
        held, most = game.schools, game.content.rules.levels.schools
        self._limit.set_text(text("Schools held: {count} of {most}", count=len(held), most=most))
        for index, school in enumerate(self._schools.take(max(most, len(held)))):
            school.present(game, held[index] if index < len(held) else None, in_full=not offer)


def _progress(game: ShrineGame) -> str:
    maiden, gained = game.content.battle.maiden, game.level - 1
    grown = text(
        "Her levels give +{health}% health and +{damage}% damage.",
        health=gained * maiden.level_health_percent,
        damage=gained * maiden.level_damage_percent,
    )
    if gained == len(maiden.levels):
        return grown
    ahead = text("Experience to the next level: {count}.", count=f"{maiden.levels[gained] - game.experience:,}")
    return f"{grown} {ahead}" if gained else ahead
