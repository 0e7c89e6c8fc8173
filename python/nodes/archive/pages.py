"""The codex's pages, and what each entry says to a player who has or has not found it."""

from dataclasses import dataclass

from nodes.archive.pictures import Picture, picture_of, reaction_of
from nodes.run.career import how_to_unlock
from nodes.run.wording import dollars, ware_kind
from nodes.support.describe import material_face
from nodes.support.faces import MaterialFace
from pour_decisions.career.discoveries import discovered, entries
from pour_decisions.career.lab_keeper import LabKeeper
from pour_decisions.career.record import Career
from pour_decisions.content.text import name_of, phrase, text

PAGES = {
    "reaction": (phrase("Reactions"), "ui/chain", phrase("Find what it reacts with, in a run.")),
    "material": (phrase("Materials"), "ui/pour", phrase("Find it in a beaker or a pack, or make it.")),
    "catalyst": (phrase("Catalysts"), "ui/star", phrase("Find it in a shop.")),
    "upgrade": (phrase("Upgrades"), "ui/plus", phrase("Find it in a shop.")),
    "modifier": (phrase("Vial modifiers"), "ui/variety", phrase("Find it in a shop or a pack.")),
    "mod": (phrase("Beaker fittings"), "ui/sliders", phrase("Find it in a shop.")),
    "pack": (phrase("Packs"), "ui/pack", phrase("Find it in a shop.")),
    "boss": (phrase("Bosses"), "ui/boss", phrase("Meet it in a run.")),
    "deck": (phrase("Decks"), "ui/deck", phrase("Start a run with it.")),
    "beaker": (phrase("Beakers"), "beaker/classic", phrase("Start a run with it.")),
    "stake": (phrase("Stakes"), "ui/chips", phrase("Start a run with it.")),
    "unlock": (phrase("Unlocks"), "ui/research", ""),
}
"""For each kind: its name, its icon, and how an entry is discovered."""

_PHASES = {"powder": phrase("Powder"), "liquid": phrase("Liquid"), "gas": phrase("Gas"), "solid": phrase("Solid")}

Sample = MaterialFace | str
"""A material, or the icon of a sign that stands between materials or for an undiscovered one."""
UNKNOWN = "ui/unknown"


@dataclass(frozen=True)
class Article:
    title: str
    kind: str = ""
    effect: str = ""
    caption: str = ""
    samples: tuple[Sample, ...] = ()
    note: str = ""


class Page:
    def __init__(self, keeper: LabKeeper, career: Career, kind: str) -> None:
        self.kind, self.career = kind, career
        self._keeper, self._content = keeper, keeper.content
        self.items = tuple(keeper.content.unlocks) if kind == "unlock" else entries(keeper.content, kind)
        self.known = self._known(kind)

    @property
    def has_news(self) -> bool:
        return any(self.career.is_unread(self.kind, item) for item in self.known)

    def picture(self, item: str) -> Picture:
        return picture_of(self._content, self.kind, item)

    def lock_on(self, item: str) -> str | None:
        if item in self.known:
            return None
        return item if self.kind == "unlock" else self._keeper.lock_on(self.career, self.kind, item)

    def article(self, item: str) -> Article:
        picture = self.picture(item)
        if item not in self.known:
            return self._clue(item, picture)
        finder = self.career.found.get(self.kind, {}).get(item)
        note = text("Found in run {number}", number=finder) if finder else ""
        if self.kind == "reaction":
            return self._reaction(item, picture, note)
        if self.kind == "material":
            return self._material(item, picture, note)
        return Article(picture.name, self._class_of(item), picture.effect, note=note)

    def _known(self, kind: str) -> frozenset[str]:
        if kind == "unlock":
            return frozenset(item for item in self._content.unlocks if self.career.has(kind, item))
        return frozenset(discovered(self._content, self.career, kind))

    def _clue(self, item: str, picture: Picture) -> Article:
        if bundle := self.lock_on(item):
            note = how_to_unlock(self._keeper, self.career, bundle)
            if self.kind == "unlock":
                return Article(picture.name, text("Locked"), picture.effect, note=note)
            return Article(text("Locked"), note=note)
        samples: tuple[Sample, ...] = ()
        advice = text(PAGES[self.kind][2])
        if self.kind == "reaction":
            reaction = reaction_of(self._content, item)
            first = self._sample(reaction.a) if reaction.a in self._known("material") else UNKNOWN
            samples = (first, "ui/plus", UNKNOWN)
            return Article(text("Undiscovered"), name_of("family", reaction.family), samples=samples, note=advice)
        if self.kind == "catalyst" and self._content.catalysts[item].rarity == "legendary":
            advice = text("Beat a boss with a long chain.")
        return Article(text("Undiscovered"), note=advice)

    def _class_of(self, item: str) -> str:
        content = self._content
        if self.kind == "boss":
            return text("From experiment {ante}", ante=content.bosses[item].ante)
        if self.kind == "catalyst" and content.catalysts[item].rarity != "legendary":
            return f"{ware_kind(content, self.kind, item)}  {dollars(content.catalysts[item].price)}"
        is_ware = self.kind in ("catalyst", "upgrade", "modifier", "mod", "pack")
        return ware_kind(content, self.kind, item) if is_ware else ""

    def _reaction(self, item: str, picture: Picture, note: str) -> Article:
        reaction = reaction_of(self._content, item)
        made = dict.fromkeys(name for name in (reaction.a_becomes, reaction.b_becomes, reaction.emits) if name)
        products: list[Sample] = [self._sample(name) for name in made if name != "air"]
        mixture: list[Sample] = [self._sample(reaction.a), "ui/plus", self._sample(reaction.b), "ui/arrow"]
        samples = (*mixture, *(products or ["ui/close"]))
        return Article(picture.name, name_of("family", reaction.family), samples=samples, note=note)

    def _material(self, item: str, picture: Picture, note: str) -> Article:
        chemistry = self._content.chemistry
        reactions = chemistry.reactions_of(item)
        found = [r.b if r.a == item else r.a for r in reactions if self.career.has("reaction", r.id)]
        caption = text("Reactions found: {count} of {total}", count=len(found), total=len(reactions))
        return Article(
            picture.name,
            text(_PHASES[chemistry.material(item).phase]),
            caption=caption if reactions else text("It reacts with nothing"),
            samples=(*map(self._sample, found), *[UNKNOWN] * (len(reactions) - len(found))),
            note=note,
        )

    def _sample(self, material: str) -> MaterialFace:
        return material_face(self._content.chemistry.material(material))
