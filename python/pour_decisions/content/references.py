"""Finds whatever in the Lab's content would fail in play: names that refer to nothing, and effects out of place."""

from collections.abc import Collection, Iterator

from pour_decisions.content.documents import unknown
from pour_decisions.content.effects import (
    STUFF_GROUPS,
    TRIGGER_SCOPES,
    Alter,
    Change,
    Conditional,
    Copy,
    Effect,
    ExtraStream,
    Rewrite,
    Scaled,
)
from pour_decisions.content.lab_content import COLLECTIONS, ContentFiles
from pour_decisions.content.measures import Measure, Scope
from pour_decisions.content.stuff import is_stuff
from pour_decisions.core.errors import InputError

_MATERIAL_KEYS = ("material", "a", "b", "a_becomes", "b_becomes", "like", "decays_to", "blasts_to", "emits")
_KEY_KINDS = {
    **dict.fromkeys((*_MATERIAL_KEYS, "product", "instead"), "material"),
    **dict.fromkeys(("family", "also"), "family"),
    "of": "stuff",
}


def measures_in(effect: Effect) -> list[Measure]:
    measures = [comparison.measure for comparison in effect.when] if isinstance(effect, Conditional) else []
    return [*measures, effect.per] if isinstance(effect, Scaled) and effect.per else measures


def broken_references(files: ContentFiles) -> Iterator[InputError]:
    content = files.content
    materials = content.chemistry.material_index
    names: dict[str, Collection[str]] = {
        "material": materials,
        "family": content.chemistry.family_index,
        "stuff": [*materials, *STUFF_GROUPS],
        "archetype": content.rules.archetypes,
        "vial": content.vials,
        "deck": content.decks,
        "beaker": content.beakers,
    }
    for kind in COLLECTIONS:
        for item in content.collection(kind).values():
            for name_kind, name, location in _names_in(kind, item):
                if name not in names[name_kind]:
                    yield files.problem(kind, item.id, unknown(name_kind, name, names[name_kind]), *location)
            for index, effect in enumerate(getattr(item, "effects", ())):
                if cause := _misplaced(kind, effect):
                    yield files.problem(kind, item.id, cause, "effects", index)
    yield from _empty_pools(files)


def _names_in(kind: str, item: object) -> Iterator[tuple[str, str, tuple[str | int, ...]]]:
    """Each name that an object uses: what it should name, the name, and where it stands."""
    values = vars(item)
    if kind == "vial":
        yield "material", values["id"], ("id",)
    for key, name_kind in (("archetype", "archetype"), ("of", "stuff")):
        if key in values:
            yield name_kind, values[key], (key,)
    for name_kind in ("vial", "archetype", "deck", "beaker"):
        listed = values.get(f"{name_kind}s", ())
        for index, name in enumerate(listed):
            yield name_kind, name, (f"{name_kind}s", name if isinstance(listed, dict) else index)
    for index, effect in enumerate(values.get("effects", ())):
        for key, name_kind in _KEY_KINDS.items():
            if name := getattr(effect, key, None):
                yield name_kind, name, ("effects", index, key)
        for measure in measures_in(effect):
            for name_kind, name in zip(measure.spec.arguments, measure.arguments, strict=True):
                yield name_kind, name, ("effects", index)


def _misplaced(kind: str, effect: Effect) -> str | None:
    for measure in measures_in(effect):
        if measure.spec.scope > TRIGGER_SCOPES.get(effect.on, Scope.ROUND):
            return f"'{measure}' is not known on {effect.on}"
    if isinstance(effect, Alter | ExtraStream) and effect.material == "air":
        return "a stream cannot be of air"
    rewritten = {getattr(effect, key, None) for key in ("material", "a", "b")}
    if isinstance(effect, Rewrite) and rewritten & {"air", "wall"}:
        return "air and wall cannot be rewritten"
    if kind == "modifier" and effect.on not in ("always", *TRIGGER_SCOPES):
        return f"a modifier holds only while its vial is poured, so it cannot act on {effect.on}"
    needs_a_slot = (
        isinstance(effect, Copy)
        or (isinstance(effect, Change) and effect.do in ("grow", "reset", "expire"))
        or any(measure.name in ("counter", "kin") for measure in measures_in(effect))
    )
    if needs_a_slot and kind != "catalyst":
        return "only a catalyst has a counter and neighbours"
    return None


def _empty_pools(files: ContentFiles) -> Iterator[InputError]:
    """Ante 1 must have something of everything that a run draws."""
    content, rules = files.content, files.documents["rules"]
    if not any(boss.ante == 1 for boss in content.bosses.values()):
        yield files.documents["boss"].problem("no boss can guard ante 1", "bosses")
    if not any(band.ante == 1 for band in content.rules.shop.rarities):
        yield rules.problem("no rarity is sold in ante 1", "shop", "rarities")
    if content.rules.shop.packs[0] > content.rules.shop.packs[1]:
        yield rules.problem("packs: give the fewest first, then the most", "shop", "packs")
    first_stock = [
        content.chemistry.material(vial.id) for vial in content.open_vials(content.unlocks) if vial.ante == 1
    ]
    for pack in content.packs.values():
        if not any(is_stuff(material, pack.of) for material in first_stock):
            yield files.problem("pack", pack.id, f"no vial of ante 1 is {pack.of}", "of")
