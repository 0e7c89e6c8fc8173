"""Print the path of this interpreter's shared library, or else fail and print what to do.

The boot library runs this with the tag of the Python that the host was built for.
"""

import os
import sys
import sysconfig
from pathlib import Path


def find_libpython() -> Path | None:
    setting = sysconfig.get_config_var
    stem = f"libpython{setting('LDVERSION')}"
    # LIBDIR comes last: a relocated interpreter still reports the one that it was built with.
    folders = [Path(sys.executable).with_name("lib"), Path(sys.base_prefix, "lib"), Path(setting("LIBDIR") or "")]
    folders += [folder / (setting("MULTIARCH") or "") for folder in folders]
    candidates = (folder / name for folder in folders for name in (f"{stem}.so.1.0", f"{stem}.so"))
    return next((path for path in candidates if path.is_file()), None)


def missing_library_advice() -> str:
    name = f"libpython{sysconfig.get_config_var('LDVERSION')}"
    return (
        f"{sys.executable} has no shared library ({name}.so). On Debian or Ubuntu, run "
        f"`sudo apt install {name}`; a Python built from source needs `--enable-shared`."
    )


def main(built_for: str) -> int:
    version = sysconfig.get_config_var("LDVERSION")
    library = find_libpython()
    if version != built_for:
        answer = (
            f"The Python host was built for Python {built_for}, but {sys.executable} is Python {version}. "
            f"Rebuild it with `{sys.executable} -m SCons`."
        )
    elif library is None:
        answer = missing_library_advice()
    else:
        answer = str(library)
    sys.stdout.buffer.write(os.fsencode(answer))
    return 0 if answer == str(library) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
