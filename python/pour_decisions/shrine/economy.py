"""Labour, spirit, prices, and what is still locked."""

from pour_decisions.content.text import text
from pour_decisions.shrine.content import LOWER, RAISE, SHRINE, TRAP, ShrineContent
from pour_decisions.shrine.models import Boon, Resource
from pour_decisions.shrine.state import ShrineState


def boon(content: ShrineContent, state: ShrineState, name: Boon) -> int:
    """What the permanent upgrades add."""
    owned = ((content.upgrades[upgrade], level) for upgrade, level in state.upgrades.items())
    return sum(upgrade.amount * level for upgrade, level in owned if upgrade.boon == name)


def residents(content: ShrineContent, state: ShrineState) -> int:
    return sum(district.houses for district in state.town) * content.rules.town.residents_per_house


def labour_cap(content: ShrineContent, state: ShrineState) -> int:
    return _cap(content.rules.labour, residents(content, state)) + boon(content, state, "labour")


def spirit_cap(content: ShrineContent, state: ShrineState) -> int:
    return _cap(content.rules.spirit, residents(content, state)) + boon(content, state, "spirit")


def free_spirit(content: ShrineContent, state: ShrineState) -> int:
    """Troops hold spirit and do not use it up. An edited save may hold more than the cap."""
    army = content.rules.army
    squads = sum(army.squad_costs[squad.troop] for squad in state.squads)
    return spirit_cap(content, state) - squads - sum(army.escort_costs[troop] for troop in state.escorts)


def price(content: ShrineContent, state: ShrineState, tool: str) -> int:
    """For one building or one step of height. Demolishing is free, and a repair's price depends on the damage."""
    works = content.rules.works
    if tool in content.buildings:
        cost, perk = content.buildings[tool].cost, "building_discount_percent"
    elif tool in (RAISE, LOWER):
        cost, perk = works.raise_cost if tool == RAISE else works.lower_cost, "earthwork_discount_percent"
    else:
        return 0
    return cost - cost * min(content.battle.perk(state.skills, perk), 100) // 100


def full_health(content: ShrineContent, state: ShrineState, kind: str) -> int:
    added = boon(content, state, "shrine_health" if kind == SHRINE else "building_health")
    return content.buildings[kind].health * (100 + added) // 100


def lock(content: ShrineContent, state: ShrineState, kind: str, name: str) -> str | None:
    """Why a tool, troop or vial cannot be used yet, in the player's language."""
    if state.round < (opens := content.unlock_round(kind, name)):
        return text("Unlocks in round {round}", round=opens)
    if (kind, name) == ("tool", TRAP) and not content.battle.perk(state.skills, "traps"):
        return text("Traps need a builder's skill")
    return None


def _cap(resource: Resource, people: int) -> int:
    return resource.base + people * resource.per_ten_residents // 10
