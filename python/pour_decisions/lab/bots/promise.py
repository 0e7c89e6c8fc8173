"""Which patches to try first, by the reaction table alone: those where a vial could start the longest chain."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from pour_decisions.content.chemistry import AIR
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.bots.landings import Landings
from pour_decisions.sand.tables import Tables

# In hundredths of a family that the chain could reach.
_FAMILY = 100
_DIRECT_HIT = 200
_LUCK = 150
_SEEN_NEXT_DOOR = 200


def promising_patches(landings: Landings, tables: Tables, material: str, random: RandomStream) -> Iterator[list[int]]:
    """Every patch's aims, the most promising first. One beside a patch already given is put back."""
    poured = tables.chemistry.material_index[material]
    partners = _reactions_by_material(tables)[poured]
    promise = {
        number: _DIRECT_HIT * (site.material in partners)
        + _FAMILY * (families_in_reach(tables, poured, site.around) + families_in_reach(tables, poured, site.beneath))
        + random.below(_LUCK)
        for number, site in enumerate(landings.sites)
    }
    while promise:
        best = max(promise, key=promise.__getitem__)
        del promise[best]
        yield landings.patches[best][1]
        for number in landings.next_door(best):
            if number in promise:
                promise[number] -= _SEEN_NEXT_DOOR


@lru_cache(maxsize=8192)
def families_in_reach(tables: Tables, poured: int, present: int) -> int:
    """How many families a material and its products could start among those `present`, which has a bit for each."""
    reactions, stirred = _reactions_by_material(tables), [poured]
    families = set()
    for material in stirred:
        present |= 1 << material
        for partner, (family, products) in reactions[material].items():
            if present >> partner & 1:
                families.add(family)
                stirred += [product for product in products if product not in stirred]
    return len(families)


@lru_cache(maxsize=32)
def _reactions_by_material(tables: Tables) -> dict[int, dict[int, tuple[str, set[int]]]]:
    """The family and the products, under each of a reaction's two materials and then the other."""
    index = tables.chemistry.material_index
    found: dict[int, dict[int, tuple[str, set[int]]]] = defaultdict(dict)
    for reaction in tables.chemistry.reactions:
        a, b = index[reaction.a], index[reaction.b]
        products = {index[name] for name in (reaction.a_becomes, reaction.b_becomes, reaction.emits) if name} - {AIR}
        found[a][b] = found[b][a] = (reaction.family, products)
    return found
