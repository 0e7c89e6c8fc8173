"""`bench`: the tuned sand stepper against the full-scan reference, on the Lab's own pours; and the Shrine's crowds."""

import sys
from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING, Annotated

from typer import Option

from pour_decisions.cli import flags, output

if TYPE_CHECKING:
    from pour_decisions.content.lab_content import LabContent
    from pour_decisions.sand.bench import Deal


def bench(
    as_json: flags.Json = False,
    only: Annotated[str | None, Option("--mode", metavar="NAME", help="Time only what this mode runs on.")] = None,
) -> None:
    """Time the sand stepper against its full-scan reference, and the Shrine's crowds."""
    from pour_decisions.modes import known_mode, load_mode

    only = only and known_mode(only)
    figures = {} if only == "shrine" else _sand_figures()
    if only in (None, "shrine"):
        print("Timing the Shrine's crowds", file=sys.stderr)
        figures |= load_mode("shrine", None).bench()
    output.report(figures, as_json=as_json)


def _sand_figures() -> dict[str, object]:
    from pour_decisions.content.loading import load_content
    from pour_decisions.sand.bench import run_bench
    from pour_decisions.sand.tables import Tables

    content = load_content()
    print("Timing both steppers", file=sys.stderr)
    return dict(run_bench(Tables.build(content.chemistry), lab_deals(content)))


def lab_deals(content: "LabContent") -> Iterator["Deal"]:
    """A round for each ante in each beaker shape: vials drawn from the default deck, each at any legal aim."""
    from pour_decisions.core.randomness import RandomStream
    from pour_decisions.lab.actions import aim_columns
    from pour_decisions.lab.furnishing import furnish
    from pour_decisions.sand.pour import Stream

    rules, index = content.rules, content.chemistry.material_index
    deck = [name for name, count in next(iter(content.decks.values())).vials.items() for _ in range(count)]
    widest = rules.stats.max_angle // rules.angle_step * rules.angle_step
    columns, angles = aim_columns(content), range(-widest, widest + 1, rules.angle_step)
    for ante, beaker_id in product(range(1, len(rules.antes) + 1), content.beakers):
        random = RandomStream("bench", f"{beaker_id} {ante}")
        cells = furnish(content.layouts, content.chemistry, beaker_id, ante, random)
        streams = [
            Stream(index[name], content.vials[name].amount, random.choice(columns), random.choice(angles))
            for name in random.shuffled(deck)[: rules.stats.pours]
        ]
        yield cells, streams
