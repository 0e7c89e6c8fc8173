import pytest
from hypothesis import given
from hypothesis import strategies as st

from pour_decisions.content.documents import Document, load
from pour_decisions.content.schema import DataFile, Id, Model
from pour_decisions.content.text_files import MAX_FILE_BYTES
from pour_decisions.core.errors import InputError


class Jar(Model):
    id: Id
    size: int
    label: str = ""


class Shelf(DataFile):
    jars: tuple[Jar, ...]
    tally: dict[Id, int] | None = None


CLEAN = """\
version: 1
jars:
  - id: salt
    size: 3
    label: 塩
  - {id: sand, size: 40}
"""
SHELF = Shelf(jars=(Jar(id="salt", size=3, label="塩"), Jar(id="sand", size=40)))
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.fixture
def read(tmp_path):
    def read(contents):
        path = tmp_path / "棚 1.yaml"
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return load(path, Shelf)

    return read


AS_SAVED = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "blank lines": "\n" + CLEAN.replace("\n", "\n\n"),
    "no last newline": CLEAN.rstrip(),
    "document markers": f"---\n{CLEAN}...\n---\n",
    "letter case": CLEAN.replace("salt", "SALT").replace("size", "Size"),
    "quoted numbers": CLEAN.replace("40", '"40"'),
    "leading zero": CLEAN.replace("40", "040"),
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_file_as_editors_save_it_reads_like_a_clean_one(read, name):
    assert read(AS_SAVED[name]) == SHELF


@pytest.mark.parametrize("word", ["no", "on", "1e3", "007", "12:30", "2030-01-02", "18446744073709551617"])
def test_text_stays_text(read, word):
    assert read(CLEAN.replace("塩", word)).jars[0].label == word


MALFORMED = {
    "repeated key": (CLEAN + "version: 1\n", 7, "the key 'version' is repeated (first on line 1)"),
    "repeated in another case": (CLEAN.replace("size: 40", "size: 4, Size: 5"), 6, "repeated in another letter case"),
    "misspelt key": (CLEAN.replace("size: 3", "sise: 3"), 4, "unknown key 'sise'"),
    "missing key": (CLEAN.replace(", size: 40", ""), 6, "the key 'size' is missing"),
    "wrong type": (CLEAN.replace("size: 3", "size: 3,5"), 4, "(found '3,5')"),
    "no value": (CLEAN.replace("size: 3", "size:"), 4, "(found nothing)"),
    "bad key": (CLEAN + "tally:\n  salt: 1\n  2 salt: 2\n", 9, "2 salt: should be an id"),
    "not a list": ("jars: salt\n", 1, "jars: should be a list"),
    "not a mapping": ("- salt\n", 1, "should be a mapping"),
    "newer version": (CLEAN.replace("version: 1", "version: 2"), 1, "a newer release"),
    "version is no number": (CLEAN.replace("version: 1", "version: one"), 1, "(found 'one')"),
    "empty": ("# nothing\n", 1, "the file is empty"),
    "tab": (CLEAN.replace("    size", "\tsize"), 4, "line 4 is indented with a tab"),
    "code fence": (f"```yaml\n{CLEAN}```\n", 1, "line 1 is a Markdown code fence"),
    "no-break space": (CLEAN.replace("version: ", "version:\u00a0"), 2, "line 1 has a no-break"),
    "two documents": (CLEAN + "---\njars: []\n", 7, "more than one YAML document"),
    "tag": (CLEAN + "x: !!python/name:builtins.len\n", 7, "is not allowed"),
    "shift-jis": (CLEAN.encode("shift_jis"), 5, "not UTF-8"),
    "cut utf-16": (CLEAN.encode("utf-16")[:-1], 6, "not UTF-16"),
    "zeroed": (CLEAN + "\0" * 9, 7, "U+0000"),
    "too large": (CLEAN + "#" * MAX_FILE_BYTES, 7, "size limit of 4 MiB"),
    "too many keys": ("".join(f"k{n}: 1\n" for n in range(2001)), 2001, "limit of 2,000 keys"),
    "a vast number": (CLEAN.replace("40", "2147483648"), 6, "less than or equal to 2000000000"),
    "too deep": ("\njars: " + "[" * 40 + "]" * 40, 2, "nesting is deeper"),
    "far too deep": ("\njars: " + "[" * 100_000, 2, "nesting"),
    "too many values": ("\njars: [" + "a," * 100_001, 2, "limit of 100,000 values"),
    "alias bomb": (ALIAS_BOMB, 6, "aliases expand to more than"),
    "alias bomb of long text": (f"a: &a {'x' * 10**6}\njars: [{'*a,' * 100}]", 2, "aliases expand to more than"),
    "alias of itself": ("jars: &a [*a]\n", 1, "names no finished anchor"),
}


@pytest.mark.parametrize("name", MALFORMED)
def test_a_malformed_file_gives_file_line_and_cause(read, tmp_path, name):
    contents, line, cause = MALFORMED[name]
    with pytest.raises(InputError) as caught:
        read(contents)
    assert str(caught.value).startswith(f"{tmp_path / '棚 1.yaml'}:{line}: ")
    assert cause in caught.value.cause


@pytest.mark.parametrize("name", ["absent.yaml", "."])
def test_what_is_no_file_is_named(tmp_path, name):
    with pytest.raises(InputError, match="cannot read the file") as caught:
        Document.read(tmp_path / name)
    assert caught.value.path == tmp_path / name


@given(st.integers(0, len(CLEAN)), st.integers(0, 5), st.text("{}[]:,-?&*!|>'\"%@#\\\n\t aU1\x85\ufeff", max_size=6))
def test_any_edit_gives_a_result_or_an_error_with_a_line(tmp_path_factory, start, length, inserted):
    path = tmp_path_factory.getbasetemp() / "edited.yaml"
    path.write_bytes((CLEAN[:start] + inserted + CLEAN[start + length :]).encode())
    try:
        assert isinstance(load(path, Shelf), Shelf)
    except InputError as error:
        assert error.line >= 1
