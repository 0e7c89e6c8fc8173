"""Uncaught exceptions: log each one, count it, and in strict mode end the run."""

import os
import sys
import threading
import traceback
from pathlib import Path

import _godot

_HOST_FOLDER = str(Path(__file__).parent)
_uncaught = 0


def uncaught_count() -> int:
    return _uncaught


def has_failed() -> bool:
    return _uncaught > 0 and os.environ.get("PYTHON_HOST_STRICT") == "1"


def _origin(error: BaseException) -> tuple[str, str, int]:
    """Return the function, file and line to blame: the innermost that is not the host's own."""
    if isinstance(error, SyntaxError) and error.filename:
        return "<module>", str(error.filename), error.lineno or 0
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not frame.filename.startswith(_HOST_FOLDER):
            return frame.name, frame.filename, frame.lineno or 0
    return "python_host", "", 0


def _printable(text: str) -> str:
    return text.replace("\0", "\\0").encode(errors="backslashreplace").decode()


def report(error: BaseException) -> None:
    global _uncaught
    text = "".join(traceback.format_exception(error)).rstrip()
    if _godot.is_closed():
        print(text, file=sys.stderr)
        return
    _uncaught += 1
    function, file, line = _origin(error)
    _godot.log_error(_printable(text), _printable(function), _printable(file), line)
    if has_failed() and (loop := _godot.singleton("Engine").get_main_loop()) and loop.has_method("quit"):
        loop.call_deferred("quit", 1)


def _report_from_thread(arguments: threading.ExceptHookArgs) -> None:
    if arguments.exc_value is not None and not isinstance(arguments.exc_value, SystemExit):
        report(arguments.exc_value)


def _report_unraisable(arguments: "sys.UnraisableHookArgs") -> None:
    if arguments.exc_value is not None:
        report(arguments.exc_value)


def install() -> None:
    threading.excepthook = _report_from_thread
    sys.unraisablehook = _report_unraisable
