"""Edits one thing in a clean file, knowing its structure. The file must then be refused clearly, or work.

`python -m tests.files.fuzzing COUNT [FIRST_SEED [KIND...]]` lists the faults that COUNT edits of each kind find.
With `limits` for COUNT, each number is taken to both of its limits in turn.
"""

import json
import re
import signal
import sys
import tempfile
import traceback
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from unittest.mock import patch

from tests.files.kinds import KINDS
from tests.files.trials import Edit

from pour_decisions.content import yaml_tree
from pour_decisions.core.errors import InputError

NUMBERS = [0, 0, 1, 2, -1, 7, 63, 64, 96, 255, 256, 999, 32768, 99_999, 10**6, 10**9 - 1, 10**9 - 1, 10**12 - 1]
NUMBERS += [2**31, 2**63, -(2**63), 10**400, "0.5", "1e308", "1e-320", "nan", "-inf", "1,5", "٣"]
STRANGERS = [None, "", [], {}, [[]], {"a": "1"}, "no", "true", "air", "wall", "日本語", "x" * 5000, "{0} %s [b]"]
VAST = ("9" * 30, "-" + "9" * 30)
AGAIN = "\0again"
# Processor time, so a busy machine changes nothing. A sound trial takes a small part of it.
PATIENCE_SECONDS = 5


def places(node, place=()):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        yield (*place, key), value
        yield from places(value, (*place, key))


@cache
def survey(name):
    """Places by their shape, so that a rare field is edited as often as one of a thousand alike."""
    shapes = defaultdict(list)
    for file, text in KINDS[name].samples().items():
        for place, value in places(yaml_tree.parse(text, Path(file))):
            shape = tuple("*" if isinstance(key, int) or key.isdigit() else key for key in place)
            shapes[file, shape].append((place, value))
    return list(shapes.items())


def other_text(text, alike, dice):
    """One number, word or letter of it changes."""
    parts = re.split(r"(-?[\d.]+|\w+)", text)
    if len(parts) == 1 or (len(text) > 60 and dice.random() < 0.5):
        at = dice.randrange(len(text) + 1)
        return text[:at] + dice.choice(["", "é", "9", "#", *text[:200]]) + text[at + 1 :]
    at = dice.randrange(1, len(parts), 2)
    if re.fullmatch(r"-?\d+", parts[at]):
        number = int(parts[at])
        parts[at] = str(dice.choice([*NUMBERS, -number, number + 1, number - 1, number * 10, number * 1000]))
    else:
        parts[at] = str(dice.choice(NUMBERS if parts[at][-1].isdigit() else alike))
    return "".join(parts)


def other_value(value, alike, shapes, dice):
    if dice.random() < 0.12 or not value:
        return dice.choice(STRANGERS)
    if isinstance(value, list):
        return dice.choice([[], value[:1], value[1:], value[::-1], value * 2, value[-1:] * 300])
    if isinstance(value, dict):
        renamed = {other_text(old, list(value), dice) if dice.random() < 0.3 else old: value[old] for old in value}
        return dice.choice([{}, renamed, dice.choice(alike)[1]])
    others = [*dice.choices(alike, k=6), *(found[0] for _, found in dice.choices(shapes, k=3))]
    return other_text(value, [word for _, word in others if word and isinstance(word, str)] or ["x"], dice)


def mutate(name, dice, forced=None, shape=None):
    """The file, the place, what was done there, and the new text."""
    shapes = survey(name)
    (file, _), alike = dice.choice(shapes) if shape is None else shapes[shape]
    place, value = dice.choice(alike)
    parent = tree = json.loads(as_json(KINDS[name].samples()[file]))
    for key in place[:-1]:
        parent = parent[key]
    key, roll = place[-1], dice.random() if shape is None else 1
    if roll < 0.08:
        del parent[key]
        deed = "dropped"
    elif roll < 0.11 and isinstance(parent, dict):
        parent[(key.upper() if len(key) > 1 and roll < 0.1 else key) + AGAIN] = value
        deed = "repeated key"
    else:
        while parent[key] == value:
            parent[key] = forced or other_value(value, alike, shapes, dice)
            forced = None
        deed = f"set to {str(parent[key])[:60]!r}"
    text = json.dumps(tree, ensure_ascii=False, separators=(",\n", ": "))
    return file, place, deed, text.replace(json.dumps(AGAIN)[1:-1], "")


