"""A run under real input: from the title to the shop, out of the game and back, and past a damaged save."""

from datetime import UTC, datetime

import pytest
from tests.career.kit import KEEPER, lose_round
from tests.window.saved_runs import crowded_victory, win_round, write_save

from pour_decisions.career.record import Career
from pour_decisions.content.text import name_of
from pour_decisions.core.seeds import daily_seed
from pour_decisions.lab.actions import Buy, Collect, MoveCatalyst, Pick, Pour, RemoveVial, Reroll, Sell, StartRound
from pour_decisions.lab.post_mortem import post_mortem
from pour_decisions.lab.state import Offer, OwnedCatalyst, Shop
from pour_decisions.modes import get_mode
from pour_decisions.storage.player import Player

pytestmark = pytest.mark.engine


def agree(window, twin, action, screen=None):
    """Waits for the window to play `action`, and checks that it played nothing else."""
    twin.apply(action)
    view = window.settle(screen)
    assert (view.actions[-1], view.hash) == (str(action), twin.hash())
    assert view.focus is not None
    return view


def saved_hash():
    with Player() as player:
        return player.saved_run(get_mode("lab")).game.hash()


def test_a_new_run_reaches_the_shop_and_outlives_closing_the_window(open_window):
    mode = get_mode("lab")
    first = next(name for name, bundle in mode.content.unlocks.items() if bundle.decks)
    deck = [deck for deck in mode.content.decks if KEEPER.is_open(Career().finding("unlock", [first]), "deck", deck)][1]
    locked = [name for name in mode.content.unlocks if name != first]
    with Player() as player:
        lose_round(player.start_run(mode, "EARLIER"))
        player.change_career(mode, lambda career: Career().finding("unlock", [first]))
    window = open_window(draw=False, speed=0)
    assert "Continue" not in window.settle("title")
    window.keys("Return")
    window.settle("new_run")
    window.click("StakeChooser/Row/Next")
    assert window.look()["Begin"].disabled, "the first stake opens with a win"
    window.click("StakeChooser/Row/Previous")
    window.click("DeckChooser/Row/Previous")
    assert window.until(lambda view: "DeckPrice" in view)["Begin"].disabled
    window.click("DeckChooser/Row/Next", times=2)
    window.click("Seed")
    window.keys("v", "i", "a", "l", "Return", "Return")
    twin = mode.new_game("VIAL", {"deck": deck, "locked": ",".join(locked)})
    assert window.settle("preview").hash == twin.hash()

    window.keys("Return")
    agree(window, twin, StartRound(), "round")
    # Whatever the tuning, one pour passes and the pack can be paid for.
    state = "shell.current.game.state"
    window.call(
        "inside.evaluate", f"setattr({state}, 'money', 20), setattr({state}.round, 'score', {state}.round.target)"
    )
    twin.state.money, twin.state.round.score = 20, twin.state.round.target
    window.keys("1", "space")
    view = agree(window, twin, Pour(0, 48), "cash_out")
    assert view["Total"].text == f"${sum(line.amount for line in twin.state.income)}"
    window.click("Collect", times=2)
    agree(window, twin, Collect(), "shop")
    window.click("Good1", times=2)
    agree(window, twin, Buy(twin.stats.shop_objects), "pack")

    assert window.close() == 0
    window = open_window(draw=False, speed=0)
    window.settle("title")
    window.keys("Return")
    assert window.settle("pack").hash == twin.hash()
    window.keys("Right", "Return")
    agree(window, twin, Pick(1), "shop")
    window.keys("Escape")
    window.click("Quit")
    assert window.wait_for_exit() == 0
    assert saved_hash() == twin.hash()


def stocked_shop(game):
    win_round(game)
    game.apply(Collect())
    game.state.money = 30
    game.state.catalysts = (OwnedCatalyst("bellows", 4),)
    game.state.shop = Shop((Offer("catalyst", "domino"), Offer("modifier", "hot"), Offer("upgrade", "tenure")))


def test_the_shop_sells_each_thing_once_and_says_why_not(open_window):
    twin = write_save(stocked_shop)
    window = open_window(draw=False, speed=0)
    window.settle("title")
    window.keys("Return")
    window.settle("shop")
    window.click("Object1", times=2)
    agree(window, twin, Buy(0))

    first_vial = min(
        range(len(twin.state.deck)), key=lambda at: twin.chemistry.material_index[twin.state.deck[at].material]
    )
    window.click("Object2", times=2)
    assert window.settle().hash == twin.hash()
    window.click("Vial1")
    window.keys("Return")
    agree(window, twin, Buy(1, first_vial))
    window.click("Remove")
    window.settle()
    window.click("Vial2")
    window.click("Confirm", times=2)
    view = agree(window, twin, RemoveVial(first_vial))
    assert view["Remove"].disabled and twin.refusal(RemoveVial(0)) in view["Remove"].text

    window.drag(view["Catalyst1"].centre, view["Catalyst2"].centre)
    agree(window, twin, MoveCatalyst(0, 1))
    window.keys("Return", "Return")
    agree(window, twin, Sell(1))
    while twin.refusal(Reroll()) is None:
        window.click("Reroll", times=2)
        view = agree(window, twin, Reroll())
    assert view["Good1/Body/Lines/Footer/Verb"].text == twin.refusal(Buy(2)) == "Not enough money"
    assert view["Money"].text == f"${twin.state.money}"


