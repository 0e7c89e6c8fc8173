import pytest

from pour_decisions.content.affinities import affinities, partners, product
from pour_decisions.content.chemistry import Reaction, load_chemistry
from pour_decisions.content.objects import Thing

CHEMISTRY = load_chemistry()


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ({"do": "mult", "if": "cells.burn and vial.oil and depth >= 2"}, [("family", "burn"), ("material", "oil")]),
        ({"do": "transmute", "on": "pour", "of": "glass", "material": "air"}, [("material", "glass")]),
        ({"do": "money", "on": "scored", "if": "depth >= 3"}, [("topic", "chain"), ("topic", "money")]),
        ({"do": "mult", "if": "vial.liquid"}, [("topic", "vials")]),
        ({"do": "xmult", "value": 2}, [("topic", "anything")]),
    ],
)
def test_an_object_reacts_with_what_its_effects_name(effect, expected):
    assert affinities(CHEMISTRY, Thing.model_validate({"id": "thing", "effects": [effect]})) == expected


def test_partners_are_mutual():
    for reaction in CHEMISTRY.reactions:
        assert partners(CHEMISTRY, reaction.a)[reaction.b] == reaction.family
        assert partners(CHEMISTRY, reaction.b)[reaction.a] == reaction.family


@pytest.mark.parametrize(
    ("a_becomes", "b_becomes", "expected"), [("air", "slurry", "mud"), ("steam", "sand", "steam"), ("air", "air", None)]
)
def test_a_product_is_what_is_new_and_lasts(a_becomes, b_becomes, expected):
    reaction = Reaction(id="x", family="soak", a="water", b="sand", a_becomes=a_becomes, b_becomes=b_becomes, period=1)
    assert product(CHEMISTRY, reaction) == expected
