"""What an object reacts with, read from its effects, so that its tooltip can say so in icons."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pour_decisions.content.chemistry import AIR, Chemistry, Reaction
from pour_decisions.content.effects import Effect, StatChange
from pour_decisions.content.objects import Thing
from pour_decisions.content.references import measures_in

_MATERIAL_KEYS = ("a", "b", "of", "material", "like", "instead", "emits", "decays_to", "blasts_to")
_FAMILY_KEYS = ("family", "also")
# The measures, triggers, deeds and stats that belong to each part of the game other than its chemistry.
_WORDS = {
    "chain": "depth links link chain causes depth_mult",
    "variety": "kinds new_kinds repeated_kinds round_kinds variety_mult",
    "money": "money buy sell reroll skip remove pour_pay interest_step interest_cap price_percent sell_percent",
    "swaps": "swap swaps swaps_left swapped",
    "pours": "pours pours_left pour_number progress stream",
    "aim": "angle moved hit max_angle score_preview",
    "vials": "amount vial hand deck deck_modified deck_kinds same_vial twins alter refill enlarge duplicate hand_size",
    "beaker": "fill beaker_kinds left lowest spread wiped_out eaten_kinds ticks physics flip drill hoist jolt leak",
    "catalysts": "kin fired copy mute slots",
    "bosses": "boss",
}
_TOPIC_OF_WORD = {word: topic for topic, words in _WORDS.items() for word in words.split()}


class Affinity(NamedTuple):
    kind: Literal["family", "material", "topic"]
    id: str


def affinities(chemistry: Chemistry, thing: Thing) -> list[Affinity]:
    """The families and materials that its effects name; failing those, the topics that they touch."""
    named = [each for effect in thing.effects for each in _named_by(chemistry, effect)]
    topics = [Affinity("topic", topic) for effect in thing.effects for topic in _topics_of(effect)]
    return sorted(dict.fromkeys(named or topics), key=lambda each: each.kind) or [Affinity("topic", "anything")]


def partners(chemistry: Chemistry, material: str) -> dict[str, str]:
    """Each material that this one reacts with, and the family that they make."""
    reactions = sorted(chemistry.reactions_of(material), key=lambda each: chemistry.family_index[each.family])
    return {each.b if each.a == material else each.a: each.family for each in reactions}


def product(chemistry: Chemistry, reaction: Reaction) -> str | None:
    """The most telling thing that a reaction leaves. Matter that is only a passing stage stands for what it becomes."""
    made = [name for name in (reaction.b_becomes, reaction.a_becomes) if chemistry.material_index[name] != AIR]
    if not made:
        return None
    material = chemistry.material(min(made, key=lambda name: name in (reaction.a, reaction.b)))
    passing = material.lifetime and not material.element and chemistry.material_index[material.decays_to] != AIR
    return material.decays_to if passing else material.id


def _named_by(chemistry: Chemistry, effect: Effect) -> Iterator[Affinity]:
    names = [("family", getattr(effect, key, "")) for key in _FAMILY_KEYS]
    names += [("stuff", getattr(effect, key, "")) for key in _MATERIAL_KEYS]
    for measure in measures_in(effect):
        names += zip(measure.spec.arguments, measure.arguments, strict=True)
    for kind, name in names:
        if kind == "family" and name:
            yield Affinity("family", name)
        elif chemistry.material_index.get(name, AIR) != AIR:
            yield Affinity("material", name)


def _topics_of(effect: Effect) -> list[str]:
    words = [*(measure.name for measure in measures_in(effect)), effect.on, effect.do]
    if isinstance(effect, StatChange):
        words.append(effect.stat)
    return [_TOPIC_OF_WORD[word] for word in words if word in _TOPIC_OF_WORD]
