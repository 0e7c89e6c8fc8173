from collections import Counter

import pytest

from pour_decisions.core.hashing import stable_hash
from pour_decisions.core.randomness import RandomStream


def draw(stream, count=8):
    return [stream.below(1000) for _ in range(count)]


def test_the_generator_is_splitmix64():
    stream = RandomStream("", "")
    stream._key = 1234567
    assert [stream.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_hashes_and_streams_are_pinned_because_saves_and_replays_depend_on_them():
    assert stable_hash({"b": [1, 2.5, None], "a": "砂"}) == "ad1987a70b03b1a7"
    assert draw(RandomStream("SEED", "deck"), 4) == [517, 946, 210, 35]


def test_a_hash_ignores_key_order_but_not_type():
    assert stable_hash({"a": 1, "b": 2}) == stable_hash({"b": 2, "a": 1})
    assert stable_hash(1) != stable_hash("1")


def test_seed_and_name_each_pick_another_stream():
    keys = [("A", "deck"), ("A", "shop"), ("B", "deck"), ("Ad", "eck")]
    assert len({tuple(draw(RandomStream(*key))) for key in keys}) == len(keys)


def test_a_stream_resumes_from_its_count_whatever_others_drew():
    draws = {}
    first = draw(RandomStream("A", "deck", draws), 3)
    draw(RandomStream("A", "shop", draws), 5)
    assert draws == {"deck": 3, "shop": 5}
    assert first + draw(RandomStream("A", "deck", dict(draws)), 5) == draw(RandomStream("A", "deck"))


def test_every_shuffle_is_equally_likely():
    stream = RandomStream("A", "deck")
    counts = Counter("".join(stream.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_weights_are_followed_and_zero_is_never():
    stream = RandomStream("A", "shop")
    counts = Counter(stream.weighted("cxur", [70, 0, 25, 5]) for _ in range(10_000))
    assert counts == pytest.approx({"c": 7000, "u": 2500, "r": 500}, abs=120)


def test_ranges_include_both_ends_and_chances_can_be_certain():
    stream = RandomStream("A", "price")
    assert {stream.between(2, 5) for _ in range(200)} == {2, 3, 4, 5}
    assert {(stream.chance(0), stream.chance(100)) for _ in range(500)} == {(False, True)}


def test_choosing_from_nothing_raises():
    with pytest.raises(ValueError, match="nothing to choose"):
        RandomStream("A", "shop").choice([])
