"""What a well-balanced Lab looks like: data/balance.yaml."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from pour_decisions.content.documents import Document, unknown
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.schema import DataFile, Id

WARE_KINDS = ("catalyst", "upgrade", "modifier", "mod")
OBJECT_KINDS = (*WARE_KINDS, "vial", "pack")


def _rising(band: tuple[float, float]) -> tuple[float, float]:
    if band[0] > band[1]:
        raise ValueError("the lower end comes first")
    return band


Percent = Annotated[float, Field(ge=0, le=100)]
Amount = Annotated[float, Field(ge=0)]
Band = Annotated[tuple[Amount, Amount], AfterValidator(_rising)]


class Aims(DataFile):
    survival_percent: tuple[Annotated[float, Field(gt=0, le=100)], ...] = Field(
        min_length=1, description="Of greedy's runs that reach each ante, how many `calibrate` lets through."
    )
    win_percent: dict[Id, Band] = Field(description="Each bot's win rate at the base stake.")
    too_easy_percent: Percent = Field(description="No bot should win more often than this at the base stake.")
    effect_points: Percent = Field(description="The most win rate that one object may add.")
    build_defining: tuple[Id, ...] = Field(description="Rares that may add more, as every legendary may.")
    dead_pick_percent: Percent = Field(description="An object that greedy takes less often than this is dead.")
    review_pick_percent: Band = Field(description="The pick rate that `review` asks of a new object.")
    burst_factor: Amount = Field(description="The most that an object may multiply the top three's score by.")
    archetype_percent: Percent = Field(description="The largest share of wins for one archetype.")
    top_five_percent: Band = Field(description="The share of wins for each of the top five archetypes.")
    purchases: Band = Field(description="Greedy's mean purchases in a shop.")
    rerolls: Band = Field(description="Greedy's median rerolls in a shop.")
    too_many_rerolls: Amount = Field(description="A median this high means cheap rerolls or a poor shelf.")
    dry_spell_shops: int = Field(ge=1, description="Shops in a row without a purchase that make a dry spell.")
    dry_spell_percent: Percent = Field(description="The most runs that may have one for want of money.")
    skill_ratio: Amount = Field(description="The least that the best position should beat a random one by.")
    pointless_skill_ratio: Amount = Field(description="Below this, aiming does not matter.")
    deep_pour_percent: Percent = Field(description="The fewest of greedy's pours that should chain three deep.")
    capped_pour_percent: Percent = Field(description="The most pours that may be cut off at the tick cap.")
    losing_antes: Band = Field(description="Where most of greedy's lost runs should end.")
    pour_seconds: Amount = Field(description="The time that a person is assumed to take over a pour.")
    shop_seconds: Amount = Field(description="The time that a person is assumed to take in a shop.")
    winning_minutes: Band = Field(description="How long a won run should take.")


def load_aims(data_dir: Path, content: LabContent) -> Aims:
    document = Document.read(data_dir / "balance.yaml")
    aims = document.bind(Aims)
    rares = [ware.id for kind in WARE_KINDS for ware in content.collection(kind).values() if ware.rarity == "rare"]
    for index, name in enumerate(aims.build_defining):
        if name not in rares:
            raise document.problem(unknown("rare object", name, rares), "build_defining", index)
    if len(aims.survival_percent) < (antes := len(content.rules.antes)):
        raise document.problem(f"there should be a survival rate for each of the {antes} antes", "survival_percent")
    return aims
