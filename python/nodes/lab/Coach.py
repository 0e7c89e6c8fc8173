"""The tutorial on the round screen: a ghost vial, a target, pictures, and an arrow at whatever matters now."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.common.placement import CELL, Box, arc_picture, centre_of
from nodes.lab.hints import keys_of
from nodes.lab.lessons import LessonPlan
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.engine import ByteTexture, child, child_script, children, colour, icon, on, vec, xy
from nodes.support.faces import VialFace
from nodes.support.motion import fade, punch
from nodes.support.prompts import PROMPTS
from nodes.support.settings import SETTINGS
from pour_decisions.content.layouts import HEIGHT, WIDTH

if TYPE_CHECKING:
    from nodes.common.PictureRow import PictureRow
    from nodes.common.Tube import Tube

# An aim this many columns from the target is on it.
NEAR_ENOUGH = 5
GHOST_SECONDS, GHOST_HEIGHT, GHOST_TURN = 2.6, -12, math.radians(112)
MOUTH_X = 17
FRAME_MARGIN = 6
# The cue stands left of the target, because the name of what is hit stands right of it.
CUE_WIDTH = 78


@gdclass
class Coach(Control):
    def _ready(self) -> None:
        self.on_skip: Callable[[], None] = lambda: None
        self.plan: LessonPlan | None = None
        self._board = child(self, "Board", Control)
        self._guide = child(self, "Guide", Control)
        self._ghost: Tube = child_script(self, "Ghost")
        self._path = ByteTexture(WIDTH, HEIGHT)
        child(self, "GhostArc", TextureRect).set_texture(self._path.texture)
        self._target = child(self, "Bullseye", Control)
        self._card = child(self, "Card", Control)
        self._cause: PictureRow = child_script(self, "Cause")
        self._reward: PictureRow = child_script(self, "Reward")
        self._cue = child(self, "Cue", Control)
        self._gesture = child(self, "Gesture", TextureRect)
        self._key = child(self, "CueKey", Label)
        self._frame = child(self, "Frame", Control)
        self._arrow = child(self, "Arrow", Control)
        steps = children(child(self, "Steps", Control), Control)
        self._steps = [(step, children(children(step, Control)[0], TextureRect)[-1]) for step in steps]
        self._pointed_at: Control | None = None
        self._asking: tuple[str, int] | None = None
        self._clock = 0.0
        self._card_at = (0.0, 0.0)
        on(child(self, "Skip", Button).pressed, lambda: self.on_skip())

    @property
    def card_box(self) -> Box:
        return Box(*xy(self._card.get_position()), *xy(self._card.get_size()))

    def teach(self, plan: LessonPlan | None) -> None:
        """None puts the whole tutorial away."""
        is_new = plan is not None and (self.plan is None or self.plan.number != plan.number)
        self.plan = plan
        self.set_visible(plan is not None)
        self.stand_back()
        if plan is None:
            return
        self._show_progress(plan.number)
        self._path.upload(arc_picture([plan.arc]))
        x, y = centre_of(*(plan.arc.points or [(plan.column, 0)])[-1])
        half = xy(self._target.get_size())[0] / 2
        self._target.set_position(vec(x - half, y - half))
        self._cause.present(plan.cause)
        self._reward.present(plan.reward)
        self._reward.set_visible(bool(plan.reward))
        self._card.reset_size()
        # On the side away from the stream.
        width = xy(self._card.get_size())[0]
        self._card.set_position(vec(WIDTH * CELL - width - 12 if plan.column < WIDTH // 2 else 12, 8))
        if is_new:
            self._clock = 0.0
            fade(self._card, 0.0, 1.0, 0.4)
            punch(self._card, 1.15, 0.04)

    def ask_to_pick(self, face: VialFace, card: Control) -> None:
        self._ghost.present(face)
        self._card_at = self._on_board(card)
        self.point_at(card)
        self._ask("pick", 0, "mouse_left", ("ui_accept",), (self._card_at[0] + 64, self._card_at[1] - 16))

    def follow_aim(self, column: int) -> None:
        if self.plan is None:
            return
        self.point_at(None)
        (x, y), side = xy(self._target.get_position()), self.plan.column - column
        place = (x - CUE_WIDTH, y - 18)
        if abs(side) <= NEAR_ENOUGH:
            self._ask("pour", 0, "mouse_left", ("pour",), place)
        else:
            self._ask("aim", side > 0, "mouse", ("aim_right" if side > 0 else "aim_left",), place)

    def stand_back(self) -> None:
        """While the pour plays. The pictures stay."""
        self._asking = None
        self._guide.set_visible(False)
        self.point_at(None)

    def point_at(self, control: Control | None) -> None:
        if control is self._pointed_at:
            return
        self._pointed_at = control
        self._frame.set_visible(control is not None)
        if control is not None:
            self._frame_control(control)
            punch(self._frame, 1.3)

    def finish(self) -> None:
        if self.plan is not None:
            self._show_progress(self.plan.number + 1)
            punch(self._steps[min(self.plan.number, len(self._steps) - 1)][1], 2.2, 0.4)
            self.point_at(None)
            play("lesson")

    def forget_prompts(self) -> None:
        self._asking = None

    def tick(self, delta: float) -> None:
        if self.plan is None:
            return
        still = SETTINGS.now.reduced_motion
        self._clock += delta
        beat = 0.0 if still else math.sin(self._clock * 5)
        if self._pointed_at is not None:
            self._frame_control(self._pointed_at)
            self._arrow.set_position(
                vec((xy(self._frame.get_size())[0] - xy(self._arrow.get_size())[0]) / 2, -46 + 5 * beat)
            )
        if self._asking is not None:
            self._target.set_scale(vec(1 + 0.15 * beat, 1 + 0.15 * beat))
            flying = self._asking[0] == "pick" and not still
            self._fly_ghost(
                self.plan.column, min(self._clock % GHOST_SECONDS / (GHOST_SECONDS / 2), 1) if flying else 1
            )

    def _ask(self, step: str, way: int, gesture: str, actions: tuple[str, ...], place: tuple[float, float]) -> None:
        self._cue.set_position(vec(*place))
        if self._asking == (step, way):
            return
        self._asking = (step, way)
        by_mouse = PROMPTS.device == "mouse"
        self._gesture.set_visible(by_mouse)
        self._gesture.set_texture(icon(f"ui/{gesture}"))
        self._key.set_text(("→" if way else "←") if by_mouse else keys_of(actions))
        self._key.set_visible(not by_mouse or step == "aim")
        self._cue.reset_size()
        tint = colour(palette.GOOD if step == "pour" else palette.MONEY)
        for part in (self._target, self._cue):
            part.set_self_modulate(tint)
        self._ghost.set_visible(step != "pour")
        self._guide.set_visible(True)
        punch(self._cue, 1.5)

    def _fly_ghost(self, column: int, done: float) -> None:
        """From the card to its place over the target."""
        eased = done * done * (3 - 2 * done)
        (from_x, from_y), to_x = self._card_at, centre_of(column, 0)[0]
        self._ghost.set_position(
            vec(from_x + (to_x - from_x) * eased - MOUTH_X, from_y + (GHOST_HEIGHT - from_y) * eased)
        )
        self._ghost.tilt_to(GHOST_TURN * eased**4)

    def _on_board(self, control: Control) -> tuple[float, float]:
        """The middle of its top edge."""
        (x, y), (left, top) = xy(control.get_global_position()), xy(self._board.get_global_position())
        return x - left + xy(control.get_size())[0] / 2, y - top

    def _frame_control(self, control: Control) -> None:
        (x, y), (width, height) = self._on_board(control), xy(control.get_size())
        self._frame.set_position(vec(x - width / 2 - FRAME_MARGIN, y - FRAME_MARGIN))
        self._frame.set_size(vec(width + 2 * FRAME_MARGIN, height + 2 * FRAME_MARGIN))

    def _show_progress(self, done: int) -> None:
        for number, (step, tick) in enumerate(self._steps):
            step.set_modulate(colour("#ffffff", 1 if number <= done else 0.35))
            tick.set_visible(number < done)
