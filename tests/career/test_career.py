"""Discoveries, research, unlocks and the history, through the player's real files."""

import os
import shutil

import pytest
from tests.career.kit import CONTENT, KEEPER, LAB, go_on, lose_round, pass_round, play_lessons

from pour_decisions.career.discoveries import CODEX_KINDS, discovered, entries
from pour_decisions.career.exhibits import material_exhibit, reaction_exhibit
from pour_decisions.career.record import Career
from pour_decisions.career.research import Research, Standing
from pour_decisions.core.errors import InputError
from pour_decisions.lab.actions import Collect, Pour, Retire, StartRound
from pour_decisions.lab.schedule import final_round
from pour_decisions.storage import history
from pour_decisions.storage.notices import Trouble
from pour_decisions.storage.player import Player
from pour_decisions.storage.replays import read_replay, verify


def stored_career():
    with Player() as player:
        return player.career(LAB)


def test_a_reaction_is_a_first_only_once():
    with Player() as player:
        run, firsts = play_lessons(player)
    assert "reaction" not in firsts[0]
    assert "water_sand" in firsts[1]["reaction"] and "mud" in firsts[1]["material"]
    assert "fire_oil" in firsts[2]["reaction"]
    assert stored_career().is_unread("reaction", "fire_oil")
    with Player() as player:
        assert play_lessons(player)[1] == [{}, {}, {}]
    assert "fire_oil" in stored_career().found_in(run.number, "reaction")


def test_objects_are_discovered_when_they_are_on_show():
    with Player() as player:
        run = player.start_run(LAB, "A")
        assert discovered(CONTENT, player.career(LAB), "boss") == run.game.state.bosses
        assert discovered(CONTENT, player.career(LAB), "pack") == ()
        pass_round(run)
        run.apply(Collect())
    assert all(stored_career().has(offer.kind, offer.id) for offer in run.game.state.shop.offers)


def test_reading_a_page_clears_only_its_marks():
    career = Career().finding("boss", ["damp"], run=1).finding("reaction", ["fire_oil", "fire_ice"], run=1)
    assert career.having_read("reaction", ["fire_oil"]).unread == {"boss": ("damp",), "reaction": ("fire_ice",)}


def test_a_replay_earns_nothing():
    with Player() as player:
        path = player.replay_path(play_lessons(player)[0])
        player.start_run(LAB, "NEXT")
    before = stored_career()
    watched = verify(read_replay(path), LAB)
    assert (watched.game.rounds, watched.firsts, stored_career()) == (1, {}, before)


def test_levels_cost_what_the_list_says_and_the_last_cost_repeats():
    research = Research(points={"trials": 2, "bosses": 0, "reactions": 1, "wins": 9}, costs=[10, 20])
    assert research.worth({"trials": 3, "bosses": 1, "pours": 7}) == {"trials": 6}
    assert [research.standing(points) for points in (9, 10, 75)] == [
        Standing(0, 9, 10),
        Standing(1, 0, 20),
        Standing(4, 5, 20),
    ]
    assert [research.threshold(level) for level in range(5)] == [0, 10, 30, 50, 70]


def test_losing_every_first_trial_still_opens_the_bundles_in_order():
    first, second, *others = CONTENT.unlocks
    with Player() as player:
        assert KEEPER.options(player.career(LAB), {}) == {"locked": "all"}
        while not player.career(LAB).has("unlock", first):
            before = KEEPER.points(player.career(LAB))
            assert before < KEEPER.price(first)
            run = player.start_run(LAB, "SAME")
            assert run.game.state.locked == tuple(CONTENT.unlocks)
            lose_round(run)
            assert KEEPER.points(player.career(LAB)) > before
    with Player() as player:
        assert player.start_run(LAB, "SAME").game.state.locked == (second, *others)


def test_a_locked_deck_is_refused_and_replaces_nothing():
    deck = next(deck for bundle in CONTENT.unlocks.values() for deck in bundle.decks)
    with Player() as player:
        kept = player.start_run(LAB, "KEPT")
        with pytest.raises(InputError, match=f"the deck '{deck}' is locked"):
            player.start_run(LAB, "B", {"deck": deck})
        assert player.saved_run(LAB) is kept


