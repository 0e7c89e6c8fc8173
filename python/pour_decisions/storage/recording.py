"""How a run began and every action since: the part that saves and replays share."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated

from pydantic import BeforeValidator, Field

from pour_decisions.content.documents import Document
from pour_decisions.content.schema import Id, Model, fold_keys
from pour_decisions.core.seeds import normalise_seed
from pour_decisions.storage.formats import Hash, StoredFormat
from pour_decisions.storage.yaml_text import Quoted, to_yaml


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
            "action_count": len(self.steps),
            **more,
        }
        actions = "".join([step.text for step in self.steps])
        return to_yaml(head) + (f"actions:\n{actions}" if actions else "actions: []\n")


class _StepEntry(Model):
    action: str
    hash: Hash


class RecordingFormat(StoredFormat):
    mode: Id
    seed: str
    options: Annotated[dict[Id, str], BeforeValidator(fold_keys)]
    content_hash: Hash
    content_changes: tuple[ContentChange, ...] = ()
    action_count: int = Field(ge=0)
    actions: tuple[_StepEntry, ...]

    def recording(self, document: Document) -> Recording:
        if len(self.actions) != self.action_count:
            cause = f"action_count is {self.action_count}, but the file lists {len(self.actions)}; was it cut short?"
            raise document.problem(cause, "action_count")
        steps = [Step(entry.action, entry.hash) for entry in self.actions]
        seed = normalise_seed(self.seed)
        return Recording(self.mode, seed, self.options, self.content_hash, list(self.content_changes), steps)