def lost_to_a_boss(game):
    """One pour from defeat, holding a catalyst that needs a tilt."""
    game.state.round_index = 20
    game.state.catalysts = (OwnedCatalyst("bank_shot", 4),)
    game.apply(StartRound())
    game.state.current_round.pours_left = 1


def test_defeat_is_explained_and_no_seed_leaks_into_the_next_run(open_window):
    twin = write_save(lost_to_a_boss, seed="TYPED")
    window = open_window(draw=False, speed=0)
    window.settle("title")
    window.click("NewRun")
    window.settle("new_run")
    today = datetime.now(UTC).date()
    window.click("Daily")
    window.click("Begin")
    window.until(lambda view: "Keep" in view)
    window.keys("Return")
    window.settle("new_run")
    window.keys("Escape")
    window.settle("title")
    window.keys("Return")
    assert window.settle("round").hash == twin.hash(), "the warning kept the saved run"

    window.keys("1", "space")
    view = agree(window, twin, Pour(0, 48), "defeat")
    report = post_mortem(twin.content, twin.state)
    assert view["Short"].text == f"{report.short_by} short"
    assert view["Chips"].text == f"{report.pours[0].tally.chips:,}"
    assert "Never fired in this run: Bank Shot" in view.texts
    assert any(
        f"{report.boss_cost.score_without} of {report.boss_cost.target_without}" in words for words in view.texts
    )

    window.keys("Return")
    window.settle("preview")
    window.keys("Escape")
    seeds = [window.settle("pause")["Seed"].text]
    window.click("ToTitle")
    window.settle("title")
    window.click("NewRun")
    window.settle("new_run")
    window.keys("Return")
    window.until(lambda view: "Proceed" in view and not view["Proceed"].disabled)
    window.click("Proceed")
    window.settle("preview")
    window.keys("Escape")
    seeds.append(window.settle("pause")["Seed"].text)
    assert len({*seeds, "TYPED", daily_seed(today)}) == 4


def test_a_victory_leads_to_endless_and_a_breakthrough(open_window):
    game = write_save(crowded_victory, stake="3")
    window = open_window(draw=False, speed=0)
    window.settle("title")
    window.keys("Return")
    view = window.settle("victory")
    assert view["BestPour"].text == "1.23e456" and "Victory +" in view["Deeds"].text
    assert name_of("stake", list(game.content.stakes)[3]) in view["Stake/Text"].text
    window.keys("Return")
    window.settle("cash_out")
    window.keys("Return")
    assert window.settle("pack")["Choice1/Body/Lines/Words/Footer/Verb"].text.startswith("No free slot")
    window.click("Catalyst2")
    window.click("Sell")
    window.settle()
    window.click("Choice1")
    assert window.settle("shop").actions[-4:] == ["endless", "collect", "sell 1", "pick 0"]


def test_a_damaged_save_is_reported_on_the_title_and_kept(open_window, player_home):
    damaged = b"format: save\nstate: [b]{"
    (player_home / "saves").mkdir()
    (player_home / "saves" / "lab.yaml").write_bytes(damaged)
    view = open_window(draw=False).settle("title")
    (kept,) = (player_home / "saves").iterdir()
    assert kept.read_bytes() == damaged
    assert "damaged" in view["Notices"].text and kept.name in view["Notices"].text
    assert not view["Notices"].cut
    assert "Continue" not in view and view.focus.path.endswith("/NewRun")


def test_a_screen_on_its_way_out_is_told_nothing_of_the_pointer(open_window):
    window = open_window(draw=False, speed=0)
    window.settle("title")

    def pointed_at(name):
        window.hover(name)
        window.look()
        return window.call("inside.evaluate", f"shell.screens.base.node.find_child('{name}', True, True).is_hovered()")

    window.until(lambda _: pointed_at("Codex"))
    window.call("inside.evaluate", "shell.screens.begin_change()")
    assert not pointed_at("History")


def test_the_title_says_that_a_run_was_left_in_the_shop(open_window):
    write_save(stocked_shop)
    assert open_window(draw=False, speed=0).settle("title")["Round"].text.startswith("Supply shop")
