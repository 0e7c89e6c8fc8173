import errno
import os
from types import SimpleNamespace

import pytest


@pytest.fixture
def disk(monkeypatch):
    """Set `disk.full` to have every sync fail, which is where a full disk shows at the latest."""
    state, fsync = SimpleNamespace(full=False), os.fsync

    def sync(descriptor):
        if state.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", sync)
    return state
