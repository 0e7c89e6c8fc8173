"""Decides which requests for a cue are heard, and on which of a few channels."""

from dataclasses import dataclass

from pour_decisions.audio.bank import Sound

# A note that is held against the ear grows fainter, so that a long fire is a murmur under whatever it sets off.
_TIRES_WITHIN = 0.45
_TIRING = 0.72
_FAINTEST = 0.3
# A step up is news, and need not wait out the whole gap.
_GAP_BEFORE_A_RISE = 1 / 3
_WEAKEST = 0.35


@dataclass(frozen=True)
class Strike:
    cue: str
    channel: int
    step: int
    take: int
    time: float
    freshness: float
    gain: float


class Polyphony:
    def __init__(self, channels: int) -> None:
        self._last: dict[str, Strike] = {}
        self._strikes: list[Strike | None] = [None] * channels
        self._free_at = [0.0] * channels

    def request(self, sound: Sound, step: int, strength: float, now: float) -> Strike | None:
        """None if it comes too soon after the last."""
        step = min(max(step, 0), sound.steps - 1)
        take, freshness = 0, 1.0
        if last := self._last.get(sound.name):
            if now - last.time < sound.gap * (_GAP_BEFORE_A_RISE if step > last.step else 1):
                return None
            take = (last.take + 1) % sound.takes
            if step == last.step and now - last.time < _TIRES_WITHIN:
                freshness = max(last.freshness * _TIRING, _FAINTEST)
        gain = freshness * (_WEAKEST + (1 - _WEAKEST) * min(max(strength, 0), 1))
        strike = Strike(sound.name, self._channel_for(sound, now), step, take, now, freshness, gain)
        self._last[sound.name] = self._strikes[strike.channel] = strike
        self._free_at[strike.channel] = now + sound.seconds
        return strike

    def _channel_for(self, sound: Sound, now: float) -> int:
        """A cue at its limit cuts off its own oldest. Otherwise the channel that is, or will be, free first."""
        own = [s for s in self._strikes if s and s.cue == sound.name and self._free_at[s.channel] > now]
        if len(own) >= sound.voices:
            return min(own, key=lambda strike: strike.time).channel
        return self._free_at.index(min(self._free_at))
