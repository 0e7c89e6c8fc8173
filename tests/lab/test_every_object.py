"""For each effect of each object, there is a situation in which it changes the outcome.

A situation is two rounds and a shop, scripted by a seed. It is played with the effect and without it.
"""

from dataclasses import replace
from itertools import zip_longest

import pytest
from tests.lab.kit import CONTENT, OUT_OF_REACH, new_game, with_object

from pour_decisions.content.effects import Conditional, changes_the_beaker
from pour_decisions.content.references import measures_in
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab import actions, shopping
from pour_decisions.lab.progress import leave_shop
from pour_decisions.lab.state import OwnedCatalyst, Phase, Vial

SITUATIONS = 600
# Between them they score on every pour, and ask about the families that bridges stand in for.
COMPANIONS = ("domino", "bellows", "crater")
KINDS = ("catalyst", "boss", "upgrade", "stake", "modifier", "mod", "deck")
CASES = [
    pytest.param(kind, thing, index, id=f"{kind}-{thing.id}-{index}")
    for kind in KINDS
    for thing in CONTENT.collection(kind).values()
    for index in range(len(thing.effects))
]


def vials_it_mentions(thing):
    """The vials that it names, or that take part in a family that it names: a player would bring those."""
    names = {value for effect in thing.effects for value in vars(effect).values() if isinstance(value, str)}
    names |= {name for effect in thing.effects for measure in measures_in(effect) for name in measure.arguments}
    reactions = [r for r in CONTENT.chemistry.reactions if names & {r.family, r.a, r.b}]
    return [name for name in CONTENT.vials if name in names or any(name in (r.a, r.b) for r in reactions)]


def set_up(content, kind, thing, random):
    options = {"beaker": random.choice(list(content.beakers))}
    if kind == "deck":
        options["deck"] = thing.id
    if kind == "stake":
        options["stake"] = str(list(content.stakes).index(thing.id) + 1)
    game = new_game(str(random.below(10**9)), content, options=options)
    state = game.state
    state.round_index = 3 * random.below(7) + 1
    leave_shop(content, state)
    state.money += random.below(50)
    materials = [*content.vials, *vials_it_mentions(thing) * 3]
    modifier = thing.id if kind == "modifier" else None
    state.deck = tuple(
        Vial(m, content.vials[m].amount, modifier) for m in (random.choice(materials) for _ in range(14))
    )
    held = [thing.id] if kind == "catalyst" else []
    state.catalysts = tuple(OwnedCatalyst(name, 4) for name in dict.fromkeys((*held, *COMPANIONS)))
    state.upgrades = (thing.id,) if kind == "upgrade" else ()
    state.mods = (thing.id,) if kind == "mod" else ()
    if kind != "stake":
        state.bosses = (thing.id,) if kind == "boss" else ()
    return game


def play_round(game, random):
    game.apply(actions.StartRound())
    yield "round", game.state.round.target, game.state.round.beaker.cells.tobytes(), game.state.bosses
    game.state.round.target = OUT_OF_REACH
    for pours_to_go in reversed(range(random.between(1, 4))):
        swap = actions.Swap(tuple(range(random.between(1, 5))))
        if random.chance(25) and not game.refusal(swap):
            game.apply(swap)
        pour = actions.Pour(random.below(3), random.choice(game.columns), random.choice([0, 0, 0, -25, 20]))
        last = not pours_to_go or game.state.round.pours_left == 1
        if last:
            game.state.round.score = OUT_OF_REACH
        yield "preview", game.score_preview(pour) is None
        poured = game.apply(pour)[0]
        played = game.state.round
        yield "beaker", played.beaker.cells.tobytes(), poured.record.reactions
        yield "pour", poured.tally.score, game.hand, game.state.deck, played.pours_left, played.swaps_left
        yield "money", game.state.money, len(game.state.catalysts)
        if last:
            return


def visit_shop(game):
    game.apply(actions.Collect())
    if game.phase == Phase.PACK:
        game.apply(actions.SkipPack())
    pack = [offer.kind for offer in game.state.shop.offers].index("pack")
    last = len(game.state.catalysts) - 1
    for action in (actions.Buy(pack), actions.Pick(0), actions.Reroll(), actions.RemoveVial(0), actions.Sell(last)):
        if not game.refusal(action):
            game.apply(action)
        offers = game.state.shop.offers
        prices = [shopping.price(game.content, game.state, offer) for offer in offers]
        yield "shop", game.state.money, offers, prices, game.state.pack, game.stats.slots - len(game.state.catalysts)
    game.apply(actions.LeaveShop())


def outcomes(content, kind, thing, situation):
    random = RandomStream(str(situation), "situation")
    game = set_up(content, kind, thing, random)
    if kind == "catalyst" and random.chance(30):
        aged = replace(game.state.catalysts[0], counter=random.below(6))
        game.state.catalysts = (aged, *game.state.catalysts[1:])
    yield from play_round(game, random)
    yield from visit_shop(game)
    yield from play_round(game, random)


def differences(kind, thing, situation, without):
    pairs = zip_longest(outcomes(CONTENT, kind, thing, situation), outcomes(without, kind, thing, situation))
    return ((ours or theirs)[0] for ours, theirs in pairs if ours != theirs)


@pytest.mark.parametrize(("kind", "thing", "index"), CASES)
def test_effect_changes_an_outcome(kind, thing, index):
    weakened = thing.model_copy(update={"effects": thing.effects[:index] + thing.effects[index + 1 :]})
    without = with_object(CONTENT, kind, weakened)
    # An effect that claims to change the beaker must be seen there, and not only in the sum.
    wanted = {"beaker", "round"} if changes_the_beaker(thing.effects[index]) else None
    assert any(
        wanted is None or difference in wanted
        for situation in range(SITUATIONS)
        for difference in differences(kind, thing, situation, without)
    )


def test_a_situation_differs_from_itself_in_nothing():
    thing = CONTENT.catalysts["bellows"]
    same = with_object(CONTENT, "catalyst", thing)
    assert not [found for situation in range(5) for found in differences("catalyst", thing, situation, same)]


def test_an_effect_that_can_never_happen_is_not_credited():
    thing = CONTENT.catalysts["short_fuse"]
    effect = thing.effects[0]
    assert isinstance(effect, Conditional)
    never = effect.model_copy(update={"when": (effect.when[0]._replace(threshold=99),)})
    dead, blank = (with_object(CONTENT, "catalyst", thing.model_copy(update={"effects": e})) for e in [(never,), ()])
    for situation in range(10):
        assert list(outcomes(dead, "catalyst", thing, situation)) == list(outcomes(blank, "catalyst", thing, situation))
