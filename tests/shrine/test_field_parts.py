"""The parts of the Shrine's screen that need no engine."""

from dataclasses import replace

import numpy as np
import pytest

from nodes.shrine import architecture, drafts, hints, scenery
from nodes.shrine.land import LIFT, Land
from nodes.shrine.lens import FURTHEST, Lens
from nodes.shrine.live import MOST_TICKS_A_FRAME, Played, Watched
from nodes.shrine.notes import Box, place
from nodes.shrine.outlook import Outlook, works_of
from nodes.shrine.particles import MOST, Particles
from nodes.shrine.stamps import WHITE, Sheet, joined
from pour_decisions.core.paths import project_root
from pour_decisions.shrine.actions import Advance, Command, Pause, StartDefence
from pour_decisions.shrine.battle.orders import GoTo, Steer, Throw
from pour_decisions.shrine.build_actions import HireSquad, Work
from pour_decisions.shrine.geometry import outline
from pour_decisions.shrine.mode import ShrineMode
from pour_decisions.shrine.state import Building

SPRITES = sorted(path.stem for path in (project_root() / "assets/sprites").glob("*.svg"))
FLAT = Land(np.zeros((64, 64), np.uint8))


@pytest.fixture
def game():
    return ShrineMode().new_game("field")


@pytest.fixture
def sheet():
    """Each sprite's place in the atlas is its number, so a stamp can be named."""
    table = np.ones((len(SPRITES), 8), np.float32)
    table[:, 4] = range(len(SPRITES))
    return Sheet(SPRITES, table)


def test_every_fighter_has_a_sprite_of_its_own(game):
    assert {"maiden", *game.content.battle.troops, *game.content.battle.enemies} <= set(SPRITES)


@pytest.mark.parametrize("frame_seconds", [1 / 144, 1 / 30, 0.25])
def test_the_played_battle_and_its_record_agree_at_any_frame_rate(game, frame_seconds):
    game.apply(StartDefence())
    sent = []
    live = Played(game.battle, lambda action: (sent.append(action), game.apply(action)))
    for seconds, order in ((1, Steer(100, 0)), (2, Throw("water", 38, 34)), (6, GoTo(30, 40)), (3, Steer(0, -100))):
        for _ in range(round(seconds / frame_seconds)):
            live.advance(frame_seconds)
            assert 0 <= live.blend <= 1
        assert live.order(order) is None
    assert live.order(Throw("no such vial", 1, 1))
    live.save()
    assert abs(live.battle.tick - 240) <= 1
    assert game.battle.hash() == live.battle.hash()
    assert [type(action) for action in sent] == [Command, Command, Advance, Command, Command, Pause]


def test_a_stall_does_not_make_the_battle_leap(game):
    game.apply(StartDefence())
    live = Played(game.battle, game.apply)
    live.advance(30.0)
    assert live.battle.tick == MOST_TICKS_A_FRAME


def test_the_record_is_told_of_the_end_only_once(game):
    game.apply(StartDefence())
    live = Played(game.battle, game.apply)
    while not live.over:
        live.advance(1.0)
    assert game.phase == "defence"
    live.save()
    live.report()
    assert live.order(Steer(100, 0)) is None
    assert game.phase != "defence"


def test_a_watcher_sees_the_recorded_battle_and_never_passes_it(game):
    game.apply(StartDefence())
    live = Watched(game.battle)
    for action in (Command(0, Steer(0, 100)), Advance(30), Command(47, Throw("sand", 30, 40)), Advance(90)):
        game.apply(action)
        live.hear(action)
    assert live.ticks_behind == 90
    for _ in range(40):
        live.advance(0.17)
    assert live.battle.hash() == game.battle.hash()


def test_pointing_at_where_a_tile_is_seen_picks_it(game):
    land = Land(np.frombuffer(game.plan().heights, np.uint8).reshape(64, 64))
    assert land.heights.max() * LIFT > 1
    assert all(land.pick(*land.centre((x, y))) == (x, y) for x in range(64) for y in range(64))
    assert land.pick(-9, 99) == (0, 63)


def test_zooming_keeps_the_place_under_the_pointer_and_the_camera_stays_over_the_field():
    lens = Lens()
    place_seen = lens.to_field((900, 200))
    lens.zoom_by(2, place_seen)
    for _ in range(5):
        lens.tick(0.05)
        assert lens.to_window(place_seen) == pytest.approx((900, 200))
    lens.pan(1e6, -1e6)
    assert lens.centre[0] < 64 and lens.centre[1] > 0
    lens.zoom_by(-99)
    lens.tick(9)
    assert lens.zoom == pytest.approx(FURTHEST)


