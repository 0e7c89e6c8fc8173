from dataclasses import replace

import numpy as np
import pytest
from tests.circuit.kit import (
    CARDS,
    CONTENT,
    RULES,
    fight,
    invasion,
    me,
    miss,
    of,
    put,
    refuses,
    rival,
    stop_on,
    table,
    value,
)

from pour_decisions.circuit import events, pours
from pour_decisions.circuit.actions import (
    Invade,
    Pass,
    Pour,
    UseItem,
)
from pour_decisions.circuit.combat import DEFENDER, INVADER, Outcome
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.state import Bay, Land, Phase
from pour_decisions.core.randomness import RandomStream
from pour_decisions.sand.playback import run_scene
from pour_decisions.sand.scene import Scene

KNIGHT, WEAKLING = CARDS["clockwork_knight"], CARDS["homunculus"]


def outcome(happened):
    return of(events.BattleEnded, happened)[0].outcome


def test_the_invader_strikes_first_and_a_winner_takes_the_land_with_its_level():
    game, happened = fight(KNIGHT.id, WEAKLING.id, level=3)
    assert [(hit.blow.side, hit.blow.damage) for hit in of(events.Struck, happened)] == [(INVADER, KNIGHT.strike)]
    assert game.state.lands[1] == Land("neutral", 3, 0, KNIGHT.id)
    assert (me(game).magic, rival(game).discards) == (1000 - KNIGHT.cost, (WEAKLING.id,))


def test_if_both_live_the_toll_is_due_the_invader_goes_home_and_wounds_last():
    game, happened = fight(WEAKLING.id, WEAKLING.id)
    assert [hit.blow.side for hit in of(events.Struck, happened)] == [INVADER, DEFENDER]
    assert (outcome(happened), me(game).hand, rival(game).magic) == (Outcome.HELD, (WEAKLING.id,), 1030)
    assert game.creature_stats(1)[1:] == (WEAKLING.hp - WEAKLING.strike, WEAKLING.hp)


def test_a_destroyed_invader_is_discarded_and_pays_too():
    game, happened = fight(WEAKLING.id, KNIGHT.id)
    assert (outcome(happened), me(game).discards, rival(game).magic) == (Outcome.REPELLED, (WEAKLING.id,), 1030)


def test_if_both_fall_the_land_is_vacant_and_free():
    game, happened = fight(WEAKLING.id, "powder_imp", level=2, wounds=30)
    assert (outcome(happened), game.state.lands[1], rival(game).magic) == (Outcome.BOTH_FELL, Land("neutral", 2), 1000)


def test_the_lands_bonus_defends():
    assert outcome(fight(KNIGHT.id, "phoenix", tile=9, level=2)[1]) == Outcome.CONQUERED
    assert outcome(fight(KNIGHT.id, "phoenix", tile=7, level=2)[1]) == Outcome.HELD


def awaiting_items():
    game = put(table([WEAKLING.id, "glass_dagger", "mole"], ["mole", "lab_coat"]), 1, 1)
    stop_on(game, 1)
    game.apply(Invade(0))
    return game


def test_each_side_may_pay_for_one_item_and_the_defender_chooses_out_of_turn():
    game = awaiting_items()
    refuses(game, UseItem(1), "Only an item")
    game.apply(UseItem(0))
    assert (game.phase, game.seat, game.state.turn, game.bot_to_move) == (Phase.DEFENDER_ITEM, 1, 0, True)
    shown = [(event.seat, event.card) for event in of(events.CardPlayed, game.apply(UseItem(1)))]
    assert shown == [(0, "glass_dagger"), (1, "lab_coat")]
    assert me(game).magic == 1000 - WEAKLING.cost - CARDS["glass_dagger"].cost
    assert rival(game).magic == 1000 - CARDS["lab_coat"].cost
    game.apply(miss(game))
    assert (me(game).discards, rival(game).discards) == (("glass_dagger",), ("lab_coat",))
    assert game.state.lands[1].wounds == WEAKLING.strike + value("glass_dagger", "strike") - value("lab_coat", "hp")


def test_the_defender_cannot_tell_whether_the_invader_chose_an_item():
    armed, bare = awaiting_items(), awaiting_items()
    assert armed.apply(UseItem(0)) == bare.apply(Pass()) == []
    assert armed.fork("a").hash() == bare.fork("a").hash()
    assert (armed.forecast(), armed.forecast(1)) == (bare.forecast(), bare.forecast(1))


