"""What the Lab's codex lists, and when a player has met each entry."""

from collections.abc import Iterator, Sequence

from pour_decisions.career.record import Career
from pour_decisions.content.lab_content import LabContent
from pour_decisions.lab.events import Poured
from pour_decisions.lab.game import LabGame

OBJECT_KINDS = ("catalyst", "upgrade", "modifier", "mod", "pack", "boss", "deck", "beaker", "stake")
CODEX_KINDS = ("reaction", "material", *OBJECT_KINDS)


def entries(content: LabContent, kind: str) -> tuple[str, ...]:
    match kind:
        case "reaction":
            return tuple(reaction.id for reaction in content.chemistry.reactions)
        case "material":
            return tuple(material.id for material in content.chemistry.materials if material.phase != "empty")
        case "beaker":
            return tuple(content.beakers)
    return tuple(content.collection(kind))


def discovered(content: LabContent, career: Career, kind: str) -> tuple[str, ...]:
    """In the content's order. Walls and the first deck's materials are known from the start."""
    given = ("wall", *next(iter(content.decks.values())).vials) if kind == "material" else ()
    return tuple(entry for entry in entries(content, kind) if career.has(kind, entry) or entry in given)


def met(game: LabGame, events: Sequence[object]) -> dict[str, list[str]]:
    """By kind, the entries that are on show, or that the last action brought about."""
    sightings = {*_in_the_run(game), *_in_the_beaker(game, events)}
    return {kind: [e for e in entries(game.content, kind) if (kind, e) in sightings] for kind in CODEX_KINDS}


def _in_the_run(game: LabGame) -> Iterator[tuple[str, str]]:
    state = game.state
    yield from (("deck", state.deck_id), ("beaker", state.beaker_id))
    yield from (("stake", stake) for stake in list(game.content.stakes)[: state.stake])
    yield from (("boss", boss) for boss in state.bosses)
    yield from (("catalyst", catalyst.id) for catalyst in state.catalysts)
    yield from (("upgrade", upgrade) for upgrade in state.upgrades)
    yield from (("mod", mod) for mod in state.mods)
    if state.shop:
        yield from ((offer.kind, offer.id) for offer in state.shop.offers)
    if state.pack:
        yield from (("catalyst", prize) for prize in state.pack.catalysts)
    for vial in (*state.deck, *(state.pack.vials if state.pack else ())):
        yield "material", vial.material
        if vial.modifier:
            yield "modifier", vial.modifier


def _in_the_beaker(game: LabGame, events: Sequence[object]) -> Iterator[tuple[str, str]]:
    if played := game.state.round:
        for material, cells in zip(game.content.chemistry.materials, played.beaker.counts, strict=False):
            if cells:
                yield "material", material.id
    for event in events:
        if isinstance(event, Poured):
            # As the catalysts of that pour rewrote them, so that only what really appeared is met.
            for reaction in event.plan.moment.rules.bench.tables.chemistry.reactions:
                if reaction.id in event.record.reactions:
                    yield "reaction", reaction.id
                    involved = (reaction.a, reaction.b, reaction.a_becomes, reaction.b_becomes, reaction.emits)
                    yield from (("material", material) for material in involved if material)
