"""Player-facing text, from the gettext catalogues in data/locale/<language>/, one file an area.

An object's text has a derived key, such as `catalyst.bellows.name`. Interface text is its own key, in English.
"""

import re
from functools import cache
from io import StringIO
from pathlib import Path

from babel.messages.pofile import PoFileError, read_po

from pour_decisions.content.pseudo_locale import PSEUDO_LANGUAGE, pseudo
from pour_decisions.content.text_files import read_text
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir

SOURCE_LANGUAGE = "en"

_language = SOURCE_LANGUAGE


def catalogue_path(data_dir: Path, language: str = SOURCE_LANGUAGE) -> Path:
    return data_dir / "locale" / language


def languages() -> list[str]:
    return sorted({path.parent.name for path in catalogue_path(default_data_dir()).parent.glob("*/*.po")})


def read_catalogue(folder: Path) -> dict[str, str]:
    """Every message of one language."""
    return {key: message for path in sorted(folder.glob("*.po")) for key, message in read_messages(path).items()}


def read_messages(path: Path) -> dict[str, str]:
    try:
        messages = read_po(StringIO(read_text(path)), abort_invalid=True)
    except PoFileError as error:
        raise InputError(f"not a valid gettext catalogue: {error}", path, error.lineno + 1) from error
    return {str(message.id): str(message.string) for message in messages if message.id and message.string}


@cache
def _messages(code: str) -> dict[str, str]:
    """What a language lacks is shown in English."""
    if code == PSEUDO_LANGUAGE:
        # Interface text is listed only by the translations, so a key that they lack stays plain and stands out.
        keys = {key: key for other in languages() for key in _messages(other)}
        return {key: pseudo(english) for key, english in {**keys, **_messages(SOURCE_LANGUAGE)}.items()}
    own = read_catalogue(catalogue_path(default_data_dir(), code))
    return own if code == SOURCE_LANGUAGE else {**_messages(SOURCE_LANGUAGE), **own}


def language() -> str:
    return _language


def use_language(code: str) -> None:
    """For the whole process. Commands never call this, so they speak English."""
    global _language
    _messages(code)
    _language = code


def closest_language(locale: str) -> str:
    """The language for a locale such as `ja_JP.UTF-8`, or English."""
    known = {code.lower(): code for code in languages()}
    wanted = re.split("[.@]", locale.strip().lower().replace("-", "_"))[0]
    return known.get(wanted) or known.get(wanted.split("_")[0]) or SOURCE_LANGUAGE


def text_in(code: str, key: str) -> str:
    return _messages(code).get(key, key)


def text(key: str, /, **values: object) -> str:
    """The text for `key`, with its `{placeholders}` filled. The values are never parsed, so they may be anything."""
    template = _messages(_language).get(key, key)
    try:
        return template.format(**values) if values else template
    except (KeyError, IndexError, ValueError):
        # A translation whose placeholders are out of date must not stop the game.
        return text_in(SOURCE_LANGUAGE, key).format(**values)


def phrase(key: str) -> str:
    """Marks interface text that goes through `text` later, so that it is extracted."""
    return key


def name_of(kind: str, object_id: str) -> str:
    """The name of a material, family, catalyst, boss, upgrade, modifier, mod, deck, beaker, piece or stake."""
    return text(f"{kind}.{object_id}.name")
