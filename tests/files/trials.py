"""Puts a loaded file to use, steering the game towards whatever was edited. Any exception is a fault."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from pour_decisions.career.keeper import Turn, keeper_of
from pour_decisions.career.record import Career
from pour_decisions.content.lab_content import COLLECTIONS
from pour_decisions.content.loading import load_content
from pour_decisions.core.errors import InputError
from pour_decisions.core.game import ask_bot
from pour_decisions.lab.state import OwnedCatalyst, Phase
from pour_decisions.modes import get_mode
from pour_decisions.sand.playback import run_scene
from pour_decisions.sand.tables import Tables
from pour_decisions.shrine.actions import Advance, StartDefence
from pour_decisions.shrine.state import Squad
from pour_decisions.storage.run import Run
from pour_decisions.storage.saves import read_save, save_text


@dataclass(frozen=True)
class Edit:
    file: Path
    place: tuple
    """The keys and indices that lead to it."""
    dice: Random
    at_limit: bool = False

    def among(self, key, things):
        """The id of the edited one, if the edit was in the list under `key`."""
        return list(things)[self.place[1] :][:1] if self.place[:1] == (key,) and len(self.place) > 1 else []


def play(run, edit, actions):
    bot, keeper = run.mode.new_bot("random", str(edit.dice.random())), keeper_of(run.mode)
    for _ in range(actions):
        if run.game.over:
            break
        assert run.game.legal_actions(), "the game is not over, and nothing can be done"
        run.apply(ask_bot(bot, run.game))
    keeper.noting(Career(), Turn(run.number, run.game, [step.action for step in run.recording.steps], run.events))
    keeper.highlights(run.game)


def play_on(run, edit):
    """What the game then saves must open again."""
    play(run, edit, 8)
    if run.mode.name == "shrine":
        fight(run, edit, 60)
    path = edit.file.with_name("played on.yaml")
    path.write_bytes(save_text(run).encode())
    try:
        assert read_save(path, run.mode).game.hash() == run.game.hash()
    except InputError as error:
        # A count that was set to its very limit passes it when play adds to it.
        if not (edit.at_limit and "less than or equal to" in error.cause):
            raise


def fight(run, edit, ticks):
    if not run.game.refusal(StartDefence()):
        run.apply(StartDefence())
    if run.game.state.battle:
        run.apply(Advance(run.game.battle.tick + ticks))
        play(run, edit, 3)


def play_lab(mode, edit):
    content = mode.content
    edited = {kind: edit.among(name, content.collection(kind)) for kind, (name, _) in COLLECTIONS.items()}
    chosen = {"deck": edited["deck"], "beaker": edit.among("beakers", content.beakers)}
    options = {option: names[0] for option, names in chosen.items() if names}
    options["stake"] = str(len(content.stakes) if edited["stake"] else 0)
    run = Run.start(mode, str(edit.dice.random()), {"tutorial": "yes"} if edit.file.stem == "tutorial" else options)
    state = run.game.state
    state.catalysts = tuple(OwnedCatalyst(name, 1) for name in edited["catalyst"])
    state.upgrades, state.mods, state.money = tuple(edited["upgrade"]), tuple(edited["mod"]), 50
    for name in edited["modifier"]:
        state.deck = tuple(replace(vial, modifier=name) for vial in state.deck)
    if edited["boss"]:
        state.bosses, state.round_index = tuple(edited["boss"]), len(content.rules.rounds) - 1
    for _ in range(4):
        play(run, edit, 3)
        if run.game.phase == Phase.POURING:
            run.game.state.round.score = run.game.state.round.target


def play_circuit(mode, edit):
    content, options = mode.content, {"seats": "random,random,random"}
    options |= {"maps": {"map": edit.file.stem}, "decks": {"deck1": edit.file.stem}}.get(edit.file.parent.name, {})
    run = Run.start(mode, str(edit.dice.random()), options)
    edited = [card for key in ("creatures", "items", "spells") for card in edit.among(key, getattr(content, key))]
    for player in run.game.state.players:
        player.hand += tuple(edited) * 3
    play(run, edit, 80)


def play_shrine(mode, edit):
    run = Run.start(mode, str(edit.dice.random()), {"upgrades": "all"})
    state, battle = run.game.state, mode.content.battle
    state.round = edit.place[1] + 1 if edit.among("waves", mode.content.waves.waves) else 12
    state.round += edit.place[:1] == ("endless",)
    state.skills, state.escorts = tuple(edit.among("skills", battle.skills)), tuple(battle.troops)[:4]
    # Beside a nest, so that the fighting starts at once.
    state.squads = tuple(Squad(troop, *state.nests[0].tile, True, 30) for troop in state.escorts)
    if not run.game.can_claim_victory:
        play(run, edit, 4)
    fight(run, edit, 100)
    assert any(step.action == str(StartDefence()) for step in run.recording.steps)


def run_briefly(scene, _edit):
    brief = replace(scene, pours=scene.pours[:3], max_ticks=min(scene.max_ticks or 50, 50))
    run_scene(brief, Tables.build(load_content().chemistry))


def keep_career(keeper, _edit, career=None):
    career = keeper.noting(career or Career(), Turn(15, get_mode("lab").new_game("files"), []))
    keeper.research.standing(keeper.points(career))
    try:
        keeper.options(career, {})
    except InputError as error:
        raise AssertionError("a plain run must always be open") from error


def carry_on_career(profile, edit):
    for progress in profile.values():
        counted = progress.counting(progress.runs + 1, won=True, stake=0, top_stake=8)
        keep_career(keeper_of(get_mode("lab")), edit, counted.career)
