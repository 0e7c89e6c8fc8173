"""Seeds are text, so that they survive every file format and can be read aloud."""

import secrets
import unicodedata
from datetime import date

# No vowels, so that a seed never spells a word; no look-alikes of digits.
_ALPHABET = "BCDFGHJKLMNPQRTVWXY346789"


def normalise_seed(text: str) -> str:
    """Letter case, outer spaces and full-width forms do not matter."""
    # Bytes that were typed under an ASCII locale arrive as lone surrogates.
    typed = text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    return unicodedata.normalize("NFKC", typed).strip().casefold().upper()


def fresh_seed() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(3)) for _ in range(3))


def daily_seed(day: date) -> str:
    return f"DAILY-{day.isoformat()}"
