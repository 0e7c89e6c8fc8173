import shutil
from collections import Counter

import pytest

from pour_decisions.content.descriptions import effect_text
from pour_decisions.content.effects import StatChange, changes_the_beaker
from pour_decisions.content.loading import load_content, read_content
from pour_decisions.content.stats import clamp_stat
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir

CONTENT = load_content()
ON_SALE = [catalyst for catalyst in CONTENT.catalysts.values() if catalyst.rarity != "legendary"]


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(default_data_dir(), tmp_path / "data")


def add_catalyst(data, effects, rarity="common", price=4, text="Does a thing", archetype="bench"):
    """Returns the line of its first effect."""
    path = data / "catalysts.yaml"
    entry = f"  - id: draft\n    archetype: {archetype}\n    role: payoff\n    rarity: {rarity}\n    price: {price}\n"
    before = path.read_text("utf-8") + entry + "    pick_when: Never.\n    effects:\n"
    path.write_text(before + "".join(f"      - {{{effect}}}\n" for effect in effects), "utf-8")
    with (data / "locale" / "en" / "lab.po").open("a", encoding="utf-8") as catalogue:
        catalogue.write('\nmsgid "catalyst.draft.name"\nmsgstr "Draft"\n')
        catalogue.write(f'\nmsgid "catalyst.draft.effect"\nmsgstr "{text}"\n')
    return before.count("\n") + 1


def test_the_shipped_content_is_clean_and_whole():
    assert [str(problem) for problem in read_content(default_data_dir())[1]] == []
    counts = CONTENT.counts()
    wanted = {"catalysts": 120, "legendaries": 4, "bosses": 24, "upgrades": 16, "beakers": 8, "decks": 8, "stakes": 8}
    assert {key: counts[key] for key in wanted} == wanted
    assert counts["materials"] >= 24
    assert counts["reactions"] >= 45
    assert counts["pieces"] >= 20
    assert {modifier.group for modifier in CONTENT.modifiers.values()} == {"temperature", "purity", "enchantment"}


def test_catalysts_cover_the_archetypes_and_roles_and_many_change_the_beaker():
    assert len(Counter(catalyst.archetype for catalyst in ON_SALE)) >= 6
    assert len(Counter(catalyst.role for catalyst in ON_SALE)) == 6
    assert sum(any(map(changes_the_beaker, catalyst.effects)) for catalyst in ON_SALE) >= 35


def test_one_catalyst_gives_the_preview_and_each_boss_and_stake_is_one_rule():
    previews = [c for c in ON_SALE for e in c.effects if isinstance(e, StatChange) and e.stat == "score_preview"]
    assert len(previews) == 1
    assert {len(thing.effects) for thing in (*CONTENT.bosses.values(), *CONTENT.stakes.values())} == {1}


def test_effect_text_follows_the_numbers():
    value = CONTENT.catalysts["bellows"].effects[0].value
    assert effect_text(CONTENT, "catalyst", "bellows") == f"+{value:g} mult if anything burns"


FRESH = "do: chips, if: twins >= 3"


def test_a_new_catalyst_is_only_data(data):
    add_catalyst(data, ["DO: Chips, Value: '25', If: TWINS>=3"], text="+{value} chips with {need} twins")
    content, problems = read_content(data)
    assert (problems, content.catalysts["draft"].effects[0].value) == ([], 25)
    assert content.hash != CONTENT.hash


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        ({"effects": ["do: xmult, value: 2, if: twins"]}, "a common object never gives xmult"),
        ({"effects": ["do: xmult, value: 2"], "rarity": "uncommon", "price": 6}, "needs a condition"),
        ({"effects": [FRESH], "price": 6}, "costs $2-5"),
        ({"effects": ["do: mult, value: 9, if: cells.melt"]}, "it is bellows with another number"),
        ({"effects": ["do: acts_as, material: salt, like: coal"]}, "it is dust_explosion with another number"),
        ({"effects": ["do: acts_as, material: salt, like: coal", FRESH]}, "it is dust_explosion with another number"),
        ({"effects": ["do: chips, per: twins, most: 9"]}, "does not tell the player of {most}"),
        ({"effects": ["do: grow, on: skip"]}, "nothing reads it"),
        ({"effects": [FRESH], "text": "word " * 16}, "has 16 words"),
        ({"effects": [FRESH], "text": "long" * 30}, "a translation will not fit"),
        ({"effects": [FRESH], "text": "{speed}"}, "placeholder"),
        ({"effects": [FRESH], "text": ""}, "the catalogue has no 'catalyst.draft.effect'"),
        (
            {"effects": ["do: reaction, family: soak, a: sand, b: oil, a_becomes: mud, b_becomes: oil, period: 2"]},
            "matter never changes matter",
        ),
    ],
)
def test_the_checklist_catches(data, draft, cause):
    add_catalyst(data, **draft)
    problems = [problem for problem in read_content(data)[1] if cause in problem.cause]
    assert [(problem.path.name, problem.cause.split(":")[0]) for problem in problems] == [("catalysts.yaml", "draft")]


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ("do: mult, if: cells.bern", "unknown family 'bern'; did you mean 'burn'?"),
        ("do: mult, per: dept", "unknown measure 'dept'; did you mean 'depth'?"),
        ("do: mult, per: cells", "write 'cells' as cells.FAMILY"),
        ("do: mult, if: depth is big", "cannot read the condition"),
        ("do: stream, material: watr", "unknown material 'watr'"),
        ("do: stream, material: air", "a stream cannot be of air"),
        ("do: material, material: wall, phase: liquid", "air and wall cannot be rewritten"),
        ("do: stream, if: depth > 2", "'depth' is not known on pour"),
        ("do: stat, stat: luck", "unknown stat 'luck'"),
        ("do: mult, valeu: 3", "unknown key 'valeu'"),
        ("do: layer, on: pour", "'layer' needs a material"),
        ("do: dance", "dance"),
    ],
)
def test_a_malformed_effect_is_an_error_at_its_line(data, effect, cause):
    line = add_catalyst(data, [effect])
    with pytest.raises(InputError) as error:
        load_content(data)
    assert cause in error.value.cause
    assert (error.value.path.name, error.value.line) == ("catalysts.yaml", line)


def test_a_lesson_that_the_first_deck_cannot_give_is_a_lint_and_not_a_broken_game(tmp_path):
    data = shutil.copytree(default_data_dir(), tmp_path / "data")
    path = data / "tutorial.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("vial: water", "vial: sodium"), encoding="utf-8")
    assert [problem.cause for problem in read_content(data)[1]] == ["the deck apprentice has too few vials of sodium"]
    assert load_content(data).tutorial.lessons[1].vial == "sodium"


def test_a_stat_stops_at_its_limits():
    assert [clamp_stat("hand_size", size) for size in (-3, 0, 5, 9)] == [1, 1, 5, 8]
