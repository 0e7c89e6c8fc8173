"""Ways to put a Lab game in a chosen situation."""

from dataclasses import replace

import numpy as np
from pydantic import TypeAdapter

from pour_decisions.content.chemistry import WALL
from pour_decisions.content.effects import Effect
from pour_decisions.content.lab_content import COLLECTIONS
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.content.loading import load_content
from pour_decisions.content.objects import Ware
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Collect, Pour, StartRound
from pour_decisions.lab.grid_text import Grid
from pour_decisions.lab.mode import LabMode
from pour_decisions.lab.state import OwnedCatalyst, Phase, Vial

CONTENT = load_content()
OUT_OF_REACH = Score.of(1e30)


def new_game(seed="test", content=CONTENT, holding=(), options=None, **state):
    game = LabMode(content).new_game(seed, options)
    game.state.catalysts = tuple(OwnedCatalyst(name, content.catalysts[name].price) for name in holding)
    for key, value in state.items():
        setattr(game.state, key, value)
    return game


def in_round(beaker=None, vial=None, **setup):
    """A round that no pour can win, with every vial alike if one is given."""
    if vial:
        setup["deck"] = (Vial(*vial),) * 10
    game = new_game(**setup)
    game.apply(StartRound())
    played = game.state.round
    played.target = OUT_OF_REACH
    if beaker is not None:
        played.layout = played.beaker = Grid(beaker, game.content.chemistry)
    return game


def win_round(game):
    """Wins with the next pour, whatever it scores."""
    if game.phase == Phase.PREVIEW:
        game.apply(StartRound())
    game.state.round.score = game.state.round.target
    return game.apply(Pour(0, 48))


def in_shop(money=100, **setup):
    game = new_game(**setup)
    win_round(game)
    game.apply(Collect())
    game.state.money = money
    return game


def beaker_with(*blocks):
    """Each block is (material, top, bottom, left, right), painted in order."""
    cells = np.zeros((HEIGHT, WIDTH), np.uint8)
    for material, top, bottom, left, right in blocks:
        cells[top:bottom, left:right] = CONTENT.chemistry.material_index[material]
    return cells


def cup(shell, contents, top, left=38, right=58):
    return [(shell, top, top + 12, left, right), ("air", top, top + 3, left + 2, right - 2),
            (contents, top + 3, top + 10, left + 2, right - 2)]  # fmt: skip


def count(game_or_cells, material):
    cells = game_or_cells if isinstance(game_or_cells, np.ndarray) else game_or_cells.state.round.beaker.cells
    return int((cells == CONTENT.chemistry.material_index[material]).sum())


def walls(cells):
    return (cells == WALL).tobytes()


def with_object(content, kind, thing):
    name = COLLECTIONS[kind][0]
    return replace(content, **{name: {**getattr(content, name), thing.id: thing}})


def with_catalysts(**effects_by_id):
    """Content with test catalysts, so that a rule's test does not depend on the game's tuning."""
    content = CONTENT
    for name, effects in effects_by_id.items():
        parsed = TypeAdapter(tuple[Effect, ...]).validate_python(effects)
        ware = Ware(id=name, archetype="bench", role="payoff", rarity="rare", price=9, pick_when="-", effects=parsed)
        content = with_object(content, "catalyst", ware)
    return content
