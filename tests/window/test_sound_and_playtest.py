"""The real mix, recorded; and a playtest from the last pour to the log."""

import subprocess
import sys
import time

import numpy as np
import pytest
from tests.window.saved_runs import write_save

from pour_decisions.audio import loudness
from pour_decisions.audio.bank import Bank, cache_folder
from pour_decisions.audio.signals import RATE, times
from pour_decisions.audio.wav import read_wav, write_wav
from pour_decisions.core.paths import default_data_dir
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import StartRound
from pour_decisions.telemetry.log import find_logs, logs_folder, read_log

pytestmark = pytest.mark.engine

LIMITER_DB = -1
BLAST = "reaction.blast"
WORDS = "[b]{x}%s"


def test_a_bots_game_is_never_silent_and_never_clips(engine, tmp_path):
    wav = tmp_path / "録音 1.wav"
    flags = ["--bot", "random", "--seed", "sound", "--rounds", "1", "--speed", "4", "--headless", "--audio", wav]
    done = subprocess.run([sys.executable, "-m", "pour_decisions", "play", *flags], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    samples, rate = read_wav(wav)
    heard = samples[:, abs(samples[0]).nonzero()[0][0] :]
    seconds = loudness.by_second(heard, rate)
    assert len(seconds) >= 2
    assert min(seconds[1:]) > -50
    assert loudness.peak(samples) < LIMITER_DB + 0.1


def test_the_mix_and_then_a_playtest(open_window, tmp_path):
    write_save(about_to_lose)
    window = open_window(draw=False, playtest=True, speed=0, audio=str(tmp_path / "all.wav"))
    window.settle("title")
    ears = Ears(window, tmp_path / "part.wav")
    check_that_each_volume_mutes(ears)
    check_that_music_loops_without_a_seam(ears, tmp_path / "tone.wav")
    check_levels_panning_and_the_limiter(ears)
    check_that_a_playtest_asks_before_it_tells_and_logs_the_answers(window)


class Ears:
    def __init__(self, window, path):
        self.window, self.path = window, path

    def listen(self, master, music, effects, cues=(), pan=0.0):
        volumes = {"master_volume": master, "music_volume": music, "effects_volume": effects}
        self.window.call("listening.start", volumes, list(cues), pan)
        return self.heard()

    def heard(self):
        self.window.call("listening.finish", str(self.path))
        return read_wav(self.path)


def check_that_each_volume_mutes(ears):
    assert loudness.loudest_moment(*ears.listen(100, 100, 0)) > -45
    assert not ears.listen(100, 0, 0, [BLAST])[0].any()
    assert not ears.listen(0, 100, 100, [BLAST])[0].any()


def check_that_music_loops_without_a_seam(ears, path):
    """A fifth of a second of a pure tone: a gap or a jump where it repeats would be a sharp bend in the wave."""
    write_wav(path, np.tile(0.05 * np.cos(2 * np.pi * 200 * times(RATE // 5)), (2, 1)))
    ears.window.call("listening.loop_instead_of_the_music", str(path))
    (left, _), rate = ears.heard()
    tone = left[left.nonzero()[0][0] :][rate // 10 : rate * 7 // 10]
    assert np.sqrt(2) * tone.std() == pytest.approx(0.1, rel=0.1)
    assert abs(np.diff(tone, 2)).max() < 0.002


def check_levels_panning_and_the_limiter(ears):
    full, half = (loudness.loudest_moment(*ears.listen(level, 0, 100, [BLAST])) for level in (100, 50))
    assert full - half == pytest.approx(9, abs=1.5)
    (left, right), _ = ears.listen(100, 0, 100, [BLAST], pan=-1.0)
    assert loudness.peak(left) > loudness.peak(right) + 2
    everything = Bank(default_data_dir(), cache_folder()).cues().sounds
    assert loudness.peak(ears.listen(100, 100, 100, everything)[0]) == pytest.approx(LIMITER_DB, abs=0.3)


def about_to_lose(game):
    game.apply(StartRound())
    played = game.state.current_round
    played.pours_left, played.target = 1, Score.of(10**9)


def lose(window):
    window.settle("title")
    window.click("Continue")
    window.settle("round")
    window.keys("1", "space")
    return window.until(lambda view: view.screen in ("questions", "defeat"))


def check_that_a_playtest_asks_before_it_tells_and_logs_the_answers(window):
    view = lose(window)
    assert view.screen == "questions"
    assert not [control.path for control in view.controls if "DefeatScreen" in control.path]
    time.sleep(0.8)
    window.click("Outgrown")
    window.pad("right", "a")
    chosen = window.look().focus.path
    window.click("BestMoment")
    window.xdotool("type", "--delay", 30, WORDS)
    window.keys("Escape", "Down", "Up", "Return", "Down", "Return", "Return")
    window.until(lambda view: view.focus and view.focus.path.endswith("/Done"))
    window.pad("a")
    window.settle("defeat")
    assert window.close() == 0
    (sitting,) = map(read_log, find_logs([logs_folder()]))
    assert [line.event for line in sitting.lines] == ["run_start", "pour", "round_end", "run_end", "answers"]
    answers = sitting.lines[-1]
    assert not chosen.endswith("/Outgrown")
    assert chosen.lower().endswith(answers.stated_cause.replace("_", ""))
    assert (answers.how_lost, answers.best_moment, answers.unclear) == ("", WORDS, "")
