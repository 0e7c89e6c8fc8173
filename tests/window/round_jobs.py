"""Jobs for `Window.call` on the round screen. They run inside the engine, and each `yield` lets a frame pass."""

from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.Engine import Engine

from nodes.lab.archivist import Archivist
from nodes.sandbox.gifs import save_pour_gif
from nodes.sound import cues
from nodes.support.engine import child, children, descendants, xy
from nodes.support.meter import METER
from pour_decisions.lab.actions import Pour, parse_action


def measure(script):
    Engine.instance().set_max_fps(60)
    yield
    METER.__init__()
    yield from script
    clocks = {"wall": METER.wall, "cpu": METER.cpu}
    times = {f"{name}_p{rank}": clock.percentile_ms(rank) for name, clock in clocks.items() for rank in (50, 99, 100)}
    return {"frames": len(METER.wall), **times}


def until_idle(shell):
    while shell.busy:
        yield


def time_aiming(shell, slot):
    """A new aim every frame, each with its arc, forecast and preview."""
    screen = shell.screens.base.node

    def sweep():
        screen._intent.pick(slot)
        for angle in (0, 20, -20, 40):
            for column in shell.game.columns:
                screen._intent.aiming.point(column, angle)
                yield

    return (yield from measure(sweep()))


def time_pour(shell, action, with_gif):
    """From the click to the next hand, or to the next screen."""

    def pour():
        assert shell.act(parse_action(action))
        while with_gif and shell.observer(Archivist).latest is None:
            yield
        if with_gif:
            save_pour_gif(shell, shell.observer(Archivist).latest)
        yield from until_idle(shell)

    return (yield from measure(pour()))


class Ear:
    def __init__(self):
        self.heard = set()

    def play(self, cue, step, pan, strength):
        self.heard.add(cue)

    def stop(self, cue):
        pass


def watch_pour(shell, slot, column):
    """What a pour showed and sounded, at any moment."""
    screen, ear = shell.screens.base.node, Ear()
    emitters, shaken = list(descendants(screen, CPUParticles2D)), child(screen.stage, "Shaken", Control)
    popups, stars = (children(child(screen.stage, name, Control), Control) for name in ("Popups", "Stars"))
    seen = {"shook": False, "sparked": False}
    # An earlier pour's sparks may outlast it.
    for emitter in emitters:
        emitter.set_emitting(False)
    cues.send_to(ear)
    assert shell.act(Pour(slot, column))
    while shell.busy:
        seen["shook"] |= xy(shaken.get_position()) != (0, 0)
        seen["sparked"] |= any(emitter.is_emitting() for emitter in emitters)
        yield
    seen["popups"], seen["discoveries"] = (sum(each.is_visible() for each in kind) for kind in (popups, stars))
    return {**seen, "sounds": sorted(ear.heard)}
