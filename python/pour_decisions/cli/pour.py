"""`pour`: runs a beaker scene to rest."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pour_decisions.cli import flags, output


def pour(
    file: Annotated[Path, Argument(metavar="SCENE.yaml", help="A drawn grid and the pours to make.")],
    png: Annotated[Path | None, Option(metavar="FILE", help="Save a picture of the beaker at rest.")] = None,
    gif: Annotated[Path | None, Option(metavar="FILE", help="Save an animation of the pours.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Run a beaker scene to rest, and score it."""
    from pour_decisions.content.loading import load_content
    from pour_decisions.core.score import Score
    from pour_decisions.gif.animation import encode_gif
    from pour_decisions.gif.footage import film_scene
    from pour_decisions.lab.scoring import plain_tally
    from pour_decisions.sand.grid import hash_cells
    from pour_decisions.sand.pictures import encode_png
    from pour_decisions.sand.playback import run_scene
    from pour_decisions.sand.scene import load_scene
    from pour_decisions.sand.tables import Tables

    content = load_content()
    chemistry = content.chemistry
    scene, tables = load_scene(file, chemistry), Tables.build(chemistry)
    result = run_scene(scene, tables)
    if png:
        save_picture(encode_png(result.cells, chemistry), png)
    if gif:
        save_picture(encode_gif(film_scene(scene, tables, content)), gif)

    tallies = [plain_tally(record, content) for record in result.records]
    mult, score = tallies[-1].mult, sum((tally.score for tally in tallies), Score())
    reactions = sum((Counter(record.reactions) for record in result.records), Counter[str]())
    summary = {
        "hash": hash_cells(result.cells),
        "ticks": sum(record.ticks for record in result.records),
        "settled": all(record.settled for record in result.records),
        "depth": result.records[-1].depth,
        "chips": tallies[-1].chips,
    }
    if as_json:
        ids = [material.id for material in chemistry.materials]
        cells = [[ids[cell] for cell in row] for row in result.cells.tolist()]
        numbers = {"mult": _plain(float(mult)), "score": _plain(float(score))}
        output.print_json({**summary, **numbers, "reactions": dict(reactions.most_common()), "cells": cells})
    else:
        output.print_table({**summary, "mult": mult, "score": score}.items())
        if reactions:
            print()
            output.print_table(reactions.most_common(), headings=("reaction", "count"))


def save_picture(picture: bytes, path: Path) -> None:
    """A disk that refuses leaves any earlier picture of that name whole."""
    from pour_decisions.storage.disk import write_atomically

    write_atomically(path, picture)


def _plain(number: float) -> float:
    return int(number) if number.is_integer() else number
