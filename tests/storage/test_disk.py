import errno
import os
import stat
import threading
from pathlib import Path

import platformdirs
import pytest

from pour_decisions.storage.disk import set_aside, write_atomically
from pour_decisions.storage.errors import WriteError
from pour_decisions.storage.folder import player_folder
from pour_decisions.storage.writer import BackgroundWriter


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_the_variable_moves_the_players_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("POUR_DECISIONS_HOME", "セーブ data")
    assert player_folder() == tmp_path / "セーブ data"
    monkeypatch.setenv("POUR_DECISIONS_HOME", "")
    assert player_folder() == platformdirs.user_data_path() / "pour-decisions"


def test_a_write_syncs_the_whole_text_then_renames_then_syncs_the_folder(tmp_path, monkeypatch):
    path, backup, synced = tmp_path / "a", tmp_path / "b", []
    path.write_text("old")

    def sync(descriptor):
        synced.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), contents(tmp_path)))

    monkeypatch.setattr(os, "fsync", sync)
    write_atomically(path, "new", backup)
    assert synced == [(False, {"a": "old", ".a.partial": "new"}), (True, {"a": "new", "b": "old"})]


def test_a_full_disk_raises_and_changes_nothing(tmp_path, disk):
    for text in ("first", "second"):
        write_atomically(tmp_path / "a", text, tmp_path / "b")
    disk.full = True
    with pytest.raises(WriteError, match="a: cannot write the file: No space left on device"):
        write_atomically(tmp_path / "a", "third", tmp_path / "b")
    assert contents(tmp_path) == {"a": "second", "b": "first"}


def test_a_read_only_folder_raises_and_changes_nothing(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    write_atomically(tmp_path / "a", "first")
    with monkeypatch.context() as patch:
        # Permissions would not stop a test that runs as root.
        for name in ("open", "replace", "unlink"):
            patch.setattr(Path, name, refuse)
        with pytest.raises(WriteError, match="Read-only file system"):
            write_atomically(tmp_path / "a", "second", tmp_path / "b")
    assert contents(tmp_path) == {"a": "first"}


def test_a_link_is_written_through_and_a_folder_is_not_replaced(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_atomically(tmp_path / "link", "text")
    assert contents(tmp_path) == {"link": "text", "real": "text"}
    with pytest.raises(WriteError, match="a folder or a device"):
        write_atomically(tmp_path, "text")


def test_setting_aside_never_overwrites(tmp_path):
    for text in ("first", "second"):
        (tmp_path / "lab.yaml").write_text(text)
        set_aside(tmp_path / "lab.yaml", "damaged")
    assert contents(tmp_path) == {"lab.damaged-1.yaml": "first", "lab.damaged-2.yaml": "second"}


def test_the_writer_does_not_block_keeps_order_and_finishes_on_closing():
    done, gate, writer = [], threading.Event(), BackgroundWriter(report=pytest.fail)
    writer.submit(Path("slow"), lambda: gate.wait(30))
    for number in range(50):
        writer.submit(Path(str(number % 3)), lambda number=number: done.append(number))
    assert done == []
    gate.set()
    writer.close()
    assert done == list(range(50))


def test_the_writer_does_not_swallow_a_programming_error():
    writer = BackgroundWriter(report=pytest.fail)
    with pytest.raises(ZeroDivisionError):
        writer.submit(Path("a"), lambda: 1 / 0)
        writer.close()
