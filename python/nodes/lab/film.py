"""The film of one of the Lab's pours, with the objects that fired during it."""

from dataclasses import dataclass

from nodes.common.film import Film, record_film
from pour_decisions.lab.events import Poured
from pour_decisions.lab.state import Source


@dataclass(frozen=True)
class LabFilm(Film):
    firings: list[Source]


def shoot_film(poured: Poured) -> LabFilm:
    run, plan = poured.again(), poured.plan
    chemistry = plan.moment.rules.bench.tables.chemistry
    film = record_film(run, plan.stream, chemistry, lambda: (run.upside_down, len(run.firings)))
    return LabFilm(**vars(film), firings=[firing.rule.source for firing in run.firings])
