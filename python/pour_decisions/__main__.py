"""`python -m pour_decisions` is the `pour-decisions` command."""

from pour_decisions.cli.main import main

if __name__ == "__main__":
    main()
