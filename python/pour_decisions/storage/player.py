"""The player's folder as the game sees it: a profile, and each mode's autosaved run, history and replays."""

import re
from collections import deque
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Self

from pour_decisions.career.keeper import Turn, keeper_of
from pour_decisions.career.record import Career
from pour_decisions.core.errors import InputError
from pour_decisions.core.game import Mode, Options, is_saved_after, parting_action
from pour_decisions.core.hashing import stable_hash
from pour_decisions.storage.errors import WriteError
from pour_decisions.storage.folder import player_folder
from pour_decisions.storage.guarded_file import GuardedFile
from pour_decisions.storage.history import Outcome, PastRun, history_text, including, read_history
from pour_decisions.storage.notices import Notice, Trouble
from pour_decisions.storage.profile import Progress, profile_text, read_profile
from pour_decisions.storage.replays import write_replay
from pour_decisions.storage.run import Run
from pour_decisions.storage.saves import read_save, save_text
from pour_decisions.storage.writer import BackgroundWriter


class Player:
    """Reads each file once, and writes in the background. Trouble with a file becomes a notice, and play goes on."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or player_folder()
        self._notices: deque[Notice] = deque()
        self._writer = BackgroundWriter(lambda error: self._notices.append(Notice(Trouble.NOT_SAVED, error)))
        self._profile_file = GuardedFile(self.folder / "profile.yaml", read_profile, self._notices.append)
        self._profile = self._profile_file.load() or {}
        self._save_files: dict[str, GuardedFile[Run]] = {}
        self._runs: dict[str, Run] = {}
        self._unsaved: set[str] = set()
        self._history_files: dict[str, GuardedFile[tuple[PastRun, ...]]] = {}
        self._histories: dict[str, tuple[PastRun, ...]] = {}

    def progress(self, mode_name: str) -> Progress:
        return self._profile.get(mode_name) or Progress.none()

    def career(self, mode: Mode) -> Career:
        return self.progress(mode.name).career

    def change_career(self, mode: Mode, change: Callable[[Career], Career]) -> None:
        progress = self.progress(mode.name)
        self._keep_progress(mode.name, progress.model_copy(update={"career": change(progress.career)}))

    def unlock_everything(self, mode: Mode) -> None:
        """Opens every stake, unlock and codex entry, and ends achievements. It cannot be undone."""
        if keeper := keeper_of(mode):
            opened = {"open_stake": keeper.top_stake, "career": keeper.unlocking_everything(self.career(mode))}
            self._keep_progress(mode.name, self.progress(mode.name).model_copy(update=opened))

    def history(self, mode: Mode) -> tuple[PastRun, ...]:
        """Newest first."""
        if mode.name not in self._histories:
            path = self.folder / "history" / f"{mode.name}.yaml"
            file = self._history_files[mode.name] = GuardedFile(path, read_history, self._notices.append)
            self._histories[mode.name] = file.load() or ()
        return self._histories[mode.name]

    def saved_run(self, mode: Mode) -> Run | None:
        """The mode's unfinished run, ready to play on."""
        if mode.name not in self._save_files:
            path = self.folder / "saves" / f"{mode.name}.yaml"
            read, edited = partial(read_save, mode=mode), getattr(mode, "hand_edited_saves", False)
            file = self._save_files[mode.name] = GuardedFile(path, read, self._notices.append, hand_edited=edited)
            if run := file.load():
                # The last session may have ended between writing the save and what follows from it.
                self._adopt(run)
                self._note(run)
                self._settle(run)
        return self._runs.get(mode.name)

    def has_save(self, mode_name: str) -> bool:
        """Whether there is a run to go back to. It loads neither the mode nor the save."""
        if mode_name in self._save_files:
            return mode_name in self._runs
        try:
            return (self.folder / "saves" / f"{mode_name}.yaml").exists()
        except OSError:
            return False

    def save_problem(self, mode: Mode) -> InputError | None:
        """Why a hand-edited save could not be opened. It stays in its place until a new run needs the name."""
        return None if self.saved_run(mode) else self._save_files[mode.name].problem

    def reload_run(self, mode: Mode) -> Run | None:
        """Reads the save again, for a person who may have edited it. The earlier Run is no longer saved."""
        try:
            self.flush()
        except WriteError:
            return self.saved_run(mode)
        if earlier := self._runs.pop(mode.name, None):
            earlier.after_action = None
        self._save_files.pop(mode.name, None)
        return self.saved_run(mode)

    def recover_run(self, mode: Mode) -> Run | None:
        """After a `save_problem`: sets that file aside and goes on from its backup. None if there is no backup."""
        if self.save_problem(mode) and (run := self._save_files[mode.name].load_backup()):
            self._adopt(run)
            self._save(run)
            self._settle(run)
        return self._runs.get(mode.name)

    def start_run(self, mode: Mode, seed: str, options: Options | None = None) -> Run:
        """Replaces the saved run, whose replay is kept. A bad option raises InputError and replaces nothing."""
        abandoned = self.saved_run(mode)
        if keeper := keeper_of(mode):
            options = keeper.options(self.career(mode), options or {})
        run = Run.start(mode, seed, options)
        self._writer.wait()
        if abandoned and (parting := parting_action(mode, abandoned.game)):
            abandoned.apply(parting)
            self._writer.wait()
        elif abandoned:
            abandoned.after_action = None
            if abandoned.recording.steps:
                self._archive(abandoned, "abandoned")
        run.number = self.progress(mode.name).runs + 1
        self._adopt(run)
        self._save(run)
        self._note(run)
        self._settle(run)
        return run

    def replay_path(self, run: Run) -> Path:
        """Where a run's replay goes when it ends. The hash keeps runs apart should the profile be reset."""
        recording = run.recording
        seed = "-".join(re.findall("[A-Z0-9]+", recording.seed))[:24]
        digest = stable_hash([recording.seed, [step.hash for step in recording.steps[-1:]]])[:6]
        name = "-".join(filter(None, (recording.mode, f"{run.number:04}", seed, digest)))
        return self.folder / "replays" / f"{name}.yaml"

    def replay_of(self, past: PastRun) -> Path:
        return self.folder / "replays" / Path(past.replay).name

    def take_notices(self) -> list[Notice]:
        """What the player has not been told yet. Cheap enough for every frame."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def catch_up(self) -> None:
        """Saves each run that has gone on since its mode last asked for a save."""
        for name in sorted(self._unsaved):
            self._save(self._runs[name])

    def flush(self) -> None:
        """Waits until everything is on disk. Raises WriteError if something cannot be."""
        self.catch_up()
        self._writer.flush()

    def close(self) -> None:
        """Flushes, and ends the writer's thread."""
        self.catch_up()
        self._writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _adopt(self, run: Run) -> None:
        self._runs[run.mode.name] = run
        run.after_action = self._autosave

    def _autosave(self, run: Run) -> None:
        # However slow the disk, play is never more than this action ahead of it.
        self._writer.wait()
        # The career goes first: a save holds no events, so what they earned could not be noted again from it.
        self._note(run)
        if is_saved_after(run.mode, run.last_action, run.game):
            self._save(run)
        else:
            self._unsaved.add(run.mode.name)
        self._settle(run)

    def _note(self, run: Run) -> None:
        if keeper := keeper_of(run.mode):
            before = self.career(run.mode)
            turn = Turn(run.number, run.game, [step.action for step in run.recording.steps], run.events)
            self.change_career(run.mode, lambda career: keeper.noting(career, turn))
            run.firsts = self.career(run.mode).finds_since(before)

    def _save(self, run: Run) -> None:
        self._unsaved.discard(run.mode.name)
        file, now = self._save_files[run.mode.name], run.detached()
        self._writer.submit(file.path, lambda: file.write(save_text(now)))

    def _settle(self, run: Run) -> None:
        """Counts a run, and retires it if it is over. Doing so twice does no harm."""
        name, keeper = run.mode.name, keeper_of(run.mode)
        top_stake = keeper.top_stake if keeper else run.stake + 1
        counted = self.progress(name).counting(run.number, won=run.game.won, stake=run.stake, top_stake=top_stake)
        self._keep_progress(name, counted)
        if run.game.over:
            del self._runs[name]
            self._archive(run, "lost")
            file = self._save_files[name]
            needed = (self.replay_path(run), self._history_files[name].path, self._profile_file.path)
            self._writer.submit(file.path, file.remove, only_after=needed)

    def _keep_progress(self, mode_name: str, progress: Progress) -> None:
        if progress != self.progress(mode_name):
            profile = self._profile = {**self._profile, mode_name: progress}
            self._writer.submit(self._profile_file.path, lambda: self._profile_file.write(profile_text(profile)))

    def _archive(self, run: Run, unless_won: Outcome) -> None:
        path = self.replay_path(run)
        self._writer.submit(path, partial(write_replay, path, run.recording.copy()))
        keeper = keeper_of(run.mode)
        past = PastRun(
            number=run.number,
            day=date.today(),
            seed=run.recording.seed,
            options=run.recording.options,
            outcome="won" if run.game.won else unless_won,
            rounds=run.game.rounds,
            replay=path.name,
            content_hash="" if run.recording.content_changes else run.recording.content_hash,
            highlights=keeper.highlights(run.game) if keeper else {},
        )
        history = self._histories[run.mode.name] = including(self.history(run.mode), past)
        file = self._history_files[run.mode.name]
        self._writer.submit(file.path, lambda: file.write(history_text(history)))
