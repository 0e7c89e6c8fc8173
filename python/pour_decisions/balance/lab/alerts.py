"""Signs that something is broken."""

from collections.abc import Iterator

from pour_decisions.balance.estimates import Estimate
from pour_decisions.balance.lab.aims import Aims
from pour_decisions.balance.results import Alert, BatchResult, Table, shown

# The bot whose shopping stands for a sensible player's, and the one whose choices mean nothing.
REFERENCE_BOT = "greedy"
AIMLESS_BOT = "random"
# With fewer runs behind it, a figure raises an alert only if its whole interval does.
_ENOUGH = 20

_Finding = tuple[str, str | None, str]


def alerts_for(batch: BatchResult, aims: Aims) -> list[Alert]:
    found = [*_play(batch, aims)]
    if batch.bot != AIMLESS_BOT:
        found += [*_strategies(batch, aims), *_economy(batch, aims)]
    return [Alert(id=name, batch=batch.label, subject=subject, text=text) for name, subject, text in found]


def is_build_defining(key: str, objects: Table, aims: Aims) -> bool:
    rarity = objects.rows[key]["rarity"]
    return rarity == "legendary" or (rarity == "rare" and key.partition(".")[2] in aims.build_defining)


def overpowered(objects: Table, aims: Aims) -> list[str]:
    return [
        key
        for key in objects.rows
        if not is_build_defining(key, objects, aims)
        and any(
            (effect := objects.estimate(key, column)) and effect.surely_above(aims.effect_points / 100)
            for column in ("effect", "offer_effect")
        )
    ]


def dead(objects: Table, aims: Aims) -> list[str]:
    rates = ((key, objects.estimate(key, "pick_rate")) for key in objects.rows)
    return [key for key, rate in rates if rate and rate.surely_below(aims.dead_pick_percent / 100)]


def _above(estimate: Estimate | None, limit: float) -> bool:
    return bool(estimate and (estimate.value > limit if estimate.n >= _ENOUGH else estimate.surely_above(limit)))


def _below(estimate: Estimate | None, limit: float) -> bool:
    return bool(estimate and (estimate.value < limit if estimate.n >= _ENOUGH else estimate.surely_below(limit)))


def _play(batch: BatchResult, aims: Aims) -> Iterator[_Finding]:
    if batch.stake == 0 and _above(wins := batch.figure("win_rate"), aims.too_easy_percent / 100):
        yield "too_easy", None, f"The game is too easy: the bot wins {shown(wins, 'share')}."
    if _below(skill := batch.figure("skill_ratio"), aims.pointless_skill_ratio):
        yield "aim_is_pointless", None, f"Aim hardly matters: the skill ratio is {shown(skill)}."
    if _above(capped := batch.figure("capped_pours"), aims.capped_pour_percent / 100):
        yield "tick_cap", None, f"{shown(capped, 'share')} of pours are cut off at the tick cap."


def _strategies(batch: BatchResult, aims: Aims) -> Iterator[_Finding]:
    objects, archetypes = batch.tables["objects"], batch.tables["archetypes"]
    for key in overpowered(objects, aims):
        taking, offer = (shown(objects.rows[key][column], "points") for column in ("effect", "offer_effect"))
        yield (
            "overpowered",
            key,
            f"{key} is too strong. Points of win rate for taking it: {taking}; for an offer: {offer}.",
        )
    if batch.bot == REFERENCE_BOT:
        for key in dead(objects, aims):
            yield "dead_object", key, f"{key} is taken {shown(objects.rows[key]['pick_rate'], 'share')} of the time."
    for name in archetypes.rows:
        if _above(wins := archetypes.estimate(name, "wins"), aims.archetype_percent / 100):
            yield "dominant_archetype", name, f"The archetype {name} has {shown(wins, 'share')} of the wins."


def _economy(batch: BatchResult, aims: Aims) -> Iterator[_Finding]:
    if batch.bot == REFERENCE_BOT:
        purchases = batch.figure("purchases")
        if _below(purchases, aims.purchases[0]):
            yield "few_purchases", None, f"The bot buys only {shown(purchases)} things a shop."
        if _above(purchases, aims.purchases[1]):
            yield "many_purchases", None, f"The bot buys {shown(purchases)} things a shop."
        if _above(broke := batch.figure("broke_spells"), aims.dry_spell_percent / 100):
            spell = f"{aims.dry_spell_shops} shops in a row"
            yield "dry_spells", None, f"Money is too tight: {shown(broke, 'share')} of runs are priced out of {spell}."
    rerolls = batch.figure("rerolls")
    if rerolls and rerolls.n >= _ENOUGH and rerolls.value >= aims.too_many_rerolls:
        yield "reroll_spam", None, f"Rerolls are too cheap or the shelf too poor: a median of {shown(rerolls)} a shop."
    elif batch.bot == REFERENCE_BOT and (_below(rerolls, aims.rerolls[0]) or _above(rerolls, aims.rerolls[1])):
        yield "rerolls", None, f"The median shop has {shown(rerolls)} rerolls."
    if (lead := batch.figure("economy_lead")) and lead.surely_above(0):
        yield "economy_first", None, f"Economy objects beat payoffs by {shown(lead, 'points')} points of win rate."
