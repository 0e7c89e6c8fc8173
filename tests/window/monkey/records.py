"""The runs that the monkey is given, and the check on the files that it leaves."""

from pour_decisions.core.game import ask_bot
from pour_decisions.modes import get_mode
from pour_decisions.storage.replays import read_replay, verify, write_replay
from pour_decisions.storage.saves import read_save

_OPTIONS = {"circuit": ({"seats": "human,greedy"}, {"seats": "human,human,random", "map": "crossroads"})}


def head_start(player, mode, seed, actions):
    """A new run of the player's, in which a bot has made the first moves. Random play seldom wins a round."""
    options = _OPTIONS.get(mode.name, ({},))
    run, bot = player.start_run(mode, seed, options[int(seed) % len(options)]), mode.new_bot("greedy", seed)
    save, run.after_action = run.after_action, None
    for _ in range(actions):
        action, trial = ask_bot(bot, run.game), run.game.copy()
        trial.apply(action)
        if trial.over:
            break
        run.apply(action)
    run.after_action = save
    save(run)
    return run


def check(shell, mode):
    """Every run replays to its hashes, and the save loads as the run in memory. Returns how much was replayed."""
    return (yield from shell.work(lambda: _check(shell.player, get_mode(mode))))


def _check(player, mode):
    player.flush()
    paths = [player.replay_of(past) for past in player.history(mode)]
    if saved := player.saved_run(mode):
        assert read_save(player.folder / "saves" / f"{mode.name}.yaml", mode).game.hash() == saved.game.hash()
        paths.append(player.folder / "unfinished.yaml")
        write_replay(paths[-1], saved.recording)
    steps = sum(len(verify(read_replay(path), mode).recording.steps) for path in paths)
    return {"runs": len(paths), "actions": steps, "save": saved is not None}
