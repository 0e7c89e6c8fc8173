import re
from types import SimpleNamespace

import pytest

from nodes.playtest.routes import observers
from pour_decisions.career.verdict import Cause, main_cause
from pour_decisions.core.paths import project_root
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Buy, Collect, GoEndless, LeaveShop, Pour, Reroll, StartRound
from pour_decisions.lab.post_mortem import post_mortem
from pour_decisions.lab.schedule import final_round
from pour_decisions.lab.state import Offer, Phase, Shop
from pour_decisions.launcher.options import PlayOptions
from pour_decisions.modes import get_mode
from pour_decisions.storage.run import Run
from pour_decisions.telemetry.recorder import Recorder


class Table:
    """A run at which each action takes a second."""

    def __init__(self):
        self.run, self.lines = Run.start(get_mode("lab"), "log"), []
        self.game, self.recorder = self.run.game, Recorder(self.lines.append)
        self.recorder.run_started(0, 7, self.run.recording, self.game, False)

    def play(self, *actions):
        for action in actions:
            events = self.run.apply(action)
            self.recorder.action_applied(len(self.run.recording.steps), action, events, self.game)

    def play_round(self, won):
        self.play(StartRound())
        played = self.game.state.current_round
        played.pours_left, played.target = 1, Score() if won else Score.of(1e300)
        self.play(Pour(0, 48))

    def only(self, event):
        (line,) = (line for line in self.lines if line.event == event)
        return line


@pytest.fixture
def table():
    return Table()


def test_a_lost_run_ends_with_the_verdict_of_the_defeat_screen(table):
    table.play_round(won=False)
    state, pour, end = table.game.state, table.only("pour"), table.only("run_end")
    events = ["run_start", "round_start", "pour", "round_end", "run_end"]
    assert [(line.event, line.seconds) for line in table.lines] == list(zip(events, (0, 1, 2, 2, 2), strict=True))
    assert (pour.run, pour.round, pour.x, pour.vial) == (7, 1, 48, state.current_round.history[0].vial.material)
    assert Score.parse(pour.score) == state.current_round.score
    assert (end.won, end.ante, end.cause) == (False, 1, main_cause(table.game, post_mortem(table.game.content, state)))


def test_a_shop_is_one_line_with_all_that_was_offered_read_and_bought(table):
    table.play_round(won=True)
    table.play(Collect())
    state, recorder = table.game.state, table.recorder
    state.money = 1000
    first = [f"{offer.kind}.{offer.id}" for offer in state.shop.offers]
    slot, upgrade = next((slot, name) for slot, name in enumerate(first) if name.startswith("upgrade."))
    for subject in (upgrade, "catalyst.not_on_sale", upgrade):
        recorder.tooltip_opened(0, subject)
    table.play(Reroll())
    rolled = [
        f"{offer.kind}.{offer.id}" for offer in table.game.state.shop.offers if offer.kind not in ("pack", "upgrade")
    ]
    table.play(Buy(slot))
    recorder.tooltip_opened(0, upgrade)
    table.play(LeaveShop())
    visit = table.only("shop")
    assert (visit.round, visit.rerolls, visit.viewed, visit.bought) == (1, 1, (upgrade, upgrade), (upgrade,))
    assert visit.offered == (*first, *rolled)


def test_a_shop_left_by_quitting_is_still_logged_and_resuming_lists_only_what_is_left(table):
    table.play_round(won=True)
    table.play(Collect())
    table.recorder.run_left(9)
    assert table.only("shop").seconds == 9
    table.game.state.shop = Shop((Offer("pack", "a"), Offer("pack", "b", sold=True)))
    table.recorder.run_started(9, 7, table.run.recording, table.game, True)
    table.recorder.run_left(10)
    assert table.lines[-1].offered == ("pack.a",)


def test_a_won_run_ends_at_its_victory_and_not_again_in_endless(table):
    table.game.state.round_index = final_round(table.game.content)
    table.play_round(won=True)
    table.play(GoEndless(), Collect())
    table.game.state.pack, table.game.state.phase = None, Phase.SHOP
    table.play(LeaveShop())
    table.play_round(won=False)
    assert table.game.over
    assert (table.only("run_end").won, table.only("run_end").cause) == (True, None)


@pytest.mark.parametrize(("options", "unattended"), [(PlayOptions(), False), (PlayOptions(playtest=True), True)])
def test_nothing_listens_by_default_or_to_a_bot(options, unattended):
    assert observers(SimpleNamespace(options=options, unattended=unattended)) == []


def test_the_questions_offer_every_verdict():
    scene = (project_root() / "scenes" / "playtest" / "questions.tscn").read_text(encoding="utf-8")
    assert sorted(re.findall(r'metadata/cause = "(\w+)"', scene)) == sorted([*Cause, "unsure"])
