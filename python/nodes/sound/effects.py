"""Plays cues."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from time import monotonic

from py4godot.classes.AudioStreamPlayer import AudioStreamPlayer
from py4godot.classes.Node import Node

from nodes.sound.buses import bus_at
from nodes.sound.clips import Clips
from nodes.sound.fader import Fader
from pour_decisions.audio.polyphony import Polyphony

CHANNELS = 16
_LOOP_LINGERS = 0.12
_LOOP_FADES_IN, _LOOP_FADES_OUT = 0.05, 0.2


@dataclass
class _Loop:
    fader: Fader
    seconds_left: float = 0.0


class Effects:
    def __init__(self, parent: Node, cues: Future[dict[str, Clips]], duck: Callable[[float], None]) -> None:
        self._parent, self._cues, self._duck = parent, cues, duck
        self._polyphony = Polyphony(CHANNELS)
        self._players = [AudioStreamPlayer.new() for _ in range(CHANNELS)]
        for player in self._players:
            parent.add_child(player)
        self._loops: dict[str, _Loop] = {}

    def play(self, cue: str, step: int, pan: float, strength: float) -> None:
        """Silent until the cues are made, and for one that has no recipe, such as a new family's."""
        if not self._cues.done() or (clips := self._cues.result().get(cue)) is None:
            return
        if clips.sound.loops:
            self._keep_looping(clips, pan)
        elif strike := self._polyphony.request(clips.sound, int(step), float(strength), monotonic()):
            player = self._players[strike.channel]
            player.set_stream(clips.streams[strike.step, strike.take])
            player.set_bus(bus_at(pan))
            player.set_volume_linear(strike.gain)
            player.play(0.0)
            self._duck(clips.sound.ducks)

    def stop(self, cue: str) -> None:
        if loop := self._loops.get(cue):
            loop.seconds_left = 0

    def tick(self, delta: float) -> None:
        for cue, loop in list(self._loops.items()):
            wanted = loop.seconds_left > 0
            loop.seconds_left -= delta
            if not loop.fader.move(float(wanted), delta / (_LOOP_FADES_IN if wanted else _LOOP_FADES_OUT)):
                self._loops.pop(cue).fader.close()

    def close(self) -> None:
        for player in self._players:
            player.stop()
        for loop in self._loops.values():
            loop.fader.close()

    def _keep_looping(self, clips: Clips, pan: float) -> None:
        sound = clips.sound
        if sound.name not in self._loops:
            # From wherever the clock is, so that no two pours start alike.
            start = monotonic() % sound.seconds
            self._loops[sound.name] = _Loop(Fader(self._parent, clips.streams[0, 0], bus_at(pan), start))
        self._loops[sound.name].seconds_left = _LOOP_LINGERS
