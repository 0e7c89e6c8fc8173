"""What test_shrine_field.py has the engine do."""

import tempfile
from pathlib import Path

from py4godot.classes.Engine import Engine
from tests.window.inside import frames

from nodes.shrine.live import Watched
from nodes.support.cues import cue
from pour_decisions.shrine.actions import Advance, ChooseSkill, Command, StartDefence
from pour_decisions.shrine.battle.orders import Steer, Throw
from pour_decisions.storage.replays import write_replay
from pour_decisions.storage.run import Run


def _screen(shell):
    return shell.screens.base.node


def _at_rest(shell):
    yield from frames(2)
    while shell.director.animating or shell.director.sending or getattr(_screen(shell), "_behind", False):
        yield
    yield from frames(2)


def begin(shell, seed):
    shell.go("shrine")
    yield from _at_rest(shell)
    shell.begin_run(seed)


def pixel_of(shell, x, y):
    view = _screen(shell).view
    view.lens.tick(99)
    yield
    return view.lens.to_window(view.land.centre((x, y)))


def send(shell, line):
    shell.send(shell.mode.parse_action(line))
    yield from _at_rest(shell)


def recorded(shell):
    yield from _at_rest(shell)
    return [step.action for step in shell.current.recording.steps]


def status(shell):
    phase = _screen(shell).phase
    return {
        "speed": phase.speed,
        "halted": phase.halted,
        "live": phase.battle.hash(),
        "recorded": shell.game.battle.hash(),
    }


def stop_the_clock(shell):
    """So that a slow machine fights no more than a quick one."""
    Engine.instance().set_time_scale(0.0)


def let_pass(shell, seconds):
    for _ in range(seconds * 10):
        _screen(shell).tick(0.1)


def lose_focus(shell):
    cue("background")


def leave_and_continue(shell):
    Engine.instance().set_time_scale(1.0)
    shell.go("shrine")
    yield from _at_rest(shell)
    yield from shell.work(shell.player.flush)
    yield from shell.work(lambda: shell.player.reload_run(shell.mode))
    shell.start_run(shell.player.saved_run(shell.mode))


def mix_mud(shell):
    """With her last sand, on the water that the mouse threw."""
    phase = _screen(shell).phase
    assert phase.live.order(Throw("sand", 36, 35)) is None
    before = phase.battle.reactions
    while phase.battle.reactions == before and not phase.live.over:
        phase.run(0.0, 0.25)
    phase.show_gauges()
    yield from frames(2)


def fight_to_the_end(shell):
    """Returns, for each skill chosen on the way, whether the drawn battle went on as the recorded one does."""
    phase, agreed = _screen(shell).phase, []
    phase.choose_speed(4)
    Engine.instance().set_time_scale(60.0)
    while (top := shell.screens.top) is None or top.name not in ("shrine_report", "shrine_defeat"):
        if top is not None and top.name == "shrine_skills" and not shell.director.sending:
            shell.send(ChooseSkill(shell.game.state.offer[0]))
            shell.pop()
            yield
            while shell.director.sending or (phase.waiting and not shell.screens.covered):
                yield
            if shell.game.state.battle is None:
                continue
            recorded = shell.game.battle.copy()
            recorded.step(phase.battle.tick - recorded.tick)
            agreed.append(recorded.hash() == phase.battle.hash())
            if not agreed[-1]:
                break
        yield
    Engine.instance().set_time_scale(1.0)
    return agreed


def watch_a_short_replay(shell):
    run = Run.start(shell.mode, "replay")
    for action in (StartDefence(), Command(5, Steer(0, 100)), Command(40, Throw("water", 32, 44)), Advance(140)):
        run.apply(action)
    shell.go("shrine")
    yield from _at_rest(shell)
    shell.speed, hashes = 4, {}
    with tempfile.TemporaryDirectory() as folder:
        write_replay(path := Path(folder, "short.yaml"), run.recording)
        shell.watch_replay(path)
        while 140 not in hashes:
            yield
            live = getattr(getattr(shell.screens.base and _screen(shell), "phase", None), "live", None)
            if isinstance(live, Watched):
                hashes[live.battle.tick] = live.battle.hash()
    return {"hash": hashes[140], "expected": run.game.battle.hash(), "ticks_seen": len(hashes)}


def toast(shell, words):
    shell.notify(words)
    while shell.toast.panel.get_modulate().a < 1:
        yield
