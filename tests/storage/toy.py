"""The smallest game that follows the protocol: roll dice to a goal, then retire or go on."""

from dataclasses import asdict, dataclass, replace

from pour_decisions.core.errors import IllegalActionError, SnapshotError
from pour_decisions.core.hashing import stable_hash
from pour_decisions.core.randomness import RandomStream

GOAL = 5


@dataclass
class ToyGame:
    sides: int
    seed: str
    rounds: int = 0
    total: int = 0
    over: bool = False

    @property
    def won(self):
        return self.rounds >= GOAL

    def legal_actions(self):
        return [] if self.over else ["roll", "retire"]

    def apply(self, action):
        if action not in self.legal_actions():
            raise IllegalActionError(f"cannot {action} now")
        if action == "retire":
            self.over = True
            return []
        roll = RandomStream(self.seed, "dice", {"dice": self.rounds}).between(1, self.sides)
        self.rounds += 1
        self.total += roll
        return [roll]

    def copy(self):
        return replace(self)

    def fork(self, seed):
        return replace(self, seed=seed)

    def hash(self):
        return stable_hash(self.snapshot())

    def snapshot(self):
        return {key: value for key, value in asdict(self).items() if key != "sides"}


@dataclass
class ToyMode:
    sides: int = 6
    name: str = "toy"

    @property
    def content_hash(self):
        return stable_hash(self.sides)

    def new_game(self, seed, options=None):
        for name in set(options or ()) - {"stake"}:
            raise SnapshotError(f"unknown option '{name}'", name)
        return ToyGame(self.sides, seed)

    def restore(self, snapshot):
        for key in ("seed", "rounds", "total", "over"):
            if key not in snapshot or (key in ("rounds", "total") and not str(snapshot[key]).isdigit()):
                raise SnapshotError(f"{key} is missing or wrong", key)
        rounds, total, over = int(snapshot["rounds"]), int(snapshot["total"]), snapshot["over"] in (True, "true")
        return ToyGame(self.sides, snapshot["seed"], rounds, total, over)

    def parse_action(self, text):
        if text not in ("roll", "retire"):
            raise ValueError("the actions are roll and retire")
        return text


def roll(run, times):
    for _ in range(times):
        run.apply("roll")
    return run
