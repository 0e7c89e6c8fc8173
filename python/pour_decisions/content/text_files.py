"""Reads text as editors really save it."""

import codecs
import re
from pathlib import Path

from pour_decisions.core.errors import InputError

MAX_FILE_BYTES = 4 * 1024 * 1024
_BYTES_PER_LINE = 32

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def read_text(path: Path, most_bytes: int = MAX_FILE_BYTES) -> str:
    """The file's text with plain newlines, from UTF-8, or from UTF-16 or UTF-32 with a byte order mark."""
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", path) from error
    if len(raw) > most_bytes:
        cause = f"the file passes the size limit of {most_bytes >> 20} MiB here"
        raise InputError(cause, path, raw.count(b"\n") + 1)
    encoding = next((name for mark, name in _MARKS if raw.startswith(mark)), "utf-8-sig")
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"the text is not {encoding.removesuffix('-sig').upper()}; save the file as UTF-8"
        raise InputError(cause, path, line) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > (most_lines := most_bytes // _BYTES_PER_LINE):
        raise InputError(f"the file passes the limit of {most_lines:,} lines here", path, most_lines + 1)
    if control := _CONTROL_CHARACTER.search(text):
        cause = f"the control character U+{ord(control.group()):04X} is not text; save the file as UTF-8"
        raise InputError(cause, path, text.count("\n", 0, control.start()) + 1)
    return text
