"""Applies catalysts' and bosses' rewrites to the chemistry. The stepper sees only the resulting tables."""

from collections.abc import Iterator
from dataclasses import replace

from pour_decisions.content.chemistry import Chemistry, Reaction, reaction_fault
from pour_decisions.content.effects import ActsAs, MaterialChange, NewReaction, PhysicsChange, Rewrite, Tune

_WIDEST_BLAST = 16
_SLOWEST_PERIOD = 250


def rewrite_order(effect: Rewrite) -> int:
    """Tuning comes last, so that it reaches the reactions that other objects add, whatever their slots."""
    return 2 if isinstance(effect, Tune) else 1 if isinstance(effect, ActsAs) else 0


def rewrite(chemistry: Chemistry, effect: Rewrite) -> Chemistry:
    match effect:
        case NewReaction():
            reaction = Reaction(id=f"{effect.a}_{effect.b}", **effect.model_dump(exclude={"do"}))
            others = (old for old in chemistry.reactions if {old.a, old.b} != {effect.a, effect.b})
            return replace(chemistry, reactions=(*others, reaction))
        case MaterialChange():
            changes = effect.model_dump(exclude={"do", "material"}, exclude_none=True)
            materials = (m.model_copy(update=changes) if m.id == effect.material else m for m in chemistry.materials)
            return replace(chemistry, materials=tuple(materials))
        case ActsAs():
            return replace(chemistry, reactions=(*chemistry.reactions, *_borrowed(chemistry, effect)))
        case Tune():
            return replace(chemistry, reactions=tuple(_tuned(chemistry, effect)))
        case PhysicsChange():
            changes = effect.model_dump(exclude={"do"}, exclude_none=True)
            return replace(chemistry, physics=chemistry.physics.model_copy(update=changes))
    raise TypeError(f"no rewrite for {effect!r}")


def _borrowed(chemistry: Chemistry, effect: ActsAs) -> Iterator[Reaction]:
    partners = {name for reaction in chemistry.reactions_of(effect.material) for name in (reaction.a, reaction.b)}
    for model in chemistry.reactions_of(effect.like):
        own, other = ("a", "b") if model.a == effect.like else ("b", "a")
        partner = getattr(model, other)
        if partner in partners or partner == effect.material:
            continue
        changes = {"id": f"{effect.material}_{partner}", own: effect.material}
        if getattr(model, f"{own}_becomes") == effect.like:
            changes[f"{own}_becomes"] = effect.material
        reaction = model.model_copy(update=changes)
        if not reaction_fault(reaction, chemistry):
            yield reaction


def _tuned(chemistry: Chemistry, effect: Tune) -> Iterator[Reaction]:
    for reaction in chemistry.reactions:
        if effect.family not in (None, reaction.family) or effect.material not in (None, reaction.a, reaction.b):
            yield reaction
        elif not effect.inert:
            tuned = reaction.model_copy(update=_tuning(reaction, effect))
            yield reaction if reaction_fault(tuned, chemistry) else tuned


def _tuning(reaction: Reaction, effect: Tune) -> dict[str, object]:
    blast = reaction.blast if effect.blast is None else effect.blast
    changes: dict[str, object] = {
        "period": min(max(reaction.period * effect.period_percent // 100, 1), _SLOWEST_PERIOD),
        "blast": min(blast + effect.wider_blast, _WIDEST_BLAST) if blast else 0,
        "emits": effect.emits or reaction.emits,
    }
    for side in ("a", "b"):
        if effect.unspent and getattr(reaction, side) == effect.material:
            changes[f"{side}_becomes"] = effect.material
        elif effect.instead and getattr(reaction, f"{side}_becomes") == effect.product:
            changes[f"{side}_becomes"] = effect.instead
    return changes