@pytest.mark.parametrize(("seats", "phase"), [("human,greedy", Phase.POUR), ("human,human", Phase.INVADER_ITEM)])
def test_a_hand_with_no_item_is_asked_only_if_another_person_is_watching(seats, phase):
    game = put(table(["mole", "mole"], seats=seats), 1, 1)
    stop_on(game, 1)
    game.apply(Invade(0))
    assert game.phase == phase


def test_aim_decides_a_close_battle_as_the_forecast_says():
    game = invasion("alchemist", "siren", tile=9)
    needed = game.forecast().needed
    assert needed == game.creature_stats(9)[1] - CARDS["alchemist"].strike > 0
    outcomes = set()
    for x in game.columns[::3]:
        happened = game.copy().apply(Pour(x))
        outcomes.add(won := outcome(happened) == Outcome.CONQUERED)
        assert won == (happened[0].bonus.strike >= needed)
    assert outcomes == {True, False}


def test_the_forecast_of_a_card_is_the_battle_that_it_starts():
    game = put(table(["mimic", "glass_dagger", "mole"]), 1, 1)
    stop_on(game, 1)
    expected = game.forecast(0)
    game.apply(Invade(0))
    assert game.forecast() == expected
    expected = game.forecast(0)
    game.apply(UseItem(0))
    assert game.forecast() == expected


def test_a_screen_can_step_the_very_pour_that_the_rules_ran():
    game = invasion("phoenix", "gargoyle", tile=7)
    aim = game.auto_aim()
    early = game.start_pour(aim)
    assert np.array_equal(early.cells, game.invasion.cells)
    assert game.arc(aim).hit
    poured = game.apply(aim)[0]
    for pour in (early, poured.again()):
        while not pour.done:
            pour.step()
        assert pour.record() == poured.record
        assert poured.bonus_so_far(pour.record()) == poured.bonus
    assert poured.bonus.strike > 0


def test_a_pour_must_be_aimed_into_the_beaker():
    game = invasion("mole", "mole")
    refuses(game, Pour(96), "outside the beaker")
    refuses(game, Pour(40, 3), "cannot tilt")


def test_the_bonus_counts_doublings_and_links_up_to_the_cap():
    record = pours.run_to_rest(pours.Invasion(CONTENT, (Bay("powder_store", False),) * 4, 1, "lava"), 13, 0)
    rules = RULES.pour.model_copy(update={"per_doubling": 2, "per_link": 3, "cap": 1000})
    first, second = record.families[:2]
    record = replace(record, families=(replace(first, count=1), replace(second, count=64)), depth=2)
    assert pours.bonus_of(rules, record).strike == 2 * 1 + 2 * 7 + 3
    assert pours.bonus_of(rules.model_copy(update={"cap": 10}), record).strike == 10


def test_the_beaker_follows_the_lands_element_and_level():
    game = invasion("mole", "mole", tile=7, element="wind")
    assert {CONTENT.cups[bay.cup].element for bay in game.state.battle.bays} == {"wind"}
    assert len({replace(game.invasion, level=level).cells.tobytes() for level in range(1, 6)}) == 5


@pytest.mark.parametrize("cup", CONTENT.cups)
def test_a_cup_is_at_rest_until_something_is_poured(cup):
    cells = pours.Invasion(CONTENT, (Bay(cup, False), Bay(cup, True)) * 2, 5, "water").cells
    result = run_scene(Scene(cells), CONTENT.tables)
    assert np.array_equal(result.cells, cells)


@pytest.mark.parametrize("material", sorted({creature.material for creature in CONTENT.creatures.values()}))
def test_every_material_can_react_on_every_element_even_through_the_narrowest_lid(material):
    for element in (*ELEMENTS, "neutral"):
        cups = [cup.id for cup in CONTENT.cups.values() if cup.element == element]
        beakers = [pours.Invasion(CONTENT, (Bay(cup, True),) * 4, 5, material) for cup in cups]
        assert any(pours.run_to_rest(beaker, beaker.mouths[1], 0).families for beaker in beakers), element


def test_splitting_the_stream_can_beat_the_auto_aim():
    def strike(beaker, x):
        return pours.bonus_of(RULES.pour, pours.run_to_rest(beaker, x, 0)).strike

    stream = RandomStream("split", "beaker")
    beakers = [pours.Invasion(CONTENT, pours.furnish(CONTENT, "earth", stream), 1, "water") for _ in range(5)]
    assert any(strike(beaker, x) > strike(beaker, beaker.best_mouth()) for beaker in beakers for x in (24, 47, 70))
