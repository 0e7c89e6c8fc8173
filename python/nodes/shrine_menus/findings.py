"""The facts that the end of a run lists."""

from collections import Counter
from collections.abc import Iterator, Mapping

from nodes.shrine_menus import faces
from nodes.shrine_menus.faces import Fact
from nodes.support.faces import Glyph
from pour_decisions.content.text import name_of, text
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.state import Report


def defeat_findings(game: ShrineGame) -> Iterator[Fact]:
    content, state = game.content, game.state
    if (last := state.last) is None or game.gave_up:
        return
    if last.shrine_damage:
        enemy, share = _largest(last.shrine_damage)
        blame = text("{enemy}: {percent}% of the harm to the shrine", enemy=name_of("enemy", enemy), percent=share)
        yield Fact(faces.enemy_glyph(content, enemy), blame, text(f"enemy.{enemy}.effect"))
    if last.shrine_damage_from:
        side, share = _largest(last.shrine_damage_from)
        blame = text("{direction}: {percent}% came from that side", direction=name_of("direction", side), percent=share)
        yield Fact(faces.WEAKENING, blame, "" if state.weakening[side] else text("It was not weakened."))
    kills = text("Last defence: {kills} defeated", kills=f"{sum(last.kills.values()):,}")
    yield Fact(faces.KILLS, kills, text("The wave was {count} strong.", count=f"{last.enemies:,}"))
    if last.buildings_lost:
        yield _losses(last)
    unused = text("Labour {labour}, spirit {spirit}", labour=state.labour, spirit=game.spirit)
    yield Fact(faces.LABOUR, text("Left unused"), unused)


def victory_findings(game: ShrineGame) -> Iterator[Fact]:
    content, state = game.content, game.state
    yield Fact(faces.HOME, text("The shrine stands at {percent}%", percent=faces.shrine_percent(game)))
    for enemy in content.battle.enemies.values():
        if enemy.boss and state.totals.kills.get(enemy.id):
            yield Fact(
                faces.enemy_glyph(content, enemy.id), text("{enemy} was defeated", enemy=name_of("enemy", enemy.id))
            )
    yield Fact(faces.RESIDENTS, text("The town grew to {count} residents", count=game.residents))
    yield Fact(faces.SEAL, text("Nests sealed: {count}", count=sum(nest.sealed for nest in state.nests)))
    yield _losses(state.totals)
    army = text("Squads: {squads}. Escorts: {escorts}", squads=len(state.squads), escorts=len(state.escorts))
    yield Fact(Glyph("shrine_ui/troops", faces.SPIRIT.colour), army)
    if weakened := sum(level > 0 for level in state.weakening.values()):
        yield Fact(
            faces.WEAKENING,
            text("Sides weakened at the end: {count}", count=weakened),
            text("Less weakening earns more points."),
        )


def _losses(report: Report) -> Fact:
    kinds = "  ".join(f"{name_of('tool', kind)} ×{count}" for kind, count in report.buildings_lost.items())
    return Fact(faces.RUIN, text("Buildings lost: {count}", count=sum(report.buildings_lost.values())), kinds)


def _largest(counts: Mapping[str, int]) -> tuple[str, int]:
    """With its share in percent."""
    name, count = Counter(counts).most_common(1)[0]
    return name, round(100 * count / max(sum(counts.values()), 1))
