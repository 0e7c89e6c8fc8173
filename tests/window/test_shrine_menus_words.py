"""What the Shrine's menus draw and say, without the engine."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from tests.window.staging_shrine_menus import crowded_run, fell

from nodes.shrine_menus import faces
from nodes.shrine_menus.findings import defeat_findings
from nodes.shrine_menus.forecast import fronts
from nodes.shrine_menus.verdict import verdict
from pour_decisions.core.paths import project_root
from pour_decisions.modes import get_mode
from pour_decisions.shrine.actions import Surrender
from pour_decisions.shrine.content import TOOLS

SHRINE = get_mode("shrine")
CONTENT = SHRINE.content
ICONS = project_root() / "assets" / "icons"
OBJECTS = {
    "troop": CONTENT.battle.troops,
    "enemy": CONTENT.battle.enemies,
    "skill": CONTENT.battle.skills,
    "school": {skill.school for skill in CONTENT.battle.skills.values()},
    "upgrade": CONTENT.upgrades,
}


@pytest.fixture(scope="module")
def besieged():
    return crowded_run(SHRINE, CONTENT.rules.victory_rounds).game


@pytest.mark.parametrize("kind", OBJECTS)
def test_every_object_has_an_icon_and_every_icon_an_object(kind):
    assert {path.stem for path in (ICONS / f"shrine_{kind}").glob("*.svg")} == set(OBJECTS[kind])


def test_every_tool_and_every_icon_that_a_script_names_exists():
    scripts = (path.read_text(encoding="utf-8") for path in (project_root() / "python" / "nodes").glob("shrine*/*.py"))
    named = {name for script in scripts for name in re.findall(r'"((?:shrine_)?ui/\w+)"', script)}
    assert faces.POINTS.icon in named
    named |= {f"shrine_ui/{tool}" for tool in TOOLS}
    assert [name for name in sorted(named) if not (ICONS / f"{name}.svg").exists()] == []


def test_no_two_icons_share_a_drawing():
    paths = list(ICONS.glob("shrine_*/*.svg"))
    drawings = {path: tuple(re.findall(r' d="([^"]+)"', path.read_text(encoding="utf-8"))) for path in paths}
    uses = Counter(drawings.values())
    assert paths and [path.name for path, drawing in drawings.items() if not drawing or uses[drawing] > 1] == []


def test_every_milestone_has_an_icon_and_a_sentence(besieged):
    for milestone in besieged.timeline():
        fact = faces.milestone_fact(CONTENT, milestone)
        assert (ICONS / f"{fact.glyph.icon}.svg").exists()
        assert " " in fact.body and "{" not in fact.body, milestone


def test_the_reactions_shown_add_up_to_those_counted(besieged):
    counted = besieged.state.totals.reactions
    labels = [token.label for token in faces.reaction_tokens(CONTENT, counted)]
    assert sum(int(label.split()[-1].replace(",", "")) for label in labels) == sum(counted.values())


def test_the_compass_shows_the_whole_wave_and_what_weakening_costs(besieged):
    sides = fronts(besieged)
    assert sum((side.enemies for side in sides), Counter()) == CONTENT.waves.waves[besieged.state.round - 1].enemies
    full, least = (dict.fromkeys(besieged.state.weakening, level) for level in (0, -1))
    share = CONTENT.rules.weakening[-1].points / 100
    assert besieged.points_on_offer(full) > besieged.points_on_offer(besieged.state.weakening) > 0
    assert besieged.points_on_offer(least) == pytest.approx(share * besieged.points_on_offer(full), abs=1)
    beyond = besieged.copy()
    beyond.state.round += 1
    assert beyond.points_on_offer(full) == 0


@pytest.mark.parametrize(
    ("cause", "state", "report"),
    [
        ("overrun", {}, {}),
        ("no_reactions", {}, {"reactions": {}}),
        ("idle_labour", {"labour": 10**5}, {}),
        ("gap", {}, {"buildings_lost": {}}),
        ("archers", {}, {"shrine_damage": {"imp": 1, "skeleton": 2}}),
        ("flyers", {}, {"shrine_damage": {"imp": 1, "tengu": 2}}),
        ("boss", {}, {"shrine_damage": {"imp": 1, "oni_king": 2}}),
        ("idle_spirit", {"squads": ()}, {}),
    ],
)
def test_a_defeat_is_put_down_to_what_went_wrong(besieged, cause, state, report):
    game = besieged.copy()
    game.state = replace(game.state, last=replace(game.state.last, **{"shrine_damage": {"imp": 9}, **report}), **state)
    fell(game)
    assert verdict(game).id == cause


def test_a_run_that_ends_before_any_defence_has_a_verdict_and_no_findings():
    razed, abandoned = SHRINE.new_game("1"), SHRINE.new_game("1")
    fell(razed)
    abandoned.apply(Surrender())
    assert (verdict(razed).id, verdict(abandoned).id) == ("unwalled", "gave_up")
    assert list(defeat_findings(abandoned)) == []
