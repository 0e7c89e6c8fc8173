"""Why a run was lost: the first cause that holds, and what to try next."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pour_decisions.content.text import text
from pour_decisions.shrine.battle.kernel.units import MAX_SQUADS
from pour_decisions.shrine.content import GATE, WALL
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.state import Report


@dataclass(frozen=True)
class Verdict:
    id: str
    cause: str
    advice: str


def verdict(game: ShrineGame) -> Verdict:
    return next(_causes(game))


def _causes(game: ShrineGame) -> Iterator[Verdict]:
    state, content = game.state, game.content
    if game.gave_up:
        yield Verdict("gave_up", text("You gave up"), text("The points that you had earned are yours."))
    last = state.last or Report()
    culprits = Counter(last.shrine_damage).most_common(1)
    worst = content.battle.enemies[culprits[0][0]] if culprits else None
    if not any(building.kind in (WALL, GATE) for building in (*state.buildings, *state.ruins)):
        advice = text("Drag a ring of wall around it. Enemies must then break in while your troops strike.")
        yield Verdict("unwalled", text("The shrine had no walls"), advice)
    if len(state.squads) < MAX_SQUADS and game.spirit >= min(content.rules.army.squad_costs.values()):
        advice = text("There was enough for another squad. Spirit grows with the town, so hire every round.")
        yield Verdict("idle_spirit", text("Spirit lay unused"), advice)
    if worst and worst.boss:
        advice = text("Meet him far from the shrine with matchlocks, and save your gunpowder for him.")
        yield Verdict("boss", text("The boss broke through"), advice)
    if worst and worst.gait == "flies":
        advice = text("Only shots reach what flies. Keep bows in a tower near the shrine.")
        yield Verdict("flyers", text("They flew over your walls"), advice)
    if worst and worst.range > 2:
        advice = text("Build your walls farther out, or meet the archers with the maiden.")
        yield Verdict("archers", text("They shot the shrine from afar"), advice)
    if not last.buildings_lost:
        advice = text("No wall fell, so the way was open. Close the ring, and rebuild ruins with the repair tool.")
        yield Verdict("gap", text("They walked in through a gap"), advice)
    if 2 * state.labour >= game.labour_cap:
        advice = text("Labour refills every round, whatever is left. Spend it on towers, moats and a second wall.")
        yield Verdict("idle_labour", text("Labour went to waste"), advice)
    if not last.reactions:
        advice = text("Sand on water makes mud, and fire runs along oil. Throw vials where the crowd is thickest.")
        yield Verdict("no_reactions", text("The ground never fought for you"), advice)
    advice = text("Move squads to where most come from, weaken that side, or buy upgrades.")
    yield Verdict("overrun", text("Your walls were overrun"), advice)
