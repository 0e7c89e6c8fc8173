"""A mode that is not the Lab: call ten coins, and win by calling most of them."""

import os
from dataclasses import dataclass, replace

from pour_decisions.core.errors import InputError
from pour_decisions.core.randomness import RandomStream


@dataclass
class Coins:
    seed: str
    length: int
    rounds: int = 0
    right: int = 0

    @property
    def over(self):
        return self.rounds >= self.length

    @property
    def won(self):
        return self.over and self.right * 2 > self.length

    def apply(self, call):
        self.rounds += 1
        right = RandomStream(self.seed, str(self.rounds)).below(2) == call
        self.right += right
        return [right]

    def copy(self):
        return replace(self)

    def fork(self, seed):
        return replace(self, seed=seed)

    def hash(self):
        return f"{self.seed}/{self.right}"


@dataclass
class Caller:
    name: str
    seed: str

    def decide(self, game):
        if self.name == "faulty" and self.seed.endswith("-3"):
            raise ZeroDivisionError
        if self.name == "fatal" and self.seed.endswith("-3"):
            os._exit(1)
        return 1


@dataclass
class CoinMode:
    length: int = 10
    name = "coins"

    @property
    def content_hash(self):
        return str(self.length)

    def new_game(self, seed, options=None):
        return Coins(seed, self.length)

    def new_bot(self, name, seed):
        if name not in ("heads", "faulty", "fatal"):
            raise InputError("unknown bot")
        return Caller(name, seed)


class Streaks:
    def __init__(self, mode, bot, seed):
        self.calls = []

    def see(self, before, action, events, after):
        self.calls.append([before.rounds, after.rounds, *events])

    def notes(self, game):
        return {"calls": self.calls}
