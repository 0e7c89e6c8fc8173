"""The engine's side of the mix: the buses of `default_bus_layout.tres`, and a recording of what leaves them."""

import time

from py4godot.classes.AudioEffectRecord import AudioEffectRecord
from py4godot.classes.AudioServer import AudioServer

from nodes.support.engine import counted
from nodes.support.settings import SETTINGS

MUSIC, EFFECTS = "Music", "Effects"
_MASTER = 0
_OFF_CENTRE = 0.25
# Loudness, as it is heard, then follows the slider about evenly.
_SLIDER_CURVE = 1.5
_MIXES_TO_DRAIN = 3
_DRAIN_SECONDS = 2.0


def has_device() -> bool:
    return AudioServer.instance().get_driver_name() != "Dummy"


def bus_at(pan: float) -> str:
    return "Left" if pan < -_OFF_CENTRE else "Right" if pan > _OFF_CENTRE else EFFECTS


def apply_volumes() -> None:
    """The master volume goes into both buses, so that the limiter comes last and a recording is what was heard."""
    server, settings = AudioServer.instance(), SETTINGS.now
    for bus, percent in ((MUSIC, settings.music_volume), (EFFECTS, settings.effects_volume)):
        index, level = server.get_bus_index(bus), percent / 100 * settings.master_volume / 100
        server.set_bus_mute(index, level == 0)
        server.set_bus_volume_linear(index, max(level, 1e-4) ** _SLIDER_CURVE)


def drain() -> None:
    """Waits for the audio thread to let go of stopped sounds, which the engine would otherwise report as leaks."""
    server, deadline = AudioServer.instance(), time.monotonic() + _DRAIN_SECONDS
    for _ in range(_MIXES_TO_DRAIN):
        since = time.monotonic()
        while time.monotonic() - server.get_time_since_last_mix() <= since and time.monotonic() < deadline:
            time.sleep(0.004)


class Tape:
    def __init__(self, path: str) -> None:
        self._path = path
        self._effect = counted(AudioEffectRecord)
        AudioServer.instance().add_bus_effect(_MASTER, self._effect)
        self._effect.set_recording_active(True)

    def save(self) -> None:
        from pour_decisions.audio.wav import write_frames

        self._effect.set_recording_active(False)
        recording = self._effect.get_recording()
        assert recording is not None
        frames = recording.get_data()
        write_frames(self._path, frames.get_memory_view()[: frames.size()], 2, recording.get_mix_rate())
