"""What turns up in the shop and in packs."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.objects import Pack, StockVial, Ware
from pour_decisions.content.stuff import is_stuff
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.rulebook import rules_with
from pour_decisions.lab.schedule import ante_of
from pour_decisions.lab.state import Offer, RunState, Shop, Vial

RatedT = TypeVar("RatedT", bound=Ware | StockVial)
ShelfKind = Literal["catalyst", "modifier", "mod"]


def stock_ante(content: LabContent, state: RunState) -> int:
    """A shop stocks for the round ahead."""
    return ante_of(content, state.round_index + 1)


def open_shop(content: LabContent, state: RunState) -> Shop:
    random = state.stream("packs")
    packs = list(content.packs.values())
    offers = roll_objects(content, state)
    for _ in range(min(random.between(*content.rules.shop.packs), len(packs))):
        pack = random.weighted(packs, [pack.weight for pack in packs])
        packs.remove(pack)
        offers.append(Offer("pack", pack.id))
    if upgrades := _on_sale(
        content, state, [ware for ware in content.upgrades.values() if ware.id not in state.upgrades]
    ):
        offers.append(Offer("upgrade", _by_rarity(content, state, upgrades, state.stream("upgrade")).id))
    return Shop(tuple(offers))


def roll_objects(content: LabContent, state: RunState) -> list[Offer]:
    """Never what is already held or on the shelf."""
    random, stats = state.stream("shop"), rules_with(content, state, ()).stats
    held = {"catalyst": [catalyst.id for catalyst in state.catalysts], "modifier": [], "mod": list(state.mods)}
    offers: list[Offer] = []
    for _ in range(stats.shop_objects):
        pools: dict[ShelfKind, list[Ware]] = {}
        for kind in content.rules.shop.shelf:
            wares = content.open_catalysts(state.locked) if kind == "catalyst" else content.collection(kind).values()
            pool = [ware for ware in wares if ware.id not in held[kind]]
            if (kind != "mod" or len(state.mods) < stats.mod_slots) and (pool := _on_sale(content, state, pool)):
                pools[kind] = pool
        if pools:
            kind = random.weighted(list(pools), [content.rules.shop.shelf[kind] for kind in pools])
            ware = _by_rarity(content, state, pools[kind], random)
            held[kind].append(ware.id)
            offers.append(Offer(kind, ware.id))
    return offers


def fill_pack(content: LabContent, state: RunState, pack: Pack) -> tuple[Vial, ...]:
    random, stats = state.stream("vials"), rules_with(content, state, ()).stats
    pool = [
        vial
        for vial in _on_sale(content, state, content.open_vials(state.locked))
        if vial.ante <= stock_ante(content, state) and is_stuff(content.chemistry.material(vial.id), pack.of)
    ]
    modifiers = _on_sale(content, state, list(content.modifiers.values()))
    vials = []
    for _ in range(min(stats.pack_choices, len(pool))):
        stock = _by_rarity(content, state, pool, random)
        pool.remove(stock)
        modified = modifiers and (pack.modified or random.chance(stats.modifier_chance))
        vials.append(
            Vial(stock.id, stock.amount, _by_rarity(content, state, modifiers, random).id if modified else None)
        )
    return tuple(vials)


def _rarity_weights(content: LabContent, state: RunState) -> dict[str, int]:
    """Legendaries have no weight, so they are never sold. What a rare loses or gains, a common gains or loses."""
    bands = [band for band in content.rules.shop.rarities if band.ante <= stock_ante(content, state)]
    weights: dict[str, int] = {band.id: band.weight * 100 for band in bands}
    if "rare" in weights and "common" in weights:
        scaled = weights["rare"] * rules_with(content, state, ()).stats.rare_percent // 100
        weights["common"] -= scaled - weights["rare"]
        weights["rare"] = scaled
    return {rarity: weight for rarity, weight in weights.items() if weight > 0}


def _on_sale(content: LabContent, state: RunState, pool: Sequence[RatedT]) -> list[RatedT]:
    weights = _rarity_weights(content, state)
    return [item for item in pool if item.rarity in weights]


def _by_rarity(content: LabContent, state: RunState, pool: Sequence[RatedT], random: RandomStream) -> RatedT:
    """The rarity is drawn first, so its odds do not depend on how many objects have it."""
    present = {item.rarity for item in pool}
    weights = {rarity: weight for rarity, weight in _rarity_weights(content, state).items() if rarity in present}
    rarity = random.weighted(list(weights), list(weights.values()))
    return random.choice([item for item in pool if item.rarity == rarity])
