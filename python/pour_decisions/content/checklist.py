"""The design checklist for a new object, as far as a machine can judge it without playing. One lint a mistake."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping

from pour_decisions.content.chemistry import Reaction, reaction_fault
from pour_decisions.content.descriptions import placeholders
from pour_decisions.content.effects import Bonus, Change, Conditional, Effect, NewReaction, changes_the_beaker
from pour_decisions.content.lab_content import COLLECTIONS, ContentFiles
from pour_decisions.content.novelties import novelties
from pour_decisions.content.objects import Thing, Ware
from pour_decisions.content.references import measures_in
from pour_decisions.content.text import catalogue_path, read_catalogue
from pour_decisions.core.errors import InputError

MAX_EFFECT_WORDS = 15
# A card holds 35% more than these, for longer languages.
MAX_EFFECT_LETTERS = 84
MAX_NAME_LETTERS = 20

_WARE_KINDS = ("catalyst", "upgrade", "modifier", "mod")
# Keys that choose what an effect is, and not which number, material or family it uses.
_SHAPE_KEYS = ("do", "on", "stat", "region", "phase")


def checklist_problems(files: ContentFiles) -> list[InputError]:
    lints = (_prices, _xmult, _counters, _new_reactions, _twins, _hidden_numbers, _archetypes, _antes, _lessons, _texts)
    return [problem for lint in lints for problem in lint(files)]


def _wares(files: ContentFiles) -> Iterator[tuple[str, Ware]]:
    return ((kind, ware) for kind in _WARE_KINDS for ware in files.content.collection(kind).values())


def _prices(files: ContentFiles) -> Iterator[InputError]:
    shop = files.content.rules.shop
    bands: dict[str, tuple[int, int]] = {band.id: band.prices for band in shop.rarities}
    for kind, ware in _wares(files):
        if kind == "upgrade":
            if ware.price != shop.upgrade_price:
                yield files.problem(kind, ware.id, f"an upgrade costs ${shop.upgrade_price}", "price")
        elif ware.rarity in bands and not bands[ware.rarity][0] <= ware.price <= bands[ware.rarity][1]:
            lowest, highest = bands[ware.rarity]
            yield files.problem(kind, ware.id, f"a {ware.rarity} object costs ${lowest}-{highest}", "price")


def _xmult(files: ContentFiles) -> Iterator[InputError]:
    for kind, ware in _wares(files):
        for index, effect in enumerate(ware.effects):
            if not (isinstance(effect, Bonus) and effect.do == "xmult"):
                continue
            if ware.rarity == "common":
                yield files.problem(kind, ware.id, "a common object never gives xmult", "effects", index)
            elif ware.rarity == "uncommon" and not measures_in(effect):
                yield files.problem(kind, ware.id, "xmult below rare needs a condition", "effects", index)


def _counters(files: ContentFiles) -> Iterator[InputError]:
    for catalyst in files.content.catalysts.values():
        grows = any(isinstance(effect, Change) and effect.do == "grow" for effect in catalyst.effects)
        reads = any(measure.name == "counter" for effect in catalyst.effects for measure in measures_in(effect))
        if grows != reads:
            cause = "its counter grows but nothing reads it" if grows else "it reads a counter that never grows"
            yield files.problem("catalyst", catalyst.id, cause, "effects")


def _things(files: ContentFiles) -> Iterator[tuple[str, Thing]]:
    items = ((kind, item) for kind in COLLECTIONS for item in files.content.collection(kind).values())
    return ((kind, item) for kind, item in items if isinstance(item, Thing))


def _new_reactions(files: ContentFiles) -> Iterator[InputError]:
    for kind, thing in _things(files):
        for index, effect in enumerate(thing.effects):
            if isinstance(effect, NewReaction):
                reaction = Reaction(id="reaction", **effect.model_dump(exclude={"do"}))
                if cause := reaction_fault(reaction, files.content.chemistry):
                    yield files.problem(kind, thing.id, cause, "effects", index)


def _twins(files: ContentFiles) -> Iterator[InputError]:
    """A catalyst that changes the beaker is judged by that change alone, so a bonus on the side is no disguise."""
    owners: dict[Hashable, str] = {}
    for catalyst in files.content.catalysts.values():
        changes = [] if catalyst.rarity == "legendary" else list(filter(changes_the_beaker, catalyst.effects))
        shape = frozenset(map(_shape, changes or catalyst.effects))
        if (owner := owners.setdefault(shape, catalyst.id)) != catalyst.id:
            cause = f"it is {owner} with another number, material or family"
            yield files.problem("catalyst", catalyst.id, cause, "effects")


def _hidden_numbers(files: ContentFiles) -> Iterator[InputError]:
    catalogue = read_catalogue(catalogue_path(files.data_dir))
    for kind, thing in _things(files):
        for name, value in placeholders(thing).items():
            told = f"{{{name}}}" in catalogue.get(f"{kind}.{thing.id}.effect", "")
            if name.rstrip("0123456789") in ("base", "most") and float(value) and not told:
                yield files.problem(kind, thing.id, f"its text does not tell the player of {{{name}}}", "effects")


def _shape(effect: Effect) -> Hashable:
    """An effect with its numbers, materials and families rubbed out."""
    given = effect.model_dump(exclude_defaults=True, exclude={"when", "value", "every", "most", "amount", "delay"})
    keys = frozenset((key, value if key in _SHAPE_KEYS else None) for key, value in given.items())
    per = getattr(effect, "per", None)
    tests = sorted((test.measure.name, test.sign[0]) for test in effect.when) if isinstance(effect, Conditional) else []
    return keys, per and per.name, tuple(tests), _fates(effect) if isinstance(effect, NewReaction) else None


def _fates(reaction: NewReaction) -> tuple[str, ...]:
    """Whether each side survives, vanishes, joins the other or turns into something new."""
    sides = ((reaction.a, reaction.b, reaction.a_becomes), (reaction.b, reaction.a, reaction.b_becomes))
    return tuple(sorted({own: "kept", other: "joins", "air": "gone"}.get(end, "new") for own, other, end in sides))


def _archetypes(files: ContentFiles) -> Iterator[InputError]:
    """An archetype needs a common way in, and something that pays for following it."""
    members: dict[str, list[Ware]] = defaultdict(list)
    for catalyst in files.content.catalysts.values():
        members[catalyst.archetype].append(catalyst)
    for index, archetype in enumerate(files.content.rules.archetypes):
        if not any(catalyst.rarity == "common" for catalyst in members[archetype]):
            yield files.documents["rules"].problem(f"{archetype} has no common catalyst", "archetypes", index)
        if not any(catalyst.role == "payoff" for catalyst in members[archetype]):
            yield files.documents["rules"].problem(f"{archetype} has no payoff", "archetypes", index)


def _antes(files: ContentFiles) -> Iterator[InputError]:
    antes = files.content.rules.antes
    for index in range(1, len(antes)):
        if not novelties(files.content, index + 1):
            yield files.documents["rules"].problem(f"ante {index + 1} brings nothing new", "antes", index)
        if antes[index].target <= antes[index - 1].target:
            yield files.documents["rules"].problem(f"ante {index + 1}'s target does not rise", "antes", index)


def _lessons(files: ContentFiles) -> Iterator[InputError]:
    content, document = files.content, files.documents["tutorial"]
    deck, lessons = next(iter(content.decks.values())), content.tutorial.lessons
    if len(lessons) > content.rules.stats.pours:
        yield document.problem(f"a round has only {content.rules.stats.pours} pours", "lessons")
    for index, lesson in enumerate(lessons):
        if sum(other.vial == lesson.vial for other in lessons[: index + 1]) > deck.vials.get(lesson.vial, 0):
            yield document.problem(f"the deck {deck.id} has too few vials of {lesson.vial}", "lessons", index, "vial")


def _texts(files: ContentFiles) -> Iterator[InputError]:
    path = catalogue_path(files.data_dir)
    catalogue = read_catalogue(path)
    content = files.content
    for kind in (kind for kind in COLLECTIONS if kind != "vial"):
        for item in content.collection(kind).values():
            numbers = placeholders(item) if isinstance(item, Thing) else {}
            for cause in _text_faults(catalogue, f"{kind}.{item.id}", numbers):
                yield files.problem(kind, item.id, cause)
    for beaker in content.beakers:
        yield from (InputError(cause, path) for cause in _text_faults(catalogue, f"beaker.{beaker}", {}))
    named = {
        "material": content.chemistry.material_index,
        "family": content.chemistry.family_index,
        "piece": [piece.id for piece in content.layouts.pieces],
        "round": [kind.id for kind in content.rules.rounds],
        "archetype": content.rules.archetypes,
    }
    for key in (f"{kind}.{name}.name" for kind, names in named.items() for name in names):
        if key not in catalogue:
            yield InputError(f"the catalogue has no '{key}'", path)


def _text_faults(catalogue: Mapping[str, str], stem: str, numbers: Mapping[str, str]) -> Iterator[str]:
    for key, limit in ((f"{stem}.name", MAX_NAME_LETTERS), (f"{stem}.effect", MAX_EFFECT_LETTERS)):
        if key not in catalogue:
            yield f"the catalogue has no '{key}'"
            continue
        try:
            filled = catalogue[key].format_map(numbers)
        except (LookupError, ValueError, AttributeError) as error:
            yield f"'{key}' has a placeholder that its effects do not fill: {error}"
            continue
        if len(filled.split()) > MAX_EFFECT_WORDS:
            yield f"'{key}' has {len(filled.split())} words; the limit is {MAX_EFFECT_WORDS}"
        elif len(filled) > limit:
            yield f"'{key}' has {len(filled)} letters; past {limit}, a translation will not fit"
