from tests.shrine.run_kit import (
    CONTENT,
    MODE,
    RULES,
    THE_END,
    assert_refused,
    fight,
    flat_game,
    mode_with,
    rich_game,
    work,
)

from pour_decisions.shrine import build_actions as build
from pour_decisions.shrine.actions import Advance, ChooseSkill, Command, StartDefence
from pour_decisions.shrine.battle.kernel.units import Role
from pour_decisions.shrine.battle.orders import Learn, MoveSquad, SetAuto
from pour_decisions.shrine.events import SkillsOffered

LEVELS, SKILLS = CONTENT.battle.maiden.levels, CONTENT.battle.skills


def with_a_wall(game):
    work(game, "wall", (36, 32))
    return game


def test_no_squad_is_hired_without_a_post_and_the_shrine_is_none():
    game = rich_game()
    assert_refused(game, build.HireSquad("bow"), "Build a tower or a wall")
    with_a_wall(game).apply(build.HireSquad("bow"))
    assert game.state.squads[0].tile == (35, 32)
    assert_refused(game, build.PostSquad(0, 30, 32), "in a tower or beside a wall")


def test_troops_hold_spirit_at_their_own_costs_and_dismissal_returns_it():
    game = with_a_wall(rich_game())
    full = game.spirit
    assert len(set(RULES.army.squad_costs.values())) == 4
    for troop, cost in RULES.army.squad_costs.items():
        game.apply(build.HireSquad(troop))
        game.apply(build.HireEscort(troop))
        assert game.spirit == full - cost - RULES.army.escort_costs[troop]
        game.apply(build.DismissSquad(0))
        game.apply(build.DismissEscort(0))
        assert game.spirit == full


def test_hiring_stops_when_spirit_runs_out_but_a_squad_can_be_refitted_for_less():
    game = with_a_wall(flat_game())
    while game.spirit >= RULES.army.squad_costs["bow"]:
        game.apply(build.HireSquad("bow"))
    assert_refused(game, build.HireSquad("bow"), "Not enough spirit")
    left = game.spirit
    game.apply(build.RefitSquad(0, "spear"))
    assert game.spirit == left + RULES.army.squad_costs["bow"] - RULES.army.squad_costs["spear"]


def test_six_squads_of_eight_and_sixteen_escorts_of_any_types_at_most():
    game, troops = with_a_wall(rich_game()), list(CONTENT.battle.troops)
    for _ in range(6):
        game.apply(build.HireSquad("spear"))
    for troop in troops * 4:
        game.apply(build.HireEscort(troop))
    assert_refused(game, build.HireSquad("spear"), "6 squads at most")
    assert_refused(game, build.HireEscort("spear"), "16 escorts at most")
    assert len({squad.tile for squad in game.state.squads}) == 6
    game.apply(StartDefence())
    friends = game.battle.friends
    assert (friends["role"] == Role.SOLDIER).sum() == 48
    assert friends["troop"][friends["role"] == Role.ESCORT].tolist() == [0, 1, 2, 3] * 4


def test_a_squad_is_posted_in_a_tower_or_beside_a_wall_one_to_a_post():
    game = rich_game()
    work(game, "tower", (40, 40))
    work(game, "wall", (50, 50))
    for _ in range(2):
        game.apply(build.HireSquad("bow"))
    assert game.state.squads[0].tile == (40, 40)
    assert_refused(game, build.PostSquad(1, 41, 41), "Another squad")
    for tile in ((45, 45), (50, 50)):
        assert_refused(game, build.PostSquad(1, *tile), "in a tower or beside a wall")
    assert_refused(game, build.PostSquad(2, 49, 50), "not been hired")
    game.apply(build.PostSquad(1, 49, 50))
    work(game, "wall", (49, 50))
    assert [(squad.x, squad.y) for squad in game.plan().squads] == [(40, 40), (49, 49)]


def test_a_squad_returns_to_its_post_and_keeps_its_fall_back_setting():
    game = with_a_wall(rich_game(mode_with(imp=2)))
    game.apply(build.HireSquad("bow"))
    game.apply(build.SetFallBack(0, False, 55))
    post = game.state.squads[0].tile
    game.apply(StartDefence())
    assert (game.battle.squads[0]["auto"], game.battle.squads[0]["fall_back_percent"]) == (0, 55)
    game.apply(Command(1, MoveSquad(0, 34, 33)))
    game.apply(Command(1, SetAuto(0, True, 80)))
    game.apply(Advance(THE_END))
    (squad,) = game.state.squads
    assert (squad.tile, squad.auto, squad.fall_back_percent) == (post, True, 80)


def test_losses_return_next_round():
    game = rich_game(mode_with(weasel=40))
    game.apply(build.HireEscort("bow"))
    work(game, "wall", (29, 32))
    game.apply(build.HireSquad("bow"))
    game.apply(build.PostSquad(0, 28, 32))
    game.apply(StartDefence())
    while game.state.battle:
        fallen = (game.battle.friends["health"][1:] <= 0).sum()
        game.apply(Advance(game.battle.tick + 20))
    game.apply(StartDefence())
    assert fallen > 0
    assert (game.battle.friends["health"] > 0).sum() == 10


def test_each_level_offers_three_skills_and_a_run_holds_three_schools():
    game = MODE.restore(flat_game(experience=LEVELS[-1]).snapshot())
    assert len({SKILLS[skill].school for skill in game.state.offer}) == 3
    assert_refused(game, ChooseSkill(next(s for s in SKILLS if s not in game.state.offer)), "not on offer")
    while offer := game.state.offer:
        assert len(set(offer)) == 3 or len(game.state.skills) > 15
        game.apply(ChooseSkill(min(offer, key=lambda skill: SKILLS[skill].school in game.schools)))
    assert len(set(game.state.skills)) == game.level - 1 == len(LEVELS)
    assert len(game.schools) == 3


def test_a_level_gained_in_a_defence_is_offered_at_once_and_its_skill_survives_a_save():
    mode = mode_with(imp=8)
    game = flat_game(mode, experience=LEVELS[0] - 1)
    game.apply(StartDefence())
    while not (events := game.apply(Advance(game.battle.tick + 5))):
        assert game.level == 1
    assert events == [SkillsOffered(game.state.offer)] and game.level == 2
    skill = game.state.offer[0]
    assert_refused(game, Command(game.battle.tick, Learn(skill)), "cannot be done now")
    game.apply(ChooseSkill(skill))
    assert game.battle.refusal(Learn(skill))
    loaded = mode.restore(game.snapshot())
    for each in (game, loaded):
        each.apply(Advance(THE_END))
    assert loaded.hash() == game.hash() and game.plan().maiden.skills == (skill,)


def test_a_fork_does_not_know_what_will_be_offered():
    game = flat_game(mode_with(imp=2), experience=LEVELS[0] - 1)
    offers = set()
    for each in (game.fork("a"), game.fork("b"), game):
        fight(each)
        offers.add(each.state.offer)
    assert len(offers) == 3
