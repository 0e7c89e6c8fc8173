"""Runs inside the engine, for test_sound_and_playtest.py: cuts stretches from the tape of `--audio`."""

from py4godot.classes.AudioServer import AudioServer

from nodes.sound import buses
from nodes.sound.cues import play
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


def finish(shell, path):
    buses.drain()
    recorder().set_recording_active(False)
    recorder().get_recording().save_to_wav(path)
