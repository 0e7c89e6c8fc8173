import pytest

from pour_decisions.audio.bank import Sound
from pour_decisions.audio.polyphony import Polyphony

BURN = Sound("burn", steps=4, takes=2, gap=0.12, voices=2, seconds=1)


def test_a_cue_asked_for_every_frame_is_thinned_and_grows_faint():
    polyphony = Polyphony(8)
    heard = [strike for frame in range(100) if (strike := polyphony.request(BURN, 0, 1, frame / 100 * 1.25))]
    assert len(heard) == 10
    assert len({strike.channel for strike in heard}) == BURN.voices
    assert [strike.take for strike in heard[:3]] == [0, 1, 0]
    assert heard[0].gain == 1 > heard[1].gain > heard[-1].gain > 0
    assert polyphony.request(BURN, 0, 1, 5).gain == 1


def test_a_deeper_link_comes_through_early_and_at_full_strength():
    polyphony = Polyphony(8)
    polyphony.request(BURN, 0, 1, 0)
    assert polyphony.request(BURN, 1, 1, 0) is None
    assert polyphony.request(BURN, 0, 1, 0.05) is None
    assert polyphony.request(BURN, 1, 1, 0.05).gain == 1


@pytest.mark.parametrize(("step", "strength", "heard"), [(-3, -1, (0, 0.35)), (99, 1e9, (3, 1))])
def test_steps_and_strengths_are_kept_in_range(step, strength, heard):
    strike = Polyphony(1).request(BURN, step, strength, 0)
    assert (strike.step, strike.gain) == heard


def test_when_every_channel_is_busy_the_sound_nearest_its_end_gives_way():
    polyphony = Polyphony(2)
    fanfare = polyphony.request(Sound("win", seconds=5), 0, 1, 0)
    ticks = [polyphony.request(Sound(f"tick{n}", seconds=1), 0, 1, n / 10) for n in range(10)]
    assert fanfare.channel not in {tick.channel for tick in ticks}
