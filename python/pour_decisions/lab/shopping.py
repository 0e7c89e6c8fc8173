"""Prices, and what buying, selling and choosing do. The actions have already checked that each is allowed."""

from dataclasses import replace

from pour_decisions.content.lab_content import LabContent
from pour_decisions.lab.events import Bought, Event, MoneyChanged
from pour_decisions.lab.moment import Moment
from pour_decisions.lab.rulebook import rules_now
from pour_decisions.lab.state import Offer, OpenPack, OwnedCatalyst, Phase, RunState, Shop
from pour_decisions.lab.stock import fill_pack, roll_objects
from pour_decisions.lab.triggers import fire


def shop_of(state: RunState) -> Shop:
    if state.shop is None:
        raise ValueError("the shop is closed")
    return state.shop


def price(content: LabContent, state: RunState, offer: Offer) -> int:
    listed: int = content.collection(offer.kind)[offer.id].price
    return max((listed * rules_now(content, state).stats.price_percent + 50) // 100, 1)


def sell_price(content: LabContent, state: RunState, slot: int) -> int:
    return max(state.catalysts[slot].paid * rules_now(content, state).stats.sell_percent // 100, 1)


def reroll_price(content: LabContent, state: RunState) -> int:
    stats = rules_now(content, state).stats
    paid_rerolls = shop_of(state).rerolls - stats.free_rerolls
    return 0 if paid_rerolls < 0 else stats.reroll_cost + paid_rerolls * stats.reroll_step


def removal_price(content: LabContent, state: RunState) -> int:
    return rules_now(content, state).stats.removal_cost


def buy(content: LabContent, state: RunState, slot: int, vial: int | None) -> list[Event]:
    shop = shop_of(state)
    offer = shop.offers[slot]
    cost = price(content, state, offer)
    # Before the purchase joins the build, so that nothing is triggered by buying itself.
    events = _settle_up(content, state, -cost, "buy")
    state.shop = replace(shop, offers=(*shop.offers[:slot], replace(offer, sold=True), *shop.offers[slot + 1 :]))
    match offer.kind:
        case "catalyst":
            state.catalysts += (OwnedCatalyst(offer.id, cost),)
        case "upgrade":
            state.upgrades += (offer.id,)
        case "mod":
            state.mods += (offer.id,)
        case "modifier" if vial is not None:
            state.deck = (*state.deck[:vial], replace(state.deck[vial], modifier=offer.id), *state.deck[vial + 1 :])
        case "pack":
            state.pack = OpenPack(vials=fill_pack(content, state, content.packs[offer.id]))
            state.phase = Phase.PACK
    return [Bought(offer), *events]


def sell(content: LabContent, state: RunState, slot: int) -> list[Event]:
    amount = sell_price(content, state, slot)
    state.catalysts = state.catalysts[:slot] + state.catalysts[slot + 1 :]
    return _settle_up(content, state, amount, "sell")


def reroll(content: LabContent, state: RunState) -> list[Event]:
    shop, cost = shop_of(state), reroll_price(content, state)
    staying = (offer for offer in shop.offers if offer.kind in ("pack", "upgrade"))
    state.shop = replace(shop, offers=(*roll_objects(content, state), *staying), rerolls=shop.rerolls + 1)
    return _settle_up(content, state, -cost, "reroll")


def remove_vial(content: LabContent, state: RunState, place: int) -> list[Event]:
    shop = shop_of(state)
    state.shop = replace(shop, removals=shop.removals + 1)
    state.deck = state.deck[:place] + state.deck[place + 1 :]
    return _settle_up(content, state, -removal_price(content, state), "remove")


def close_pack(content: LabContent, state: RunState, choice: int | None) -> list[Event]:
    """Takes one thing from the open pack, or with no choice, nothing."""
    pack = state.pack or OpenPack()
    state.pack = None
    state.phase = Phase.SHOP
    if choice is None:
        return list(fire("skip", Moment(rules_now(content, state), state), state).events)
    if pack.vials:
        state.deck += (pack.vials[choice],)
    else:
        prize = content.catalysts[pack.catalysts[choice]]
        state.catalysts += (OwnedCatalyst(prize.id, prize.price),)
    return []


def _settle_up(content: LabContent, state: RunState, amount: int, trigger: str) -> list[Event]:
    state.money += amount
    return [MoneyChanged(amount), *fire(trigger, Moment(rules_now(content, state), state), state).events]