@cache
def as_json(text):
    return json.dumps(yaml_tree.parse(text, Path()))


@contextmanager
def patience():
    def give_up(*_):
        raise TimeoutError(f"still at work after {PATIENCE_SECONDS} seconds")

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def attempt(kind, folder, edit, deed):
    """The cause of its refusal, if it is refused."""
    try:
        loaded = kind.load(folder)
    except InputError as error:
        assert error.path and error.path.is_relative_to(folder) and error.line, f"no file and line in: {error}"
        assert 0 < len(error.cause) < 1000, f"a cause of {len(error.cause)} characters"
        return error.cause
    assert deed != "repeated key", "a repeated key was let through"
    kind.meaning(loaded)
    kind.use(loaded, edit)
    return None


def utmost(cause):
    """The limit that a refusal names. A vast one is halved, to leave a purse room to grow."""
    if limit := re.search(r"than or equal to (-?[\d.]+)", cause or ""):
        return limit[1] if len(limit[1]) < 10 else str(int(float(limit[1])) // 2)
    return None


def try_edit(name, folder, seed, outcomes, forced=None, shape=None):
    """Describes the fault, if there is one. A number that is refused is tried again at its limit."""
    kind, dice = KINDS[name], Random(f"{name} {seed}")
    file, place, deed, text = mutate(name, dice, forced, shape)
    (folder / file).write_bytes(text.encode())
    try:
        with patience():
            cause = attempt(kind, folder, Edit(folder / file, place, dice, forced is not None), deed)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(frame.filename).name}:{frame.lineno}"
        return f"{name}, seed {seed}: {file} {place} {deed}: {where}: {repr(error)[:200]}"
    finally:
        (folder / file).write_bytes(kind.samples()[file].encode())
    outcomes["refused" if cause else "used"] += 1
    limit = utmost(cause) if forced in (None, *VAST) else None
    return try_edit(name, folder, seed, outcomes, limit, shape) if limit else None


def at_random(seeds):
    return [(seed, None, None) for seed in seeds]


def to_the_limits(name):
    """Every field that holds a number, as high and as low as it may go."""
    values = (alike[0][1] for _, alike in survey(name))
    numeric = [shape for shape, value in enumerate(values) if re.fullmatch(r"-?[\d.]+", str(value))]
    return [(shape, vast, shape) for shape in numeric for vast in VAST]


def fuzz(name, folder, edits):
    """Counts the outcomes, and describes each fault."""
    kind, outcomes = KINDS[name], Counter()
    kind.lay_out(folder)
    # The other files of a folder are the same each time.
    with patch.object(yaml_tree, "parse", lru_cache(64)(yaml_tree.parse)):
        # The clean files come first, with no time limit, because kernels may have to be compiled.
        assert attempt(kind, folder, Edit(folder / "clean", (), Random(0)), "") is None
        return outcomes, [fault for seed, *how in edits if (fault := try_edit(name, folder, seed, outcomes, *how))]


def main(count, first="0", *names):
    found = 0
    for name in names or KINDS:
        with tempfile.TemporaryDirectory() as folder:
            edits = to_the_limits(name) if count == "limits" else at_random(range(int(first), int(first) + int(count)))
            outcomes, faults = fuzz(name, Path(folder), edits)
        print(f"{name}: {dict(outcomes)}", *faults, sep="\n", flush=True)
        found += len(faults)
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
