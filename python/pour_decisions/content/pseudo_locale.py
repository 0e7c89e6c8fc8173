"""A made-up language for testing layouts: English, accented and longer. A plain letter has missed the catalogue."""

import math
import re
import string

PSEUDO_LANGUAGE = "en_XA"
GROWTH = 0.35

_ACCENTED = "áþçðéƒĝĥíĵķĺŵñóþǫŕšţúưŵ×ýžÁßÇÐÉÞĜĤÍĴĶĹŴÑÓÞǪŔŠŢÚƯŴ×ÝŽ"
_ACCENTS = str.maketrans(string.ascii_letters, _ACCENTED)
_PLACEHOLDER_OR_TAG = re.compile(r"(\{[^{}]*\}|\[[^\[\]]*\])")
_PADDING = "éñé "


def pseudo(template: str) -> str:
    parts = _PLACEHOLDER_OR_TAG.split(template)
    extra = math.ceil(GROWTH * sum(letter.isalpha() or letter == " " for part in parts[::2] for letter in part))
    parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
    return "".join(parts) + (_PADDING * extra)[:extra]
