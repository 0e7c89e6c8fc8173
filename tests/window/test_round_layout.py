"""The round screen at its fullest: the wordiest catalysts and bosses, in text 35% longer than English."""

from itertools import combinations

import pytest
from tests.window.round_kit import resume
from tests.window.worst_pour import widen_rack

from pour_decisions.content.descriptions import effect_text
from pour_decisions.content.text import name_of
from pour_decisions.lab.actions import Pour, StartRound
from pour_decisions.lab.state import OwnedCatalyst
from pour_decisions.modes import get_mode
from pour_decisions.storage.player import Player

pytestmark = pytest.mark.engine


def wordiest(content, kind, count):
    return sorted(content.collection(kind), key=lambda each: -len(effect_text(content, kind, each)))[:count]


def save_a_full_round():
    mode = get_mode("lab")
    content = mode.content
    foresight = next(
        catalyst.id
        for catalyst in content.catalysts.values()
        if any(getattr(effect, "stat", None) == "score_preview" for effect in catalyst.effects)
    )
    longest_name = max(content.catalysts, key=lambda each: len(name_of("catalyst", each)))
    catalysts = list(dict.fromkeys([foresight, longest_name, *wordiest(content, "catalyst", 7)]))[:7]
    with Player() as player:
        run = player.start_run(mode, "FULL")
        widen_rack(run.game)
        state = run.game.state
        state.catalysts = tuple(OwnedCatalyst(catalyst, paid=4) for catalyst in catalysts)
        state.round_index, state.money, state.bosses = 35, 1234, tuple(wordiest(content, "boss", 2))
        run.apply(StartRound())
        return run.game.copy()


def overlap(first, second):
    (ax, ay, aw, ah), (bx, by, bw, bh) = first.box, second.box
    return ax < bx + bw and bx < ax + aw and ay < by + bh and by < ay + ah


def assert_everything_fits(view):
    panels = [view[name] for name in ("Left", "Counters", "Rack", "Controls", "Stage", "Hand")]
    assert [(a.path, b.path) for a, b in combinations(panels, 2) if overlap(a, b)] == []
    for control in (*panels, *view.all("Tooltip")):
        x, y, width, height = control.box
        assert x >= 0 and y >= 0 and x + width <= 1280 and y + height <= 720, control
    assert [control.text for control in view.controls if control.cut] == []
    widths = {control.path: control.box[2] for control in view.controls}
    labels = [control for control in view.controls if control.text]
    assert [label.text for label in labels if label.box[2] > widths[label.path.rpartition("/")[0]]] == []
    assert min(control.font_size for control in view.controls if control.text) >= 13


def test_longer_text_fits_and_catalysts_reorder_and_preview(open_window, player_home):
    game = save_a_full_round()
    window = resume(open_window, stretch_text=0.35, draw=False)
    window.hover("Vial1")
    assert_everything_fits(window.until(lambda view: "Tooltip" in view))

    view = window.look()
    window.drag(view["Catalyst1"].centre, view["Catalyst3"].centre)
    assert window.settle().actions[-1] == "move 0 2"
    window.keys("shift+Up")
    view = window.settle()
    assert view.actions[-1] == "move 2 1"
    assert view.focus.path.endswith("Catalyst2")
    for action in view.actions[-2:]:
        game.apply(get_mode("lab").parse_action(action))

    slot = max(range(len(game.hand)), key=lambda slot: game.try_pour(Pour(slot, 48)).score)
    score = game.try_pour(Pour(slot, 48)).score
    assert score
    window.keys(str(slot + 1))
    assert_everything_fits(window.until(lambda view: view["Total"].text == f"= {score}"))

    window.keys("space")
    window.until(lambda view: view.busy)
    window.keys("space")
    view = window.settle()
    assert view.actions[-1] == f"pour {slot} 48 0"
    assert view["Numbers/Score"].text == str(score)
    assert_everything_fits(view)

    window.click("History")
    view = window.settle("pours")
    assert view["Total"].text == f"= {score}"
    assert [control.text for control in view.controls if control.cut] == []
    window.until(lambda view: not view["SaveGif"].disabled)
    window.click("SaveGif")
    window.until(lambda view: list(player_home.glob("gifs/*.gif")))
    window.click("Close")
    window.settle("round")
