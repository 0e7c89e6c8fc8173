"""How a screen makes a sound: `play("buy")`. The names are those of `data/sound/cues.yaml`."""

from typing import Protocol


class Output(Protocol):
    def play(self, cue: str, step: int, pan: float, strength: float) -> None: ...

    def stop(self, cue: str) -> None: ...


class _Nowhere:
    def play(self, cue: str, step: int, pan: float, strength: float) -> None:
        pass

    def stop(self, cue: str) -> None:
        pass


_output: Output = _Nowhere()


def play(cue: str, step: int = 0, *, pan: float = 0.0, strength: float = 1.0) -> None:
    """`step` climbs the scale, `pan` runs from -1 (left) to 1, and `strength` from 0 to 1."""
    _output.play(cue, step, pan, strength)


def stop(cue: str) -> None:
    """Fades out a cue that lasts, such as a stream."""
    _output.stop(cue)


def send_to(output: Output | None) -> None:
    global _output
    _output = output or _Nowhere()
