"""Every writer, against a system that really refuses: the player is told, nothing is lost, and it works again later."""

import os
import resource
import tempfile
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from pour_decisions.cli.pour import save_picture
from pour_decisions.content.loading import load_content
from pour_decisions.core.errors import InputError
from pour_decisions.core.game import ask_bot
from pour_decisions.gif.album import add_to_album
from pour_decisions.modes import MODE_NAMES, get_mode
from pour_decisions.sand.scene import Scene
from pour_decisions.sandbox.shelf import Shelf
from pour_decisions.sandbox.studio import Studio
from pour_decisions.storage.circuit_decks import DeckBox, OwnDeck
from pour_decisions.storage.notices import Trouble
from pour_decisions.storage.player import Player
from pour_decisions.storage.settings import Settings, SettingsStore

NOBODY = 65534


def everything_in(folder):
    return [folder, *folder.rglob("*")]


@contextmanager
def full_disk(_folder):
    """A quota of a few bytes a file, so that the system stops each write part of the way through."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5, limits[1]))
    try:
        yield "File too large"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Permissions do not stop root, who becomes nobody for the while."""
    user = os.geteuid()
    for path in everything_in(folder):
        path.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield "Permission denied"
    finally:
        os.seteuid(user)
        for path in everything_in(folder):
            path.chmod(0o755)


def raise_any(notices):
    while notices:
        notice = notices.pop()
        assert notice.trouble is Trouble.NOT_SAVED
        raise notice.problem


# Each makes a function that writes something new at each call, or raises what the player is told.


def deck(folder):
    box, kept = DeckBox(folder, ["mole"]), [OwnDeck("Moles", {})]
    return lambda turn: kept.append(box.save(OwnDeck("Moles", {"mole": turn}, kept[-1].path, kept[-1].source)))


def scene(folder):
    shelf = Shelf(folder / "scenes", load_content().chemistry)
    return lambda turn: shelf.save("Mine", Scene(np.zeros((turn, 4), np.uint8)), replacing=True)


def sandbox(folder):
    studio = Studio(load_content(), folder, (notices := []).append)

    def write(turn):
        studio.open(Scene(np.ones((turn, 4), np.uint8)), "")
        studio.keeping()()
        raise_any(notices)

    return write


def gif(folder):
    return lambda turn: add_to_album(b"GIF89a" * turn, folder / "gifs", datetime(2030, 1, 2))


def picture(folder):
    return lambda turn: save_picture(b"a picture" * turn, folder / "pour.png")


def settings(folder):
    def write(turn):
        store = SettingsStore(folder, lambda _notice: None)
        store.load()
        store.save(Settings(master_volume=turn))
        store.close()

    return write


def autosave(name, folder):
    mode, player = get_mode(name), Player(folder)
    run, bot = player.start_run(mode, "writers"), mode.new_bot("random", "writers")

    def write(_turn):
        run.apply(ask_bot(bot, run.game))
        try:
            player.flush()
        except InputError:
            assert [notice.trouble for notice in player.take_notices()] == [Trouble.NOT_SAVED]
            raise
        with Player(folder) as later:
            assert later.saved_run(mode).recording == run.recording

    return write


WRITERS = {writer.__name__: writer for writer in (deck, scene, sandbox, gif, picture, settings)}
WRITERS |= {f"{name} save": partial(autosave, name) for name in MODE_NAMES}


@pytest.fixture
def folder():
    """Outside pytest's own, which other users cannot enter."""
    with tempfile.TemporaryDirectory(prefix="セーブ ") as name:
        yield Path(name)


def contents(folder):
    return {path: path.read_bytes() for path in everything_in(folder) if path.is_file()}


@pytest.mark.parametrize("refusing", [full_disk, read_only])
@pytest.mark.parametrize("name", WRITERS)
def test_a_refused_write_is_told_and_loses_nothing(name, refusing, folder):
    write = WRITERS[name](folder)
    write(1)
    write(2)
    before = contents(folder)
    with refusing(folder) as cause, pytest.raises(InputError, match=cause) as caught:
        write(3)
    assert caught.value.path.is_relative_to(folder)
    assert contents(folder) == before
    write(4)
    assert contents(folder) != before


@pytest.mark.parametrize("name", MODE_NAMES)
def test_after_a_power_cut_the_torn_save_is_kept_and_the_backup_is_played(name, folder):
    write, mode, save = autosave(name, folder), get_mode(name), folder / "saves" / f"{name}.yaml"
    write(1)
    write(2)
    save.write_bytes(torn := save.read_bytes()[:-20])
    with Player(folder) as player:
        run = player.saved_run(mode) or player.recover_run(mode)
        assert len(run.recording.steps) == 1
        assert player.take_notices()[0].problem.path == save
    assert save.with_stem(f"{name}.damaged-1").read_bytes() == torn
