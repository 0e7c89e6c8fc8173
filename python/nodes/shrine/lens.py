"""The camera: what part of the field is in the window, and how large."""

import math

from nodes.shrine.land import MARGIN, Point
from pour_decisions.shrine.battle.kernel.units import SIZE

# Pixels to a tile.
FURTHEST, USUAL, NEAREST = 9.0, 27.0, 56.0
ZOOM_STEP = 1.22
_EASE_PER_SECOND = 9.0
# How much night may show beyond the scenery, in pixels: as much as the panels cover.
_BEYOND = (170.0, 80.0)
_BAR_PIXELS = 70


class Lens:
    def __init__(self) -> None:
        self.window: Point = (1280.0, 720.0)
        self.centre = self._goal = (SIZE / 2, SIZE / 2)
        self.zoom = self._zoom_goal = USUAL
        self._before_survey: tuple[Point, float] | None = None

    @property
    def origin(self) -> Point:
        return self.to_window((0.0, 0.0))

    def to_window(self, point: Point) -> Point:
        (x, y), (across, down) = self.centre, self._middle
        return (point[0] - x) * self.zoom + across, (point[1] - y) * self.zoom + down

    def to_field(self, pixel: Point) -> Point:
        (x, y), (across, down) = self.centre, self._middle
        return (pixel[0] - across) / self.zoom + x, (pixel[1] - down) / self.zoom + y

    def look_at(self, point: Point, *, at_once: bool = False) -> None:
        self._goal = self._within_bounds(point)
        if at_once:
            self.centre = self._goal

    def pan(self, across: float, down: float) -> None:
        """By pixels, with no easing, so that the ground stays under a dragging pointer."""
        self.look_at((self.centre[0] + across / self.zoom, self.centre[1] + down / self.zoom), at_once=True)

    def keep_in_view(self, point: Point, share: float) -> None:
        """Moves no more than keeps the point within that share of the window, about its middle."""
        x, y = (
            min(max(goal, part - share * span / 2 / self._zoom_goal), part + share * span / 2 / self._zoom_goal)
            for goal, part, span in zip(self._goal, point, self.window, strict=True)
        )
        self.look_at((x, y))

    def zoom_by(self, steps: float, about: Point | None = None) -> None:
        """The place `about` stays where it is in the window."""
        was, (x, y) = self._zoom_goal, about or self._goal
        self._zoom_goal = min(max(was * ZOOM_STEP**steps, FURTHEST), NEAREST)
        kept = was / self._zoom_goal
        self.look_at((x + (self._goal[0] - x) * kept, y + (self._goal[1] - y) * kept))

    def survey(self, wanted: bool) -> None:
        """Steps back to show the whole field, or returns to where it was."""
        if wanted and self._before_survey is None:
            self._before_survey = self._goal, self._zoom_goal
            self._goal, self._zoom_goal = (SIZE / 2, SIZE / 2), FURTHEST
        elif not wanted and self._before_survey is not None:
            (self._goal, self._zoom_goal), self._before_survey = self._before_survey, None

    def tick(self, delta: float, *, smooth: bool = True) -> None:
        left = math.exp(-_EASE_PER_SECOND * delta) if smooth else 0.0
        (x, y), (goal_x, goal_y) = self.centre, self._goal
        self.centre = goal_x + (x - goal_x) * left, goal_y + (y - goal_y) * left
        # Easing the span, and not the zoom, keeps the place that is zoomed about still.
        self.zoom = 1 / (1 / self._zoom_goal + (1 / self.zoom - 1 / self._zoom_goal) * left)

    @property
    def _middle(self) -> Point:
        """Of what the bar leaves of the window."""
        return self.window[0] / 2, (self.window[1] - _BAR_PIXELS) / 2

    def _within_bounds(self, point: Point) -> Point:
        reaches = (
            max(SIZE / 2 + MARGIN - (span / 2 - beyond) / self._zoom_goal, 0.0)
            for span, beyond in zip(self.window, _BEYOND, strict=True)
        )
        x, y = (min(max(part, SIZE / 2 - reach), SIZE / 2 + reach) for part, reach in zip(point, reaches, strict=True))
        return x, y
