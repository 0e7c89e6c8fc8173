"""Takes notes on one Lab run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from pour_decisions.balance.study import Notes
from pour_decisions.core.game import Mode
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab import shopping
from pour_decisions.lab.actions import Action, Collect, Pick, Pour, RemoveVial, Reroll
from pour_decisions.lab.events import Bought, Event, Poured, RoundEnded
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import OpenPack
from pour_decisions.lab.stock import stock_ante

NUDGE = 2


class LabObserver:
    def __init__(self, mode: Mode, bot: str, seed: str) -> None:
        self._random = RandomStream(seed, "observer")
        self._rounds: list[Notes] = []
        self._shops: list[Notes] = []
        self._depths = Counter[str]()
        self._reactions = Counter[str]()
        self._capped = self._duds = 0
        self._sample: tuple[LabGame, Pour] | None = None

    def see(self, before: LabGame, action: Action, events: Sequence[Event], after: LabGame) -> None:
        for event in events:
            match event:
                case Poured() if isinstance(action, Pour):
                    self._note_pour(before, action, event)
                case RoundEnded():
                    self._note_round(after, event.won)
                case Bought():
                    self._shops[-1]["purchases"] += 1
                    self._shops[-1]["taken"].append(f"{event.offer.kind}.{event.offer.id}")
        match action:
            case Collect():
                self._enter_shop(after)
            case Reroll():
                self._shops[-1]["rerolls"] += 1
            case RemoveVial():
                self._shops[-1]["removals"] += 1
            case Pick():
                self._shops[-1]["taken"].append(_in_pack(before.state.pack)[action.choice])
        if after.state.shop:
            offered = self._shops[-1]["offered"]
            offered += [
                key for key in dict.fromkeys(_on_shelf(after) + _in_pack(after.state.pack)) if key not in offered
            ]

    def notes(self, game: LabGame) -> Notes:
        return {
            "rounds": self._rounds,
            "shops": self._shops,
            "depths": dict(self._depths),
            "reactions": dict(self._reactions),
            "capped": self._capped,
            "duds": self._duds,
            "build": {catalyst.id: catalyst.counter for catalyst in game.state.catalysts},
            "probe": probe(*self._sample) if self._sample else None,
        }

    def _note_pour(self, before: LabGame, pour: Pour, event: Poured) -> None:
        self._depths[str(event.record.depth)] += 1
        self._reactions.update(event.record.reactions.keys())
        self._capped += not event.record.settled
        self._duds += not event.record.families
        # A reservoir of one: each of the run's pours is as likely to be probed as another.
        if self._random.below(self._depths.total()) == 0:
            self._sample = before, pour

    def _note_round(self, game: LabGame, won: bool) -> None:
        played = game.state.current_round
        self._rounds.append(
            {
                "score": float(played.score),
                "target": float(played.target),
                "pours": len(played.history),
                "bosses": list(game.outlook().bosses),
                "won": won,
            }
        )

    def _enter_shop(self, game: LabGame) -> None:
        content, state = game.content, game.state
        shelf = (offer for offer in shopping.shop_of(state).offers if offer.kind != "pack")
        self._shops.append(
            {
                "ante": stock_ante(content, state),
                "money": state.money,
                "priced_out": all(shopping.price(content, state, offer) > state.money for offer in shelf),
                "opening": _on_shelf(game),
                "offered": [],
                "taken": [],
                "purchases": 0,
                "rerolls": 0,
                "removals": 0,
            }
        )


def _on_shelf(game: LabGame) -> list[str]:
    return [f"{offer.kind}.{offer.id}" for offer in shopping.shop_of(game.state).offers]


def _in_pack(pack: OpenPack | None) -> list[str]:
    pack = pack or OpenPack()
    return [f"vial.{vial.material}" for vial in pack.vials] + [f"catalyst.{name}" for name in pack.catalysts]


def probe(game: LabGame, pour: Pour) -> Notes:
    """Pours the same vial, upright, from every column, so that the best and the mean are exact.

    `random` is the mean as a share of the best. `best_nudged` and `own_nudged` are what the best pour and the bot's
    keep of their scores two cells to either side. Each is empty where there is no score to take a share of.
    """
    scores = {Pour(pour.slot, x): float(game.try_pour(Pour(pour.slot, x)).score) for x in game.columns}
    best = max(scores, key=scores.__getitem__)

    def score(aim: Pour) -> float:
        return scores[aim] if aim in scores else float(game.try_pour(aim).score)

    def nudged(aim: Pour) -> list[float]:
        full = score(aim)
        beside = (replace(aim, x=x) for x in (aim.x - NUDGE, aim.x + NUDGE) if x in game.columns)
        return [score(other) / full for other in beside] if full else []

    return {
        "random": [fmean(each / scores[best] for each in scores.values())] if scores[best] else [],
        "best_nudged": nudged(best),
        "own_nudged": nudged(pour),
    }
