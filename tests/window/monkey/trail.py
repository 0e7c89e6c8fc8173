"""Reads what the monkey wrote down. It needs no engine, which may have crashed."""

LINES = 60


def last_events(folder):
    return "\n".join((folder / "trail").read_text(errors="replace").splitlines()[-LINES:])
