"""Script time per frame in a defence with 2,000 enemies: `xvfb-run .venv/bin/python -m tests.window.shrine_pace`."""

import json
import os
import tempfile
from dataclasses import replace
from pathlib import Path

from tests.window.driver import Window
from tests.window.staging_shrine_field import built_up

from pour_decisions.launcher.start import prepare_project
from pour_decisions.modes import get_mode
from pour_decisions.shrine.actions import StartDefence
from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.orders import Throw

ENEMIES, SPARE = 2000, 60
FRAMES = 600
SCHOOLS = ("area", "sniper", "support")
# By then the crowd is at the walls, and every squad is shooting.
ARRIVAL_TICKS = 380


def besiege(shell):
    """The last round's mix, all at once, and so tough and harmless that the count holds."""
    mode = get_mode("shrine")
    run = built_up(mode, mode.content.rules.victory_rounds)
    # With nothing left to learn, no choice of skill stops the clock.
    state, content = run.game.state, mode.content.battle
    state.skills = tuple(skill.id for skill in content.skills.values() if skill.school in SCHOOLS)
    state.experience = content.maiden.levels[-1]
    run.apply(StartDefence())
    plan = run.game.battle.plan
    total, spawns = sum(spawn.count for spawn in plan.spawns), []
    for spawn in plan.spawns:
        count = -(-spawn.count * (ENEMIES + SPARE) // total)
        spawns.append(replace(spawn, tick=1, count=count, health_percent=10_000, attack_percent=3))
    battle = run.game.state.battle = Battle(mode.content.battle, replace(plan, spawns=tuple(spawns)))
    battle.step(ARRIVAL_TICKS)
    shell.start_run(run)


def measure(shell, speed):
    from nodes.support.meter import METER

    phase = shell.screens.base.node.phase
    phase.choose_speed(speed)
    METER.__init__()
    fewest, (x, y) = len(phase.battle.enemies), phase.game.home
    for frame in range(FRAMES):
        assert not shell.screens.covered and not phase.live.over
        if frame in (60, 120):
            phase.live.order(Throw("oil" if frame == 60 else "fire", x, y + 10))
        yield
        fewest = min(fewest, len(phase.battle.enemies))
    times = {f"cpu_ms_p{percent}": METER.cpu.percentile_ms(percent) for percent in (50, 99)}
    return {"speed": speed, "fewest_enemies": fewest, **times, "wall_ms_p99": METER.wall.percentile_ms(99)}


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["POUR_DECISIONS_HOME"] = f"{folder}/home"
        # Every frame counts as a sixtieth of a second. The uploads are real, and only the painting is skipped.
        settings = {"draw": False, "engine_flags": ("--fixed-fps", "60"), "speed": 0}
        window = Window(prepare_project(), os.environ["DISPLAY"], Path(folder), **settings)
        try:
            window.settle("title")
            for speed in (1, 4):
                window.call("shrine_pace.besiege")
                window.settle("shrine_field")
                print(json.dumps(window.call("shrine_pace.measure", speed)))
        finally:
            window.kill()


if __name__ == "__main__":
    main()
