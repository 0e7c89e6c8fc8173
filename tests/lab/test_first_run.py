"""The tutorial's round, and a run that goes without unlocks."""

import pytest
from tests.lab.kit import CONTENT

from pour_decisions.core.errors import SnapshotError
from pour_decisions.lab.actions import Pour, StartRound, Swap
from pour_decisions.lab.mode import LabMode
from pour_decisions.lab.post_mortem import post_mortem
from pour_decisions.lab.state import Phase
from pour_decisions.lab.stock import fill_pack, roll_objects


def tutorial():
    game = LabMode().new_game(CONTENT.tutorial.seed, {"tutorial": "yes"})
    announced = game.outlook().target
    game.apply(StartRound())
    assert game.state.round.target == announced
    return game


@pytest.mark.parametrize("miss", range(-8, 9, 2))
def test_the_lessons_teach_a_pour_then_a_reaction_then_a_chain(miss):
    game = tutorial()
    for material in ("sand", "water", "fire"):
        assert [vial.material for vial in game.hand] == [material] == [game.lesson.vial]
        assert game.refusal(Swap((0,)))
        game = LabMode().restore(game.snapshot())
        game.apply(Pour(0, game.lesson.x + miss))
    sand, water, fire = game.state.round.history
    assert (sand.families, water.families, fire.families[0]) == ((), ("soak",), "burn")
    assert fire.depth >= 3 and game.phase == Phase.CASH_OUT and game.lesson is None


def test_after_wasted_lessons_comes_a_full_hand_and_the_round_can_be_lost():
    game = tutorial()
    while game.lesson:
        game.apply(Pour(0, game.columns[0], -45))
    assert len(game.hand) == game.stats.hand_size
    game.apply(min((Pour(slot, game.columns[0]) for slot in range(5)), key=lambda pour: game.try_pour(pour).score))
    assert game.phase == Phase.DEFEAT and len(post_mortem(CONTENT, game.state).pours) == 4


def test_the_tutorial_refuses_a_deck_that_it_was_not_drawn_for():
    with pytest.raises(SnapshotError, match="tutorial is played with the deck"):
        LabMode().new_game("x", {"tutorial": "yes", "deck": "sapper"})


def offered(locked):
    state = LabMode().new_game("pool", {"locked": locked}).state
    state.round_index = 22
    wares = [offer for _ in range(400) for offer in roll_objects(CONTENT, state) if offer.kind == "catalyst"]
    vials = {vial.material for _ in range(200) for vial in fill_pack(CONTENT, state, CONTENT.packs["mixed"])}
    return {CONTENT.catalysts[offer.id].archetype for offer in wares}, vials


def test_what_is_locked_is_never_offered_and_all_else_is():
    everything, vials = offered("none")
    assert everything == set(CONTENT.rules.archetypes) and vials == set(CONTENT.vials)
    assert offered("all")[0] == {"fire", "tide", "chain", "bench"}
    assert offered(" Storm, frost") == (everything - {"storm", "frost"}, vials - {"spark", "brine", "snow"})


def test_an_unknown_unlock_is_named():
    with pytest.raises(SnapshotError, match="unknown locked 'frots'"):
        LabMode().new_game("x", {"locked": "blast,frots"})
