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
SIZE = (960, 540)
LAST_FRAME_MS = 1500
# A pixel that changes by less than this keeps its colour, so that the room's shimmer costs no bytes.
UNNOTICED = 14


def showiness(poured):
    counts = {entry.family: entry.count for entry in poured.record.families}
    flames = min(counts.get("blast", 0), 150) / 30 + min(counts.get("burn", 0), 300) / 100
    multiplied = any(step.kind == "xmult" for step in poured.tally.steps)
    return 3 * poured.record.depth + len(counts) + flames + 3 * multiplied


def pours_of(seed):
    """Each pour's showiness, with the actions up to and including it."""
    mode = get_mode("lab")
    run, actions = Run.start(mode, seed, {}), []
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
    run = Run.start(shell.mode, seed, {})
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
    pictures = [Image.open(path).convert("RGB").resize(SIZE, Image.Resampling.BOX) for path in paths]
    palette = shared_palette(pictures[:: len(pictures) // 12 + 1])
    shown, frames = np.asarray(pictures[0]), []
    for picture in map(np.asarray, pictures):
        noticed = np.abs(picture.astype(np.int16) - shown).max(axis=2, keepdims=True) >= UNNOTICED
        shown = np.where(noticed, picture, shown)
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
        assemble(sorted(folder.glob("*.png")), target)
    print(f"{target}: {target.stat().st_size:,} bytes; seed {seed}, action {len(actions)}: {actions[-1]}")


if __name__ == "__main__":
    main(sys.argv[1:] or ["demo"])
