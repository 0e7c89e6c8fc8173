"""The parts of Python and its packages that the game never loads."""

import re

from pour_decisions.content.text import languages

_UNUSED_STANDARD = re.compile(
    r"""
    (site-packages|dist-packages|test|idlelib|tkinter|turtledemo|ensurepip|venv|lib2to3|distutils|pydoc_data|curses|dbm
        |config-[^/]*)/
    | (turtle|sitecustomize)\.py$
    | .*/tests?/
    | lib-dynload/(_tkinter|_ssl|_hashlib|readline|_curses|_g?dbm|nis|_crypt|ossaudiodev|_test|_ctypes_test|_?xx)
    """,
    re.VERBOSE,
)
_UNUSED_IN_PACKAGES = re.compile(
    r"""
    (\.\.|bin)/
    | .*/(tests|_examples|_pyinstaller)/
    | numpy/(f2py|distutils|_core/include|_core/lib|random/lib)/
    | numba/np/ufunc/(omp|tbb)pool\.
    | pygments/lexers/(?!__init__|_mapping|python|special)
    | PIL/(_avif|_webp|_imagingtk|_imagingcms)\.
    | pillow\.libs/lib(avif|webp|sharpyuv|lcms)
    | .*\.(pyi|pxd|pyx|a|lib)$
    """,
    re.VERBOSE,
)
_UNUSED_IN_RELEASE = re.compile(
    r"(include|share|tcl|libs|Scripts)/|lib/(pkgconfig/|(lib)?(tcl|tk|itcl|thread)\d)|.*\.(a|pdb|pyi)$"
)
_LOCALE = re.compile(r"babel/locale-data/([a-z]+)\w*\.dat")


def is_used_standard(name: str) -> bool:
    """Names are relative to the standard library's folder."""
    return not _UNUSED_STANDARD.match(name)


def is_used_in_packages(name: str, spoken: frozenset[str]) -> bool:
    """Names are relative to site-packages."""
    if locale := _LOCALE.fullmatch(name):
        return locale[1] in spoken
    return not _UNUSED_IN_PACKAGES.match(name)


def is_used_in_release(name: str) -> bool:
    """Names are relative to the home of py4godot's interpreter."""
    return not _UNUSED_IN_RELEASE.match(name)


def spoken_locales() -> frozenset[str]:
    return frozenset({"root", *(code.partition("_")[0] for code in languages())})
