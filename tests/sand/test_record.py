"""The causal record."""

import pytest
from tests.sand.beakers import FROZEN, INDEX, TABLES, add_cup, empty, grid, reaction, rewritten, run, stream
from tests.sand.specimens import typical_pours

from pour_decisions.sand.simulation import Simulation


def links_of(record):
    return [(link.cause, link.effect) for link in record.links]


def test_nothing_happened():
    record = run(TABLES, empty(), stream("sand", 20, 5)).record()
    assert (record.reactions, record.families, record.links, record.depth, record.chain) == ({}, (), (), 0, ())


def test_a_whole_oil_fire_has_depth_one():
    record = run(TABLES, add_cup(empty(), 60, 70, "glass", "oil"), stream("fire", 30, 70)).record()
    (burn,) = record.families
    assert (burn.family, burn.count, record.chain, record.links) == ("burn", 160, ("burn",), ())
    assert 62 <= burn.x < 82 and 72 <= burn.y < 80 and 24 <= burn.first_tick <= 36


@pytest.mark.parametrize(
    ("plug", "vial", "family"),
    [("wood", "fire", "burn"), ("ice", "fire", "melt"), ("stone", "acid", "dissolve"), ("gunpowder", "fire", "blast")],
)
def test_what_falls_through_a_hole_is_caused_by_what_made_it(plug, vial, family):
    """The plug holds back rust, which touches nothing that reacts until it reaches the pool."""
    cells = empty(40, 100)
    cells[30, :20] = INDEX["wall"]
    cells[27:30, :20] = INDEX["rust"]
    cells[27:31, 20:22] = INDEX["glass" if plug == "gunpowder" else plug]
    cells[26, 20:22] = INDEX[plug]
    cells[-5:] = INDEX["brine"]
    own = [r for r in FROZEN.reactions if r.family == family and "rust" not in (r.a, r.b) and "brine" not in (r.a, r.b)]
    tables = rewritten(reactions=[*own, reaction("brine", "rust", "air", "air", "fizz")], gunpowder={"sticky": True})
    record = run(tables, cells, stream(vial, 200, 21, width=2)).record()
    assert record.chain == (family, "fizz")
    (link,) = record.links
    assert link.from_y < 60 and link.to_y >= 90 and link.tick == record.families[1].first_tick


def test_unrelated_reactions_make_no_chain():
    cells = add_cup(add_cup(empty(), 2, 50, "glass", "oil"), 70, 50, "glass", "sand")
    record = run(TABLES, cells, stream("fire", 50, 12), stream("water", 50, 80, delay=40)).record()
    assert [family.family for family in record.families] == ["burn", "soak"]
    assert record.depth == 1 and record.links == ()


def test_a_family_counts_once_along_a_path():
    steps = [
        reaction("stone", "glass", "wall", "wood", "burn"),
        reaction("wood", "ice", "wall", "brick", "melt"),
        reaction("brick", "metal", "wall", "plant", "burn"),
        reaction("plant", "fuse", "wall", "wall", "grow"),
    ]
    record = run(rewritten(reactions=steps), grid("tgim-")).record()
    assert record.chain == ("burn", "melt", "grow") and record.depth == 3
    assert links_of(record) == [("burn", "melt"), ("melt", "burn"), ("burn", "grow")]
    assert [(link.tick, link.from_x, link.to_x) for link in record.links] == [(2, 1, 2), (3, 2, 3), (4, 3, 4)]


def test_a_family_is_placed_where_most_of_it_happened():
    cells = grid("tg" + "#" * 90 + "tgtg")
    (family,) = run(rewritten(reactions=[reaction("stone", "glass", "wall", "wall")]), cells).record().families
    assert family.x >= 92


def test_records_add_up_and_only_grow():
    family_of = {r.id: r.family for r in FROZEN.reactions}
    for cells, pour in typical_pours(TABLES, 10):
        simulation = Simulation(TABLES, cells, [pour])
        simulation.step(90)
        early = simulation.record()
        simulation.run()
        record = simulation.record()
        assert record.links[: len(early.links)] == early.links and record.depth >= early.depth
        first_ticks = {family.family: family.first_tick for family in record.families}
        assert list(first_ticks.values()) == sorted(first_ticks.values())
        for family in record.families:
            assert family.count == sum(n for name, n in record.reactions.items() if family_of[name] == family.family)
        assert len(set(record.chain)) == record.depth and set(record.chain) <= set(first_ticks)
        assert set(record.chain[1:]) <= {link.effect for link in record.links}
        assert all(link.tick >= max(first_ticks[link.cause], first_ticks[link.effect]) for link in record.links)
