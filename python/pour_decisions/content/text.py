"""Player-facing text, from the gettext catalogues in data/locale/<language>/, one file an area.

An object's text has a derived key, such as `catalyst.bellows.name`. Interface text is its own key, in English.
"""

from functools import cache
from io import StringIO
from pathlib import Path

from babel.messages.pofile import PoFileError, read_po

from pour_decisions.content.text_files import read_text
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir

SOURCE_LANGUAGE = "en"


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
def _messages() -> dict[str, str]:
    return read_catalogue(catalogue_path(default_data_dir()))


def text(key: str, /, **values: object) -> str:
    """The text for `key`, with its `{placeholders}` filled. The values are never parsed, so they may be anything."""
    template = _messages().get(key, key)
    return template.format(**values) if values else template


def name_of(kind: str, object_id: str) -> str:
    """The name of a material, family, catalyst, boss, upgrade, modifier, mod, deck, beaker, piece or stake."""
    return text(f"{kind}.{object_id}.name")
