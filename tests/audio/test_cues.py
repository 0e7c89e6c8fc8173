"""Every cue that the game can ask for exists, and sounds as its recipe says."""

import ast
from itertools import combinations

import numpy as np
import pytest

from pour_decisions.audio import loudness
from pour_decisions.audio.pitch import frequency, on_scale
from pour_decisions.audio.rendering import render_cue
from pour_decisions.audio.signals import RATE
from pour_decisions.content.loading import load_content
from pour_decisions.core.paths import project_root
from pour_decisions.lab import actions

NODES = project_root() / "python" / "nodes"
CUES_MODULE = "nodes.sound.cues"


def names_in(expression):
    """The names that it may come to. An f-string gives its fixed start, and then a star."""
    match expression:
        case ast.Constant(str(name)):
            yield name
        case ast.JoinedStr([ast.Constant(str(prefix)), *_]):
            yield f"{prefix}*"
        case ast.IfExp(_, one, other):
            yield from (*names_in(one), *names_in(other))
        case ast.Call(ast.Attribute(_, "get"), [_, default]):
            yield from names_in(default)


def cues_named(source):
    tree = ast.parse(source)
    callers = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                if node.module == CUES_MODULE and alias.name in ("play", "stop"):
                    callers.add(alias.asname or alias.name)
                elif f"{node.module}.{alias.name}" == CUES_MODULE:
                    callers |= {f"{alias.asname or alias.name}.{call}" for call in ("play", "stop")}
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and callers and ast.unparse(node.func) in callers:
            yield from names_in(node.args[0])
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]).startswith("CUE_OF_"):
            yield from ast.literal_eval(node.value).values()


def matches(named, cue):
    return cue.startswith(named[:-1]) if named.endswith("*") else cue == named


@pytest.fixture(scope="module")
def named():
    return {(path.name, name) for path in NODES.rglob("*.py") for name in cues_named(path.read_bytes())}


def test_the_search_finds_each_way_of_naming_a_cue():
    source = """
from nodes.sound import cues
from nodes.sound.cues import play as sound
sound("a" if x else f"b.{y}")
cues.stop("c")
animation.play("not a cue")
"""
    assert sorted(cues_named(source)) == ["a", "b.*", "c"]


def test_every_cue_that_a_script_names_exists(book, named):
    assert ("soundtrack.py", "ui.press") in named
    assert [(file, name) for file, name in named if not any(matches(name, cue) for cue in book.cues)] == []


def test_every_action_family_and_phase_has_a_cue(book):
    chemistry = load_content().chemistry
    words = {kind.word for kind in vars(actions).values() if isinstance(kind, type) and hasattr(kind, "word")}
    phases = {material.phase for material in chemistry.materials} - {"empty"}
    wanted = {"action": words, "reaction": {family.id for family in chemistry.families}, "pour": phases, "land": phases}
    for group, members in wanted.items():
        assert {name.split(".")[1] for name in book.cues if name.startswith(f"{group}.")} == members


def test_every_cue_is_as_loud_as_it_says_and_has_no_click(book):
    for name, cue in book.cues.items():
        for step in {0, cue.steps - 1}:
            sound = render_cue(book, name, step)
            assert loudness.loudest_moment(sound) == pytest.approx(cue.loudness, abs=1), name
            assert loudness.peak(sound) <= loudness.CEILING + 0.01, name
            assert abs(sound.mean()) < 0.005, name
            if cue.loop:
                assert abs(sound[0] - sound[-1]) <= np.quantile(abs(np.diff(sound)), 0.999), name
                across_the_seam = np.roll(sound, RATE // 10)[: RATE * 3 // 10]
                assert loudness.overall(across_the_seam) == pytest.approx(loudness.overall(sound), abs=3), name
            else:
                assert max(abs(sound[0]), abs(sound[-1])) < 0.002, name


def power_spectrum(sound):
    return np.fft.rfftfreq(RATE, 1 / RATE), abs(np.fft.rfft(sound, RATE)) ** 2


def test_a_family_sounds_its_own_pitch_and_climbs_the_scale_with_the_chain(book):
    for name, root in book.roots.items():
        for step in (0, 1, 4):
            wanted = frequency(on_scale(book.scale, root + step + book.cues[name].play[0].notes[0]))
            hertz, power = power_spectrum(render_cue(book, name, step))
            near = (hertz > wanted / 1.5) & (hertz < wanted * 1.5)
            semitones_off = 12 * np.log2(hertz[near][power[near].argmax()] / wanted)
            assert abs(semitones_off) < 0.5, (name, step)


def test_no_two_families_share_a_pitch_or_a_timbre(book):
    assert len(set(book.roots.values())) == len(book.roots)
    voices = [book.voices[book.cues[name].play[0].voice] for name in book.roots]
    assert all(one != other for one, other in combinations(voices, 2))


def test_loudness_agrees_with_the_standard():
    """BS.1770: a full-scale sine of 997 Hz in one channel reads -3.01."""
    tone = np.sin(2 * np.pi * 997 * np.arange(RATE) / RATE).astype(np.float32)
    assert loudness.overall(np.stack([tone, 0 * tone])) == pytest.approx(-3.01, abs=0.1)
