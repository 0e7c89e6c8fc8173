"""Films docs/images/chain.gif in the real window: the showiest pour that `greedy` makes with the given seeds.

Run it as `xvfb-run -s "-screen 0 1280x720x24" .venv/bin/python -m tests.window.readme_gif SEED...`.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image
from tests.window.driver import Window

from nodes.support.palette import GOOD
from pour_decisions.content.chemistry import AIR
from pour_decisions.core.game import ask_bot, is_finished
from pour_decisions.core.paths import project_root
from pour_decisions.gif.animation import shared_palette
from pour_decisions.lab.events import Poured
from pour_decisions.launcher.start import prepare_project
from pour_decisions.modes import get_mode
from pour_decisions.sand.warmup import warm_up
from pour_decisions.storage.run import Run

FRAMES_A_SECOND = 20
ROUNDS = 15
OPTIONS = {"beaker": "mortar"}
SIZE = (848, 477)
LAST_FRAME_MS = 1500
# A pixel that changes by less than this keeps its colour until it comes to rest, so that shimmer costs no bytes.
UNNOTICED = 18
# The panels and the room are wide and flat, so a near miss of their colours would show.
EXACT_COLOURS = 56
# The film starts once the vial is over the beaker, and ends before the screen fades.
KEPT = slice(6, -4)


def showiness(poured):
    """A deep chain that wrecks much of the beaker, and passes the trial by itself."""
    run = poured.again()
    run.run()
    wrecked = int(((poured.plan.cells != AIR) & (poured.plan.cells != run.cells)).sum())
    passes = poured.tally.score >= poured.plan.moment.state.current_round.target
    multiplied = any(step.kind == "xmult" for step in poured.tally.steps)
    return 2 * poured.record.depth + len(poured.record.families) + wrecked / 50 + 4 * passes + 3 * multiplied


def pours_of(seed):
    """Each pour's showiness, with the actions up to and including it."""
    mode = get_mode("lab")
    run, actions = Run.start(mode, seed, OPTIONS), []
    bot = mode.new_bot("greedy", seed)
    while not is_finished(run.game, ROUNDS):
        action = ask_bot(bot, run.game)
        actions.append(str(action))
        yield from (
            (showiness(event), seed, actions.copy()) for event in run.apply(action) if isinstance(event, Poured)
        )


def film(shell, seed, actions, folder):
    """Runs in the engine, which gives it a frame for each `yield`."""
    *earlier, pour = map(shell.mode.parse_action, actions)
    run = Run.start(shell.mode, seed, OPTIONS)
    for action in earlier:
        run.apply(action)
    shell.start_run(run)
    while shell.busy:
        yield
    screen, number = shell.screens.base, 0

    def aim_and_pour():
        yield from screen.script("rehearse", pour)
        yield from shell.director.perform(pour)

    shell.run(aim_and_pour())
    while shell.busy and shell.screens.base is screen and screen.node.get_modulate().a == 1:
        yield
        number += 1
        shell.window.get_texture().get_image().save_png(f"{folder}/{number:04}.png")


def assemble(paths, target):
    half = len(paths) // 2
    paths = paths[:half] + paths[half::2]  # the tally at double speed
    pictures = [Image.open(path).convert("RGB").resize(SIZE, Image.Resampling.HAMMING) for path in paths]
    commonest = sorted(pictures[0].point(lambda level: level & ~3).getcolors(1 << 18), reverse=True)[:EXACT_COLOURS]
    inks = [GOOD, *(f"rgb{colour}" for _, colour in commonest)]
    palette = shared_palette(pictures[:: -(len(pictures) // 12)], inks)
    shown = before = np.asarray(pictures[0])
    frames, rested = [], 0
    for picture in map(np.asarray, pictures):
        noticed = np.abs(picture.astype(np.int16) - shown).max(axis=2, keepdims=True) >= UNNOTICED
        rested = (rested + 1) * (picture == before).all(axis=2, keepdims=True)
        shown, before = np.where(noticed | (rested >= 4), picture, shown), picture
        frames.append(Image.fromarray(shown).quantize(palette=palette, dither=Image.Dither.NONE))
    durations = [1000 // FRAMES_A_SECOND] * (len(frames) - 1) + [LAST_FRAME_MS]
    frames[0].save(target, save_all=True, append_images=frames[1:], duration=durations, loop=0)


def main(seeds):
    _, seed, actions = max(pour for seed in seeds for pour in pours_of(seed))
    warm_up()
    target = project_root() / "docs/images/chain.gif"
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["POUR_DECISIONS_HOME"] = str(folder / "home")
        flags = ("--fixed-fps", str(FRAMES_A_SECOND))
        window = Window(prepare_project(), os.environ["DISPLAY"], folder, engine_flags=flags, lang="en")
        try:
            window.settle()
            window.call("readme_gif.film", seed, actions, name)
        finally:
            window.kill()
        assemble(sorted(folder.glob("*.png"))[KEPT], target)
    print(f"{target}: {target.stat().st_size:,} bytes; seed {seed}, action {len(actions)}: {actions[-1]}")


if __name__ == "__main__":
    main(sys.argv[1:] or ["demo"])
