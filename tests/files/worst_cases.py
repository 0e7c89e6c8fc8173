"""The costliest files to refuse. `python -m tests.files.worst_cases` prints the time and memory that each takes."""

import os
import resource
import tempfile
import time
from pathlib import Path

from tests.files.kinds import KINDS, ONE_FILE

from pour_decisions.content.yaml_tree import MAX_NODES
from pour_decisions.core.errors import InputError

MIB = 1024 * 1024
NEARLY_ALL = MAX_NODES - 5000
SCENE, SAVE, REPLAY = ((kind, ONE_FILE) for kind in ("example scene", "shrine save in a build phase", "lab replay"))


def whole(text):
    return lambda _sample: text()


def ending(key, text):
    """The sample as far as that key, which gets a new value."""
    return lambda sample: f"{sample[: sample.index(f'{chr(10)}{key}:')]}\n{key}: {text()}\n"


def keys(count):
    return "{" + "".join(f"k{number}: 1, " for number in range(count)) + "}"


def aliases():
    return "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))


def grid(rows):
    return whole(lambda: f'legend: {{".": air}}\ngrid: {rows()}\n')


def listing(entry, count):
    return lambda: "[" + f"{entry}," * count + "]"


def after(words, text, count):
    return lambda sample: sample.replace(words, words + text * count, 1)


ENEMIES, WAVES = ("shrine data", "shrine/enemies.yaml"), ("shrine data", "shrine/waves.yaml")
MAP, DECK = ("maps", "circuit/maps/diamond.yaml"), ("ready decks", "circuit/decks/wildfire.yaml")

# Each has a kind and a file of it, an edit, and words of the refusal.
CASES = {
    "64 MiB": (REPLAY, whole(lambda: "#" * 64 * MIB), "size limit of 16 MiB"),
    "blank lines": (SCENE, whole(lambda: "\n" * 4 * MIB), "131,072 lines"),
    "nesting": (REPLAY, whole(lambda: "[" * 16 * MIB), "nesting"),
    "aliases": (SCENE, whole(aliases), "aliases expand"),
    "directives": (SCENE, whole(lambda: "".join(f"%TAG !t{n}! x\n" for n in range(130_000))), "%TAG"),
    "empty documents": (REPLAY, whole(lambda: "---\n" * 500_000), "000 values"),
    "values": (REPLAY, whole(listing("a", 7 * MIB)), "000 values"),
    "lists": (REPLAY, whole(listing("[]", 5 * MIB)), "000 values"),
    "small mappings": (REPLAY, whole(listing("{ab: 1}", MIB)), "000 values"),
    "large mappings": (REPLAY, whole(listing(keys(1999), 700)), "000 values"),
    "keys": (SCENE, whole(lambda: keys(200_000)), "2,000 keys"),
    "empty enemies": (ENEMIES, ending("enemies", listing("{}", NEARLY_ALL)), "missing"),
    "empty buildings": (SAVE, after("  buildings:\n", "  - {}\n", NEARLY_ALL), "missing"),
    "tiles": (MAP, ending("tiles", listing("{id: 0, kind: base, x: 0, y: 0}", NEARLY_ALL // 5)), "at most 100"),
    "unknown cards": (DECK, ending("cards", lambda: keys(2000)), "unknown card"),
    "a vast wave": (WAVES, after("{imp: ", "9", 4), "enemies"),
    "a vast number": (REPLAY, after("action_count: ", "9", 15 * MIB), "action_count"),
    "grid rows": (SCENE, grid(lambda: '"' + ".\\n" * MIB + '"'), "more rows"),
    "grid columns": (SCENE, grid(lambda: "." * 3 * MIB), "columns"),
    "a vast drawing": (("lab data", "pieces.yaml"), after("grid: |\n", " " * 6 + "#" * 40 + "\n", 80_000), "20000"),
    "later actions": (REPLAY, lambda sample: sample + "later_actions: |\n" + " start [00]\n" * 500_000, "action_count"),
}


def prepare(name, folder):
    """The file, and the function that is to refuse it."""
    (kind_name, file), edit, _ = CASES[name]
    kind = KINDS[kind_name]
    (kind.lay_out(folder) / file).write_bytes(edit(kind.samples()[file]).encode())
    return folder / file, lambda: kind.load(folder)


def measure(name, load):
    """In a child of its own, whose peak memory starts from this process's present."""
    if child := os.fork():
        os.waitpid(child, 0)
        return
    memory, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    try:
        load()
    except InputError as error:
        more = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - memory) // 1024
        print(f"{name:24}{time.process_time() - start:5.2f} s{more:5} MiB  {error.cause[:70]}", flush=True)
    finally:
        os._exit(0)


if __name__ == "__main__":
    for case in CASES:
        with tempfile.TemporaryDirectory() as scratch:
            measure(case, prepare(case, Path(scratch))[1])
