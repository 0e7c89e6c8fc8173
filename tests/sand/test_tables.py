"""The kernel honours every field of the chemistry."""

from dataclasses import replace

import numpy as np
import pytest
from tests.sand.beakers import FROZEN, INDEX, census, empty, grid, inert, reaction, rewritten, run, stream

from pour_decisions.content import chemistry as content
from pour_decisions.sand.kernel import layout
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables


def assert_becomes(tables, before, after):
    assert run(tables, grid(before)).cells.tolist() == grid(after).tolist()


def test_the_kernel_has_room_for_any_valid_chemistry():
    assert (layout.AIR, layout.WALL) == (content.AIR, content.WALL)
    assert layout.MATERIAL_SLOTS >= content.MAX_MATERIALS and layout.FAMILY_SLOTS >= content.MAX_FAMILIES


def test_the_last_material_slot_works():
    water = FROZEN.material("water")
    extra = [water.model_copy(update={"id": f"m{n}", "density": 9000 + n}) for n in range(len(INDEX), 64)]
    chemistry = replace(FROZEN, materials=(*FROZEN.materials, *extra))
    cells = np.array([[62], [63], [INDEX["water"]], [0]], np.uint8)
    assert run(rewritten(chemistry), cells).cells.ravel().tolist() == [0, INDEX["water"], 62, 63]
    reacting = rewritten(chemistry, reactions=[reaction("water", "m63", "air", "air")])
    assert run(reacting, cells).record().reactions == {"water_m63": 1}


@pytest.mark.parametrize(
    ("phase", "after"), [("solid", ". s ."), ("powder", ". . s"), ("liquid", ". . s"), ("gas", "s . .")]
)
def test_phase(phase, after):
    assert_becomes(rewritten(physics={"lid": True}, sand={"phase": phase}), ". s .", after)


def test_density():
    assert_becomes(rewritten(), "~ o", "o ~")
    assert_becomes(rewritten(oil={"density": 1001}), "o ~", "~ o")
    assert_becomes(rewritten(sand={"density": 500}), "o s", "s o")
    assert_becomes(rewritten(), "x s", "x s")


def test_lifetime_and_decay():
    simulation = Simulation(rewritten(stone={"lifetime": 40, "decays_to": "glass"}), grid("t" * 200))
    simulation.step(29)
    assert census(simulation.cells) == {"stone": 200}
    simulation.step(11)
    assert 70 < census(simulation.cells)["glass"] < 130
    simulation.run()
    assert census(simulation.cells) == {"glass": 200} and simulation.ticks == 50


@pytest.mark.parametrize("material", ["sand", "water"])
def test_sticky_falls_straight(material):
    after = run(rewritten(**{material: {"sticky": True}}), empty(5, 9), stream(material, 6, 2, width=1)).cells
    assert census(after[3:, 2:3]) == {material: 6}


def test_lid():
    assert run(inert(), grid(". h")).record().vented == {"hydrogen": 1}
    assert_becomes(inert(lid=True), ". h", "h .")


def test_the_drain_takes_the_floor_but_not_a_shelf():
    assert_becomes(inert(drain=True), "~#s#s ###.. ..##. .t##.", "~#.#. ###.. ..##. .t##.")


def test_recycling_happens_once():
    tables = rewritten(sand={"recycles": True})
    simulation = Simulation(tables, grid(". . . . . . s"))
    simulation.step()
    assert simulation.cells[0, 0] == INDEX["sand"]
    simulation.run()
    assert simulation.settled and simulation.cells[-1, 0] == INDEX["sand"]
    both = run(rewritten(physics={"drain": True}, sand={"recycles": True}), grid(". . . . . . s"))
    assert both.record().vented == {"sand": 1} and both.ticks > 3


@pytest.mark.parametrize("period", [1, 4, 20])
def test_period_is_the_mean_wait(period):
    tables = rewritten(reactions=[reaction("stone", "glass", "wood", "wood", period=period)])
    simulation, waited = Simulation(tables, grid("tg#" * 340)), 0
    while not simulation.done:
        waited += census(simulation.cells)["stone"]
        simulation.step()
    assert waited / 340 == pytest.approx(period, rel=0.1)
    assert simulation.ticks <= 2 * period - 1


def test_each_side_gets_its_own_product_whichever_is_the_element():
    assert_becomes(rewritten(reactions=[reaction("stone", "water", "wood", "glass")]), "t~", "wg")
    assert_becomes(rewritten(reactions=[reaction("water", "stone", "glass", "wood")]), "t~", "wg")
    assert_becomes(rewritten(reactions=[reaction("air", "stone", "glass", "wood")]), "t.", "wg")


def test_the_later_of_two_reactions_holds():
    pair = [reaction("glass", "stone", "ice", "ice"), reaction("stone", "glass", "wood", "metal")]
    assert_becomes(rewritten(reactions=pair), "tg", "wm")


def test_emits_needs_a_free_neighbour():
    tables = rewritten(reactions=[reaction("stone", "glass", "wood", "wood", emits="ice")])
    assert_becomes(tables, "#. tg", "#i ww")
    assert_becomes(tables, "## tg", "## ww")


def test_a_blast_has_its_radius_and_is_shielded():
    bang = [reaction("metal", "wood", "metal", "glass", blast=3)]
    tables = rewritten(reactions=bang, air={"blasts_to": None}, stone={"blasts_to": "ice"}, glass={"blasts_to": None})
    assert_becomes(tables, "tttmwtgttt", "tttmgigitt")
    proof = rewritten(reactions=bang, stone={"blast_proof": True}, glass={"blasts_to": None})
    assert_becomes(proof, "mwti", "mgti")


@pytest.mark.parametrize(
    "change",
    [{"wall": {"phase": "powder"}}, {"wall": {"blast_proof": False}}, {"reactions": [reaction(*["wall"] * 4)]}],
)
def test_the_border_cannot_be_rewritten(change):
    with pytest.raises(ValueError, match="wall"):
        rewritten(**change)


def test_too_many_families_are_refused():
    with pytest.raises(ValueError, match="at most 12 families"):
        Tables.build(replace(FROZEN, families=FROZEN.families * 2))
