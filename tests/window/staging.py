"""Brings up any registered screen in the engine, over as crowded a run as there can be."""

from importlib import import_module
from pathlib import Path

from py4godot.classes.Engine import Engine
from tests.window.inside import frames
from tests.window.saved_runs import crowd, crowded_pack, crowded_victory, win_round

from nodes.main.registry import all_routes
from nodes.support.routing import Kind
from pour_decisions.lab.actions import Pour, StartRound
from pour_decisions.lab.state import Phase
from pour_decisions.modes import get_mode
from pour_decisions.storage.run import Run

# No letters, which would pass for text that missed the catalogue.
SEED = "1234567890" * 2
A_BOSS_ROUND = 11


def _preview(game):
    crowd(game, A_BOSS_ROUND)


def _round(game):
    _preview(game)
    game.apply(StartRound())
    played = game.state.current_round
    played.target, played.pours_left = played.target * played.target * played.target, 3
    game.apply(Pour(0, game.columns[len(game.columns) // 2]))


def _cash_out(game):
    crowd(game, A_BOSS_ROUND - 1)
    win_round(game)


def _pack(game):
    game.state.won = True
    crowded_pack(game)


def _shop(game):
    _pack(game)
    game.state.pack, game.state.phase = None, Phase.SHOP


def _defeat(game):
    _round(game)
    while not game.over:
        game.apply(Pour(0, game.columns[0]))


_ARRANGEMENTS = {
    "preview": _preview,
    "round": _round,
    "cash_out": _cash_out,
    "shop": _shop,
    "pack": _pack,
    "victory": crowded_victory,
    "defeat": _defeat,
}


def _other_modes_arrangements():
    modules = (import_module(f"tests.window.{path.stem}") for path in Path(__file__).parent.glob("staging_*.py"))
    return {name: arrange for module in modules for name, arrange in getattr(module, "ARRANGEMENTS", {}).items()}


def names(shell):
    """Each overlay comes right after the screen that it lies over."""
    routes = sorted(all_routes().values(), key=lambda route: route.kind.value)
    return [
        route.name
        for base in routes
        if base.kind is not Kind.OVERLAY
        for route in (base, *(over for over in routes if over.kind is Kind.OVERLAY and over.over == base.name))
    ]


def stage(shell, name):
    route = all_routes()[name]
    shell.screens.pop_all()
    # A change of language has the screen made again, starting with the next frame.
    yield
    while shell.screens.changing:
        yield
    if route.kind is Kind.OVERLAY:
        if shell.screens.base.name != route.over:
            yield from stage(shell, route.over)
        shell.push(name)
    elif route.kind is Kind.MENU:
        shell.go(name)
    elif route.mode != "lab":
        shell.start_run(_other_modes_arrangements()[name](get_mode(route.mode)))
    else:
        run = Run.start(get_mode("lab"), SEED, {"stake": "3"})
        _ARRANGEMENTS[name](run.game)
        shell.start_run(run)
    yield from come_to_rest(shell)
    assert shell.screens.top.name == name


def come_to_rest(shell):
    director = shell.director
    Engine.instance().set_time_scale(50.0)
    yield
    while director.overlay_timeline.running if shell.screens.covered else director.animating:
        yield
    yield from frames(6)
    Engine.instance().set_time_scale(1.0)


def registered(shell):
    return list(all_routes())
