"""Shrine runs at their fullest, for the menus' tests and pictures. They need no engine, and fight no defence."""

from dataclasses import replace

from pour_decisions.shrine.actions import ClaimVictory, Surrender
from pour_decisions.shrine.build_actions import HireEscort, HireSquad, SetFallBack, Weaken, Work
from pour_decisions.shrine.geometry import outline
from pour_decisions.shrine.levels import make_offer
from pour_decisions.shrine.state import Report
from pour_decisions.storage.run import Run

# No letters, which would pass for text that missed the catalogue.
SEED = "1234567890" * 2


def crowd(game, round_number, offering=False):
    """Walls, a full army, the skills of the three largest schools, and a report with something of everything."""
    content, battle = game.content, game.content.battle
    state = game.state
    state.round, state.labour = max(round_number, content.rules.victory_rounds), 5000
    state.town = (replace(state.town[0], houses=200),)
    x, y = game.home
    game.apply(Work("wall", tuple(outline((x - 5, y - 5), (x + 5, y + 5)))))
    game.apply(Work("tower", ((x + 3, y), (x - 4, y))))
    troops = list(battle.troops)
    for hire in (HireSquad, HireEscort):
        count = 0
        while not game.refusal(action := hire(troops[count % len(troops)])):
            game.apply(action)
            count += 1
    game.apply(SetFallBack(1, False, 100))
    game.apply(Weaken("north", 2))
    state = game.state
    state.round, state.labour, state.undo = round_number, 12, ()
    schools = {}
    for skill in battle.skills.values():
        schools.setdefault(skill.school, []).append(skill.id)
    skills = [skill for held in sorted(schools.values(), key=len, reverse=True)[:3] for skill in held]
    state.skills = tuple(skills[: len(battle.maiden.levels) - 3 * offering])
    state.experience = battle.maiden.levels[-1]
    make_offer(content, state)
    state.last = state.totals = Report(
        enemies=12345,
        kills=dict.fromkeys(battle.enemies, 1234),
        reactions={reaction.id: 123 for reaction in battle.chemistry.reactions},
        buildings_lost={"wall": 123, "gate": 12, "tower": 12},
        shrine_damage={"skeleton": 1000, "imp": 500},
        shrine_damage_from={"south": 1000, "west": 500},
        points=12345,
    )


def fell(game):
    """Ends the run as if the shrine had been razed."""
    state = game.state
    razed = replace(state.shrine, damage=game.full_health("shrine"))
    state.buildings = tuple(razed if building == state.shrine else building for building in state.buildings)
    game.apply(Surrender())


def crowded_run(mode, round_number, offering=False):
    run = Run.start(mode, SEED)
    crowd(run.game, round_number, offering)
    return run


def _victory(mode):
    run = crowded_run(mode, mode.content.rules.victory_rounds + 1)
    run.game.apply(ClaimVictory())
    return run


def _defeat(mode):
    run = crowded_run(mode, mode.content.rules.victory_rounds)
    fell(run.game)
    return run


ARRANGEMENTS = {"shrine_victory": _victory, "shrine_defeat": _defeat}
