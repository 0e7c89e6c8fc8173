"""The coming wave, gathered by the side that it comes from."""

from collections import Counter
from dataclasses import dataclass

from nodes.shrine_menus import faces
from nodes.shrine_menus.faces import Token
from pour_decisions.shrine.battle.kernel.units import DIRECTIONS
from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.waves import Attack


@dataclass(frozen=True)
class Front:
    direction: str
    attacks: tuple[Attack, ...]
    """One for each waking nest on that side."""

    @property
    def enemies(self) -> Counter[str]:
        return sum((Counter(attack.enemies) for attack in self.attacks), Counter[str]())

    def tokens(self, content: ShrineContent) -> list[Token]:
        if not self.attacks:
            return []
        first = self.attacks[0]
        return faces.enemy_tokens(content, self.enemies, first.health_percent, first.attack_percent)


def fronts(game: ShrineGame) -> list[Front]:
    attacks = game.attacks()
    return [Front(side, tuple(attack for attack in attacks if attack.direction == side)) for side in DIRECTIONS]
