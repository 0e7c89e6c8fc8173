from collections import Counter
from dataclasses import replace

import pytest

from pour_decisions.balance.batch import Batch
from pour_decisions.balance.lab import observer
from pour_decisions.balance.lab.study import LabStudy
from pour_decisions.core.game import play_out
from pour_decisions.lab.actions import Pour, StartRound
from pour_decisions.lab.mode import LabMode


@pytest.fixture(scope="module")
def easy():
    """The real shop, behind targets that a random bot meets."""
    study = LabStudy.load()
    rules = study.content.rules
    antes = tuple(ante.model_copy(update={"target": 1}) for ante in rules.antes[:2])
    stats = rules.stats.model_copy(update={"starting_money": 60})
    rules = rules.model_copy(update={"antes": antes, "margin": 40, "stats": stats})
    return LabStudy(replace(study.content, rules=rules), study.aims)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_notes_agree_with_the_same_game_played_unobserved(easy, number):
    batch = Batch.of(easy.mode, "random", "notes", {}, easy.observer())
    record, seed = batch.play(number), batch.seed_of(number)
    game, words = easy.mode.new_game(seed), Counter()
    for action in play_out(easy.mode.new_bot("random", seed), game):
        words[action.word] += 1
        if game.won:
            break
    notes, shops = record["notes"], record["notes"]["shops"]
    assert (record["hash"], len(notes["rounds"]), len(shops)) == (game.hash(), game.rounds, words["collect"])
    assert sum(notes["depths"].values()) == sum(played["pours"] for played in notes["rounds"]) == words["pour"]
    for key, word in (("purchases", "buy"), ("rerolls", "reroll"), ("removals", "remove")):
        assert sum(shop[key] for shop in shops) == words[word]
    assert sum(len(shop["taken"]) for shop in shops) == words["buy"] + words["pick"] > 0
    assert all({*shop["taken"], *shop["opening"]} <= set(shop["offered"]) for shop in shops)


def test_the_probe_compares_the_best_column_with_the_mean_of_all():
    game = LabMode().new_game("probe")
    game.apply(StartRound())
    slot = [vial.material for vial in game.hand].index(max(vial.material for vial in game.hand))

    def played(x, angle=0):
        twin = game.copy()
        twin.apply(Pour(slot, x, angle))
        return float(twin.state.current_round.score)

    scores = {x: played(x) for x in game.columns}
    best = max(scores, key=scores.get)
    probe = observer.probe(game, Pour(slot, best, 5))
    beside = [x for x in (best - 2, best + 2) if x in scores]
    assert probe["random"] == [pytest.approx(sum(scores.values()) / len(scores) / scores[best])]
    assert probe["best_nudged"] == [scores[x] / scores[best] for x in beside]
    assert probe["own_nudged"] == [played(x, 5) / played(best, 5) for x in beside if played(best, 5)]


def test_every_pour_is_as_likely_to_be_probed_and_only_one_is(study, monkeypatch):
    game = study.mode.new_game("reservoir")
    game.apply(StartRound())
    poured = game.copy().apply(Pour(0, 48))[:1]
    probed = Counter()
    monkeypatch.setattr(observer, "probe", lambda game, pour: probed.update([pour.x]))
    for seed in range(1000):
        watching = observer.LabObserver(study.mode, "random", str(seed))
        for x in range(5):
            watching.see(game, Pour(0, x), poured, game)
        watching.notes(game)
    assert probed.total() == 1000
    assert all(160 < probed[x] < 240 for x in range(5))
