"""The first step of `./run test`: checks the machine and builds what the tests and the type checker read."""

import sys

from pour_decisions.core.errors import InputError
from pour_decisions.launcher import machine
from pour_decisions.launcher.progress import say
from pour_decisions.launcher.start import prepare_project


def main() -> int:
    try:
        machine.require(machine.TO_TEST)
        prepare_project()
    except InputError as error:
        say(f"error: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
