"""A chemistry as the kernel reads it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.chemistry import Chemistry, Material, Physics
from pour_decisions.sand.kernel import layout

_PHASES = {"empty": 0, "solid": layout.SOLID, "powder": layout.POWDER, "liquid": layout.LIQUID, "gas": layout.GAS}


@dataclass(frozen=True, eq=False)
class Tables:
    """Never written after it is built, so any number of pours and threads can share one."""

    chemistry: Chemistry
    rules: NDArray[np.void]
    reactions: NDArray[np.void]

    @classmethod
    def build(cls, chemistry: Chemistry) -> "Tables":
        """If two reactions name the same pair, the later one holds."""
        _check_fits(chemistry)
        materials, index = chemistry.materials, chemistry.material_index
        reactions, pairs = _reaction_rows(chemistry)
        rules = np.zeros(1, layout.RULES)
        partners, hunters = [0] * len(materials), [0] * len(materials)
        pair_table = rules["reaction"][0]
        for (a, b), number in pairs.items():
            partners[a] |= 1 << b
            hunters[b] |= 1 << a
            pair_table[a * layout.MATERIAL_SLOTS + b] = number
        displaces = _displacements(materials)
        columns = {
            "traits": [_traits(m, chemistry.physics, bool(partners[n])) for n, m in enumerate(materials)],
            "displaces": displaces,
            "yields_to": _transposed(displaces),
            "partners": partners,
            "hunters": hunters,
            "lifetime": [material.lifetime for material in materials],
            "decays_to": [index[material.decays_to] for material in materials],
            "blasts_to": [index[m.id if m.blast_proof else m.blasts_to or m.id] for m in materials],
        }
        for name, values in columns.items():
            rules[name][0, : len(materials)] = _words(values)
        for name, members in _named_sets(columns["traits"], hunters).items():
            rules[name] = _words([members])
        rules["lid"] = chemistry.physics.lid
        return cls(chemistry, rules, reactions)


def _named_sets(traits: list[int], hunters: list[int]) -> dict[str, int]:
    def having(wanted: int, unwanted: int = 0) -> int:
        return _as_set(bool(bits & wanted) and not bits & unwanted for bits in traits)

    plain = having(layout.POWDER | layout.LIQUID, layout.MORTAL | layout.RECYCLES | layout.DRAINS)
    return {
        "gases": having(layout.GAS),
        "obstacles": having(layout.FIRM | layout.LIQUID),
        "flowing": having(layout.LIQUID, layout.STICKY),
        "plain": plain,
        "gap_seekers": having(layout.GAS, layout.MORTAL) | hunters[layout.AIR],
        "acting": having(layout.ACTS),
        "marked": having(layout.GAS | layout.MORTAL),
        "restful": plain & ~_as_set(members >> number & 1 for number, members in enumerate(hunters)),
    }


def _as_set(members: Iterable[int]) -> int:
    return sum(1 << number for number, member in enumerate(members) if member)


def _transposed(sets: list[int]) -> list[int]:
    shifts = np.arange(len(sets), dtype=np.uint64)
    members = np.array(sets, np.uint64) >> shifts[:, None] & np.uint64(1)
    return list((members << shifts).sum(axis=1).tolist())


def _words(values: list[int]) -> NDArray[np.int64]:
    """The kernel's words are signed, so material 63 is the sign bit."""
    return np.array(values, np.uint64).view(np.int64)


def _check_fits(chemistry: Chemistry) -> None:
    for kind, count, limit in (
        ("materials", len(chemistry.materials), layout.MATERIAL_SLOTS),
        ("reactions", len(chemistry.reactions), layout.REACTION_SLOTS),
        ("families", len(chemistry.families), layout.FAMILY_SLOTS),
    ):
        if count > limit:
            raise ValueError(f"the stepper holds at most {limit} {kind}, not {count}")
    # The border of the grid is wall, and the kernel trusts it to stay so.
    air, wall = chemistry.materials[layout.AIR], chemistry.materials[layout.WALL]
    if air.phase != "empty" or air.lifetime or wall.phase != "solid" or wall.lifetime or not wall.blast_proof:
        raise ValueError("air must stay empty, wall solid and blast-proof, and neither may decay")
    for reaction in chemistry.reactions:
        if wall.id in (reaction.a, reaction.b) or reaction.a == reaction.b == air.id:
            raise ValueError(f"{reaction.id}: wall reacts with nothing, and air not with itself")


def _reaction_rows(chemistry: Chemistry) -> tuple[NDArray[np.void], dict[tuple[int, int], int]]:
    """Only one cell of a pair looks for the other. That is the element, so most matter is never visited."""
    index = chemistry.material_index
    rows, pairs = [], dict[tuple[int, int], int]()
    for number, reaction in enumerate(chemistry.reactions):
        a, b = index[reaction.a], index[reaction.b]
        a_becomes, b_becomes = index[reaction.a_becomes], index[reaction.b_becomes]
        if a == layout.AIR or (chemistry.materials[b].element and not chemistry.materials[a].element):
            a, b, a_becomes, b_becomes = b, a, b_becomes, a_becomes
        pairs.pop((b, a), None)
        pairs[a, b] = number
        # A wait drawn evenly from 1 to this many ticks has the period as its mean.
        cycle = 2 * reaction.period - 1
        emits = index[reaction.emits] if reaction.emits else layout.AIR
        rows.append((chemistry.family_index[reaction.family], a_becomes, b_becomes, cycle, reaction.blast, emits))
    return np.array(rows, layout.REACTION), pairs


def _traits(material: Material, physics: Physics, reacts: bool) -> int:
    falls = material.phase in ("powder", "liquid")
    decays = material.lifetime > 0 and material.decays_to != material.id
    return (
        _PHASES[material.phase]
        | layout.STICKY * material.sticky
        | layout.MORTAL * decays
        | layout.RECYCLES * (falls and material.recycles)
        | layout.DRAINS * (falls and physics.drain)
        | layout.BLAST_PROOF * material.blast_proof
        | layout.ACTS * (falls or material.phase == "gas" or decays or reacts)
    )


def _displacements(materials: tuple[Material, ...]) -> list[int]:
    """For each material, the set that it swaps places with as it falls or, for a gas, rises."""
    of_phase = dict.fromkeys(_PHASES, 0)
    for number, material in enumerate(materials):
        of_phase[material.phase] |= 1 << number
    sets = [0] * len(materials)
    lighter = 0
    for number in sorted(range(len(materials)), key=lambda number: materials[number].density):
        thin = of_phase["empty"] | of_phase["gas"]
        match materials[number].phase:
            case "gas":
                sets[number] = of_phase["empty"] | of_phase["gas"] & ~lighter & ~(1 << number)
            case "liquid":
                sets[number] = thin | lighter & (of_phase["liquid"] | of_phase["powder"])
            case "powder":
                sets[number] = thin | lighter & of_phase["liquid"]
        lighter |= 1 << number
    return sets
