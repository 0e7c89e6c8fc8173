"""What a spell, and any card, is worth to a bot."""

from pour_decisions.circuit import effects
from pour_decisions.circuit.bots.appraisal import CARD, Appraisal
from pour_decisions.circuit.content.cards import Effect, Spell
from pour_decisions.circuit.table import Table


def best_cast(appraisal: Appraisal, spell: Spell) -> tuple[float, int | None]:
    """The gain after its cost, and the target that gives it."""
    casts = ((_gain(appraisal, spell, target), target) for target in appraisal.game.targets(spell.id))
    return max(casts, key=lambda cast: cast[0], default=(-spell.cost, None))


def keeping_worth(appraisal: Appraisal, card: str) -> float:
    """Each further card of a kind is worth less."""
    content, hand = appraisal.content, appraisal.player.hand
    alike = max(sum(content.cards[other].kind == content.cards[card].kind for other in hand), 1)
    if spell := content.spells.get(card):
        return max(best_cast(appraisal, spell)[0], 0) + (CARD + spell.cost / 4) / max(hand.count(card), 1) / alike
    body = content.creatures[card].hp + content.creatures[card].strike if card in content.creatures else 0
    return (2 * CARD + (body or content.cards[card].cost)) / alike


def _gain(appraisal: Appraisal, spell: Spell, target: int | None) -> float:
    gain: float = -spell.cost
    tangible = []
    for effect in spell.effects:
        if (worth := _intangible_worth(appraisal, effect, target or 0)) is None:
            tangible.append(effect)
        else:
            gain += worth
    if tangible:
        table = Table(appraisal.content, appraisal.state.copy())
        effects.perform(table, tangible, target)
        gain += appraisal.gain(table.state)
    return gain


def _intangible_worth(appraisal: Appraisal, effect: Effect, target: int) -> float | None:
    """None for an effect on magic, stones or land, which the position itself will show."""
    state, seat, player = appraisal.state, appraisal.seat, appraisal.player
    rivals = len(state.players) - 1
    match effect.do:
        case "draw":
            return 1.5 * CARD * min(effect.value, appraisal.content.rules.hand_limit + 2 - len(player.hand))
        case "discard":
            return 1.5 * CARD * min(effect.value, len(state.players[target].hand)) / rivals
        case "set_die":
            return appraisal.move_worth(seat, target) - appraisal.roll_worth(seat)
        case "dice":
            sides = appraisal.content.rules.die_sides
            return appraisal.roll_worth(seat, effect.value * (sides + 1) // 2) - appraisal.roll_worth(seat)
        case "slow":
            return (appraisal.roll_worth(target) - appraisal.move_worth(target, effect.value)) / rivals
        case "free_toll":
            tolls = [appraisal.game.toll(tile) for tile, land in state.lands.items() if land.owner not in (None, seat)]
            return 0 if player.free_toll or not tolls else sum(tolls) / len(tolls)
    return None
