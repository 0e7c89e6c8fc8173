"""Seeds are text, so that they survive every file format and can be read aloud."""

import re
import secrets
import unicodedata
from datetime import date

# No vowels, so that a seed never spells a word; no look-alikes of digits.
_ALPHABET = "BCDFGHJKLMNPQRTVWXY346789"
_OTHER_SURROGATE = re.compile("[\ud800-\udc7f\udd00-\udfff]")


def normalise_seed(text: str) -> str:
    """Letter case, outer spaces and full-width forms do not matter."""
    # Bytes that were typed under an ASCII locale arrive as lone surrogates.
    typed = _OTHER_SURROGATE.sub("\ufffd", text).encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    # Changing case can take a letter apart, and a seed must survive being normalised again.
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", typed).casefold()).upper()
    return unicodedata.normalize("NFKC", folded).strip()


def fresh_seed() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(3)) for _ in range(3))


def typed_or_fresh(typed: str) -> str:
    """For a seed field, which may be left empty."""
    return normalise_seed(typed) or fresh_seed()


def daily_seed(day: date) -> str:
    return f"DAILY-{day.isoformat()}"
