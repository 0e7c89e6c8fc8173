"""`bench`: the tuned sand stepper against the full-scan reference."""

import sys

from pour_decisions.cli import flags, output


def bench(as_json: flags.Json = False) -> None:
    """Time the sand stepper against its full-scan reference."""
    from pour_decisions.sand.bench import run_bench

    print("Timing both steppers", file=sys.stderr)
    output.report(run_bench(), as_json=as_json)
