"""A compiled kernel is used again only if it is whole, and was made from this source for this machine."""

import ast
import errno
import importlib.util
import os
from pathlib import Path

import numba
import pytest

from pour_decisions.core.paths import PACKAGE
from pour_decisions.sand.kernel import caching

KERNEL = """
import runpy
from pathlib import Path
from pour_decisions.sand.kernel.compiling import entry

FACTOR = runpy.run_path(str(Path(__file__).with_name("constants.py")))["FACTOR"]

@entry
def scale(number):
    return number * FACTOR
"""


class Toy:
    def __init__(self, folder):
        self.cache, self.constants, self._file = folder / "jit", folder / "constants.py", folder / "toy.py"
        self._file.write_text(KERNEL)
        self.constants.write_text("FACTOR = 3")

    def start(self, number=2):
        """As a new process would: the result, and whether it had to compile."""
        caching._build_of.cache_clear()
        spec = importlib.util.spec_from_file_location("toy", self._file)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module.scale(number), bool(module.scale.stats.cache_misses)


@pytest.fixture
def toy(tmp_path, monkeypatch):
    toy = Toy(tmp_path)
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(toy.cache))
    assert toy.start() == (6, True)
    return toy


def test_each_argument_type_is_compiled_once(toy):
    assert [toy.start(), toy.start(0.5), toy.start(0.5)] == [(6, False), (1.5, True), (1.5, False)]


def test_a_constant_changed_in_another_module_is_not_kept_frozen(toy):
    toy.constants.write_text("FACTOR = 5")
    assert toy.start() == (10, True)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data.replace(b"\x7fELF", b"\x7fELG") + b"\0",
    ],
    ids=["empty", "half written", "zeroed", "altered"],
)
def test_a_damaged_file_is_compiled_again_and_replaced(toy, damage):
    (file,) = toy.cache.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [toy.start(), toy.start()] == [(6, True), (6, False)]


def test_code_for_another_cpu_or_from_another_numba_is_not_used(toy, monkeypatch):
    codegen = type(numba.core.registry.cpu_target.target_context.codegen())
    with monkeypatch.context() as patch:
        patch.setattr(codegen, "_get_host_cpu_name", lambda self: "another")
        assert toy.start() == (6, True)
    with monkeypatch.context() as patch:
        patch.setattr(numba, "__version__", "0.1")
        assert toy.start() == (6, True)
    assert toy.start() == (6, False)


def test_a_full_disk_costs_only_the_cache(toy, monkeypatch):
    def fill_up(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert toy.start(0.5) == (1.5, True)
    assert len(list(toy.cache.iterdir())) == 1


def test_a_cache_folder_that_cannot_be_made_costs_only_the_cache(toy, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(toy.constants / "jit"))
    assert toy.start() == (6, True)


def test_older_builds_do_not_pile_up(toy):
    for age in range(2 * caching.FILES_KEPT):
        (old := toy.cache / f"toy.scale-{age}.nbc").touch()
        os.utime(old, (age, age))
    toy.start(0.5)
    assert len(list(toy.cache.iterdir())) == caching.FILES_KEPT
    assert [toy.start(), toy.start(0.5)] == [(6, False), (1.5, False)]


def imported_files(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                parts = [*(getattr(node, "module", None) or "").split("."), *alias.name.split(".")]
                if "pour_decisions" in parts:
                    named = PACKAGE.joinpath(*parts[parts.index("pour_decisions") + 1 :])
                    yield (named if named.with_suffix(".py").is_file() else named.parent).with_suffix(".py")


def test_kernels_import_only_files_that_the_cache_watches():
    folders = {path.parent for path in PACKAGE.rglob("*.py") if "\n@entry\n" in path.read_text(encoding="utf-8")}
    assert len(folders) >= 2
    for folder in folders:
        watched = set(caching.sources_of(folder))
        for path in watched - {Path(caching.__file__)}:
            assert set(imported_files(path)) <= watched, path