def test_a_ceremony_shows_what_was_earned_since_the_last_one():
    career = Career().counting(1, {"trials": 4}).having_celebrated().counting(1, {"trials": 5})
    assert career.counting(2, {"trials": 2, "wins": 1}).uncelebrated() == {"trials": 3, "wins": 1}


def test_unlocking_everything_opens_all_and_ends_achievements():
    with Player() as player:
        player.unlock_everything(LAB)
    with Player() as player:
        assert player.progress("lab").open_stake == len(CONTENT.stakes)
        assert play_lessons(player)[0].game.state.locked == ()
    career = stored_career()
    assert all(discovered(CONTENT, career, kind) == entries(CONTENT, kind) for kind in CODEX_KINDS)
    assert (career.all_of("achievement"), career.unread) == ((), {})


def test_the_history_lists_lost_abandoned_and_won_runs_with_their_replays():
    with Player() as player:
        lose_round(player.start_run(LAB, "1e3"))
        player.start_run(LAB, "untouched")
        player.start_run(LAB, "[b]砂").apply(StartRound())
        run = player.start_run(LAB, "no", {"stake": str(len(CONTENT.stakes))})
        run.game.state.round_index = final_round(CONTENT)
        pass_round(run)
        run.apply(Retire())
    with Player() as player:
        past = player.history(LAB)
        assert [(p.number, p.seed, p.outcome) for p in past] == [
            (4, "NO", "won"),
            (3, "[B]砂", "abandoned"),
            (1, "1E3", "lost"),
        ]
        assert [read_replay(player.replay_of(p)).recording.seed for p in past] == [p.seed for p in past]
        assert player.progress("lab").open_stake == len(CONTENT.stakes)


def test_the_history_forgets_its_oldest_runs_and_survives_damage(monkeypatch, player_home):
    monkeypatch.setattr(history, "RUNS_KEPT", 2)
    with Player() as player:
        for seed in "ABC":
            lose_round(player.start_run(LAB, seed))
        assert [past.seed for past in player.history(LAB)] == ["C", "B"]
    (player_home / "history" / "lab.yaml").write_text("runs: [")
    with Player() as player:
        assert [past.seed for past in player.history(LAB)] == ["B", "A"]
        assert [notice.trouble for notice in player.take_notices()] == [Trouble.DAMAGED, Trouble.RECOVERED]


def test_dying_at_any_step_of_a_write_loses_nothing_and_counts_nothing_twice(tmp_path, monkeypatch):
    home, moments = tmp_path / "home", []
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)

    def photographing(function):
        def call(*arguments):
            moments.append(shutil.copytree(home, tmp_path / str(len(moments))))
            return function(*arguments)

        return call

    with Player(home) as player, monkeypatch.context() as patch:
        run = player.start_run(LAB, "A")
        pass_round(run)
        go_on(run)
        run.apply(StartRound())
        run.game.state.current_round.pours_left = 1
        run.game.state.current_round.target *= 1e30
        run.after_action(run)
        player.flush()
        known = player.career(LAB).all_of("reaction")
        last = max(
            (Pour(slot, x) for slot in range(len(run.game.hand)) for x in run.game.columns[::12]),
            key=lambda pour: len(set(run.game.copy().apply(pour)[0].record.reactions) - set(known)),
        )
        for name in ("replace", "unlink"):
            patch.setattr(os, name, photographing(getattr(os, name)))
        run.apply(last)
        player.flush()
        whole = player.career(LAB), player.history(LAB)

    assert len(moments) > 10 and run.firsts["reaction"] and whole[0].total("trials") == 2
    for folder in moments:
        with Player(folder) as player:
            if resumed := player.saved_run(LAB):
                resumed.apply(last)
        with Player(folder) as player:
            assert (player.career(LAB), player.history(LAB)) == whole


def test_every_reaction_really_happens_in_its_exhibit():
    chemistry = CONTENT.chemistry
    assert [r.id for r in chemistry.reactions if reaction_exhibit(chemistry, r).reacted() < 5] == []


def test_every_material_appears_in_its_exhibit():
    chemistry = CONTENT.chemistry
    for name in entries(CONTENT, "material"):
        stage = next(material_exhibit(chemistry, chemistry.material(name)).stages())
        stage.step(10)
        assert chemistry.material_index[name] in stage.cells, name
