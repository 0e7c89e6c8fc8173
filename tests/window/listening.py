"""Runs inside the engine, for test_sound_and_playtest.py: cuts stretches from the tape of `--audio`."""

from py4godot.classes.AudioServer import AudioServer

from nodes.sound import buses
from nodes.sound.cues import play
from nodes.sound.reel import Reel
from nodes.sound.soundtrack import Soundtrack
from nodes.support.settings import SETTINGS


def recorder():
    server = AudioServer.instance()
    return server.get_bus_effect(0, server.get_bus_effect_count(0) - 1)


def start(shell, volumes, cues, pan):
    recorder().set_recording_active(False)
    SETTINGS.change(**volumes)
    buses.drain()
    recorder().set_recording_active(True)
    for cue in cues:
        play(cue, pan=pan)


def loop_instead_of_the_music(shell, path):
    shell.observer(Soundtrack)._music.close()
    start(shell, {"master_volume": 100, "music_volume": 100, "effects_volume": 0}, (), 0.0)
    reel = Reel(shell, path, 0.0)
    reel.fader.move(1.0, 1.0)
    for _ in range(5):
        reel.feed()
        buses.drain()
    reel.close()


def finish(shell, path):
    for _ in range(3):
        buses.drain()
    recorder().set_recording_active(False)
    recorder().get_recording().save_to_wav(path)
