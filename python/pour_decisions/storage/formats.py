"""Every stored file starts by saying what it is, and in which version."""

from pathlib import Path
from typing import Annotated, ClassVar, Self

from pydantic import ConfigDict, Field

from pour_decisions.content.documents import Document
from pour_decisions.content.schema import Folded, Id, Model
from pour_decisions.content.text_files import MAX_FILE_BYTES
from pour_decisions.storage.errors import NewerFileError

Hash = Annotated[str, Field(min_length=1, max_length=128), Folded]


class _Header(Model):
    model_config = ConfigDict(extra="ignore")

    format: Id
    version: int = Field(ge=1)


class StoredFormat(Model):
    FORMAT: ClassVar[str]
    VERSION: ClassVar[int]
    MOST_BYTES: ClassVar[int] = MAX_FILE_BYTES

    format: Id
    version: int

    @classmethod
    def header(cls) -> dict[str, object]:
        return {"format": cls.FORMAT, "version": cls.VERSION}

    @classmethod
    def read(cls, path: Path) -> tuple[Self, Document]:
        """The header is checked first, because a newer file's other keys may mean anything."""
        document = Document.read(path, cls.MOST_BYTES)
        header = document.bind(_Header)
        if header.format != cls.FORMAT:
            raise document.problem(f"the format is '{header.format}', not '{cls.FORMAT}'", "format")
        if header.version > cls.VERSION:
            cause = (
                f"a newer release wrote this {cls.FORMAT}: its format version is {header.version}, "
                f"and this release reads up to {cls.VERSION}"
            )
            raise NewerFileError(cause, path, document.line("version"))
        return document.bind(cls), document
