"""How a run began and every action since: the part that saves and replays share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from pour_decisions.content.documents import Document
from pour_decisions.content.schema import Folded, Id, Model, fold_keys
from pour_decisions.core.errors import InputError
from pour_decisions.core.game import Mode
from pour_decisions.core.seeds import normalise_seed
from pour_decisions.storage.formats import Hash, StoredFormat
from pour_decisions.storage.yaml_text import Quoted, to_yaml

LISTED_ACTIONS = 5000
"""Later ones are lines of one text, which costs the reader almost nothing: real-time play makes several a second."""
MOST_ACTIONS = 250_000
"""Later ones are not written, so that the game never makes a save too large to open."""

StoredOptions = Annotated[dict[Id, Annotated[str, Field(max_length=4000), Folded]], BeforeValidator(fold_keys)]

_LONGEST_ACTION = 40_000
_LATER_STEP = re.compile(r"(.+) \[(\w{1,128})\]")


@dataclass(frozen=True)
class Step:
    action: str
    hash: str
    """Of the state after the action."""

    @cached_property
    def text(self) -> str:
        """Kept, so that an autosave serialises only the newest action."""
        return to_yaml([{"action": Quoted(self.action), "hash": Quoted(self.hash)}])


class ContentChange(Model):
    after_action: int = Field(ge=0, description="How many actions had been played before the change.")
    content_hash: Hash


@dataclass
class Recording:
    mode: str
    seed: str
    options: dict[str, str]
    content_hash: str
    """Of the content that the run began with."""
    content_changes: list[ContentChange] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)

    def note_content(self, content_hash: str) -> None:
        """Call it before recording a step."""
        latest = self.content_changes[-1].content_hash if self.content_changes else self.content_hash
        if content_hash != latest:
            self.content_changes.append(ContentChange(after_action=len(self.steps), content_hash=content_hash))

    def copy(self) -> "Recording":
        return replace(self, content_changes=list(self.content_changes), steps=list(self.steps))

    def to_text(self, header: dict[str, object], **more: object) -> str:
        """The actions come last and their count first, so a file cut short anywhere is noticed."""
        changes = [
            {"after_action": change.after_action, "content_hash": Quoted(change.content_hash)}
            for change in self.content_changes
        ]
        head = {
            **header,
            "mode": self.mode,
            "seed": Quoted(self.seed),
            "options": self.options,
            "content_hash": Quoted(self.content_hash),
            **({"content_changes": changes} if changes else {}),
            "action_count": min(len(self.steps), MOST_ACTIONS),
            **more,
        }
        actions = "".join([step.text for step in self.steps[:LISTED_ACTIONS]])
        later = "".join([f"  {step.action} [{step.hash}]\n" for step in self.steps[LISTED_ACTIONS:MOST_ACTIONS]])
        listed = f"actions:\n{actions}" if actions else "actions: []\n"
        return to_yaml(head) + listed + (f"later_actions: |\n{later}" if later else "")


class _StepEntry(Model):
    action: str
    hash: Hash


class RecordingFormat(StoredFormat):
    MOST_BYTES: ClassVar[int] = 16 * 1024 * 1024

    mode: Id
    seed: str
    options: StoredOptions
    content_hash: Hash
    content_changes: tuple[ContentChange, ...] = ()
    action_count: int = Field(ge=0, le=MOST_ACTIONS)
    actions: tuple[_StepEntry, ...]
    later_actions: str = ""

    def recording(self, document: Document) -> Recording:
        later = [row for row in map(str.strip, self.later_actions.split("\n")) if row]
        if (count := len(self.actions) + len(later)) != self.action_count:
            cause = f"action_count is {self.action_count}, but the file lists {count}; was it cut short?"
            raise document.problem(cause, "action_count")
        steps = [Step(entry.action, entry.hash) for entry in self.actions]
        for row in later:
            if not (match := _LATER_STEP.fullmatch(row)):
                cause = "a later action should be followed by its hash in square brackets"
                raise InputError(cause, document.path, line_of_action(document, len(steps)))
            steps.append(Step(match[1], match[2].lower()))
        seed = normalise_seed(self.seed)
        return Recording(self.mode, seed, self.options, self.content_hash, list(self.content_changes), steps)


def parsed_actions(recording: Recording, mode: Mode, document: Document) -> Iterator[Any]:
    """Raises InputError, with its line in the recording's document, for text that is no action."""
    for index, step in enumerate(recording.steps):
        try:
            if len(step.action) > _LONGEST_ACTION:
                raise ValueError(f"it is longer than the limit of {_LONGEST_ACTION:,} characters")
            yield mode.parse_action(step.action)
        except ValueError as error:
            cause = f"action {index + 1} ('{step.action[:80]}') cannot be read: {error}"
            raise InputError(cause, document.path, line_of_action(document, index)) from error


def line_of_action(document: Document, index: int) -> int:
    keys = fold_keys(document.tree)
    if index < len(keys["actions"]):
        return document.line("actions", index)
    rows = enumerate(keys["later_actions"].split("\n"), document.line("later_actions") + 1)
    return [line for line, row in rows if row.strip()][index - len(keys["actions"])]
