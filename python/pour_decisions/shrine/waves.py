"""Who attacks in a round, from where and when. No chance is involved, so the preview is exact."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.geometry import Tile, direction_of, squared_distance
from pour_decisions.shrine.models import Wave
from pour_decisions.shrine.site import centre_of
from pour_decisions.shrine.state import Nest, ShrineState


@dataclass(frozen=True, slots=True)
class Swarm:
    second: int
    """Since the defence began."""
    enemies: dict[str, int]


@dataclass(frozen=True, slots=True)
class Attack:
    """All that one nest sends in one round."""

    nest: int
    """Its place in `state.nests`."""
    tile: Tile
    direction: str
    """Seen from the shrine."""
    enemies: dict[str, int]
    swarms: tuple[Swarm, ...]
    health_percent: int
    attack_percent: int
    """Both include the round's strength and the direction's weakening."""

    @property
    def total(self) -> int:
        return sum(self.enemies.values())


def wave_of(content: ShrineContent, round_number: int) -> Wave:
    listed, endless = content.waves.waves, content.waves.endless
    if (beyond := round_number - len(listed)) <= 0:
        return listed[round_number - 1]
    last = listed[-1]
    ceiling = max(endless.most_enemies * 100 // max(sum(last.enemies.values()), 1), 100)
    percent = min(100 + beyond * endless.count_percent, ceiling)
    enemies = {kind: count * percent // 100 for kind, count in last.enemies.items()}
    return last.model_copy(update={"enemies": enemies, "strength": last.strength + beyond * endless.strength_percent})


def attacks(content: ShrineContent, state: ShrineState, round_number: int) -> list[Attack]:
    """With today's seals, weakening and place of the shrine."""
    wave, shrine = wave_of(content, round_number), centre_of(content, state.shrine)
    result = []
    for index, enemies in _enemies_by_nest(content, state.nests, round_number).items():
        tile = state.nests[index].tile
        direction = direction_of(tile, shrine)
        weakening = content.rules.weakening[state.weakening[direction]]
        health, attack = (max(wave.strength * part // 100, 1) for part in (weakening.health, weakening.attack))
        result.append(Attack(index, tile, direction, enemies, _swarms(content, wave, enemies), health, attack))
    return result


def heirs(content: ShrineContent, nests: Sequence[Nest], sealed: int, round_number: int) -> list[int]:
    """The nests that take over a sealed one's enemies: the nearest that are awake."""
    awake = [index for index, nest in enumerate(nests) if index != sealed and nest.is_awake(round_number)]
    awake.sort(key=lambda index: squared_distance(nests[index].tile, nests[sealed].tile))
    return awake[: content.rules.nests.heirs]


def _enemies_by_nest(content: ShrineContent, nests: Sequence[Nest], round_number: int) -> dict[int, dict[str, int]]:
    woken = [index for index, nest in enumerate(nests) if nest.wakes <= round_number]
    sent: dict[int, Counter[str]] = {index: Counter() for index in woken}
    for kind, count in wave_of(content, round_number).enemies.items():
        weights = [content.waves.favour if nests[index].favours == kind else 1 for index in woken]
        for index, share in zip(woken, _shared(count, weights), strict=True):
            takers = heirs(content, nests, index, round_number) if nests[index].sealed else [index]
            for taker, part in zip(takers, _shared(share, [1] * len(takers)), strict=True):
                sent[taker][kind] += part
    return {index: dict(+enemies) for index, enemies in sent.items() if enemies.total()}


def _swarms(content: ShrineContent, wave: Wave, enemies: dict[str, int]) -> tuple[Swarm, ...]:
    parts = {kind: _shared(count, [1] * wave.swarms) for kind, count in enemies.items()}
    swarms = (
        Swarm(
            content.waves.first_swarm + number * wave.interval,
            {kind: counts[number] for kind, counts in parts.items() if counts[number]},
        )
        for number in range(wave.swarms)
    )
    return tuple(swarm for swarm in swarms if swarm.enemies)


def _shared(count: int, weights: Sequence[int]) -> list[int]:
    """Whole parts that add up to `count`. A lone enemy, such as the boss, falls to the last."""
    total, running, given, parts = sum(weights), 0, 0, []
    for weight in weights:
        running += weight
        parts.append(count * running // total - given)
        given += parts[-1]
    return parts