def test_a_drag_means_a_straight_line_a_box_or_the_buildings_under_it(game):
    assert drafts.tiles_of(game, "wall", (20, 20), (28, 21), boxed=False) == tuple((x, 20) for x in range(20, 29))
    assert len(drafts.tiles_of(game, "wall", (20, 20), (24, 24), boxed=False)) == 9
    assert len(drafts.tiles_of(game, "wall", (20, 20), (24, 24), boxed=True)) == 16
    assert drafts.tiles_of(game, "shrine", (0, 0), (24, 24), boxed=False) == ((23, 23),)
    game.apply(Work("tower", ((28, 30),)))
    assert drafts.tiles_of(game, "demolish", (29, 31), (29, 33), boxed=False) == ((28, 30),)


def test_walls_join_and_a_gate_faces_along_its_wall(game, sheet):
    def drawn(*buildings):
        works = works_of(game, tuple(Building(*building) for building in buildings))
        return sorted(SPRITES[int(row[12])] for row in joined(architecture.buildings(sheet, FLAT, works)))

    assert drawn(("wall", 5, 5), ("wall", 7, 5)) == ["wall_post"] * 2
    assert drawn(("wall", 5, 5), ("gate", 6, 5), ("wall", 7, 5)) == ["gate", *["wall_across"] * 2, *["wall_post"] * 2]
    assert drawn(("wall", 5, 5), ("gate", 5, 6), ("wall", 5, 7))[:3] == ["gate_down", "wall_down", "wall_down"]
    assert drawn(("tower", 5, 5), ("wall", 7, 5)) == ["tower", "wall_across", "wall_post"]


def test_labels_stay_in_their_room_and_off_each_other():
    room, taken = Box(260, 20, 1070, 570), []
    for wanted in [(5000, -300)] * 6 + [(600, 300)] * 6:
        box = place(wanted, (120, 28), room, taken)
        assert room.holds((box.left + 1, box.top + 1)) and room.holds((box.right - 1, box.bottom - 1))
        assert not any(map(box.touches, taken))
        taken.append(box)


def test_particles_are_bounded_shown_once_even_by_a_slow_frame_and_then_gone(sheet):
    particles = Particles(sheet)
    particles.emit("dot", (np.zeros(2 * MOST), 0.0), 0.2, 1.0, WHITE)
    assert len(particles.advance(1.0)) == MOST
    assert len(particles.advance(0.0)) == MOST
    assert len(particles.advance(0.2)) == 0


def test_each_first_hint_goes_when_it_is_followed(game):
    shown = []
    for action in (Work("wall", ((28, 28),)), Work("tower", ((28, 30),)), HireSquad("bow"), StartDefence()):
        shown.append(next(hints.while_building(game, ())))
        game.apply(action)
    assert shown == [hints.WALLS, hints.TOWERS, hints.TROOPS, hints.READY]
    assert list(hints.while_defending(game, 0, {"walk"})) == [hints.MUD]


def test_hints_keep_out_of_the_swarms_way(game):
    (attack,) = game.attacks()
    assert hints.belong_low([attack], (attack.tile[0], attack.tile[1] + 20))
    assert not hints.belong_low([attack], (attack.tile[0], attack.tile[1] - 20))


def test_no_house_stands_by_the_torii(game):
    game.state.town = (replace(game.state.town[0], houses=26),)
    forecourt = set(scenery.forecourt(game.home, 3))
    houses = Outlook.of(game).houses
    assert len(houses) == 26 and forecourt & set(game.houses()) and not forecourt & set(houses)


def test_a_wall_that_can_be_walked_round_gets_its_hint(game):
    def hinted():
        return hints.RING in hints.while_building(game, (), breached=Outlook.of(game).breached)

    game.apply(Work("wall", ((29, 29),)))
    assert hinted()
    game.apply(Work("wall", tuple(outline((29, 29), (35, 35)))))
    assert game.state.labour >= game.price("wall") and not hinted()


def test_a_survey_shows_every_nest_and_then_goes_back(game):
    lens = Lens()
    lens.look_at((20, 25), at_once=True)
    lens.survey(True)
    lens.tick(1, smooth=False)
    assert all(Box(244, 0, 1094, 620).holds(lens.to_window(nest.tile)) for nest in game.state.nests)
    lens.survey(False)
    lens.tick(1, smooth=False)
    assert (lens.centre, lens.zoom) == ((20, 25), pytest.approx(Lens().zoom))
