"""Fills an object's effect text with its own numbers, so that retuning never leaves the text behind."""

from pour_decisions.content.effects import Conditional
from pour_decisions.content.lab_content import COLLECTIONS, LabContent
from pour_decisions.content.objects import Thing
from pour_decisions.content.text import text


def placeholders(thing: Thing) -> dict[str, str]:
    """Every number in the effects, unsigned: `{value}` from the first effect, `{value2}` from the second, and so on.

    `{need}` is the last number in an effect's condition.
    """
    values = {}
    for position, effect in enumerate(thing.effects, start=1):
        numbers = {key: value for key, value in vars(effect).items() if type(value) in (int, float)}
        if isinstance(effect, Conditional) and effect.when:
            numbers["need"] = effect.when[-1].threshold
        suffix = "" if position == 1 else str(position)
        values.update({key + suffix: f"{abs(value):g}" for key, value in numbers.items()})
    return values


def effect_text(content: LabContent, kind: str, object_id: str) -> str:
    thing = content.collection(kind)[object_id] if kind in COLLECTIONS else None
    return text(f"{kind}.{object_id}.effect", **(placeholders(thing) if isinstance(thing, Thing) else {}))
