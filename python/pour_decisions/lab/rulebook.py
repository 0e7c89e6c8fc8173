"""The rules in force: every effect of everything that the player holds or faces."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from pour_decisions.content.effects import Copy, CountsAs, Effect, Mute, Rewrite, StatChange, Weigh
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.stats import Stats, clamp_stat
from pour_decisions.lab.rewrites import rewrite, rewrite_order
from pour_decisions.lab.schedule import kind_of
from pour_decisions.lab.state import Phase, RunState, Source
from pour_decisions.sand.tables import Tables


class Rule(NamedTuple):
    source: Source
    effect: Effect
    key: str
    """Names this effect among those that happen once a round."""
    counter_slot: int | None
    """Whose counter it reads: its own catalyst's, or the copied one's."""


@dataclass(frozen=True, eq=False)
class Bench:
    """The rewritten chemistry, and where each object left its mark on it."""

    tables: Tables
    reactions_by_source: dict[tuple[str, str], set[str]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Rulebook:
    content: LabContent
    stats: Stats
    by_trigger: dict[str, tuple[Rule, ...]]
    muted_slots: frozenset[int]
    aliases: tuple[CountsAs, ...]
    rewrites: tuple[tuple[str, str], ...]

    def at(self, trigger: str) -> tuple[Rule, ...]:
        return self.by_trigger.get(trigger, ())

    @cached_property
    def scorers(self) -> dict[str, list[Rule]]:
        """The rules that can add a step of each kind to the tally."""
        kinds: dict[str, list[Rule]] = {"chips": [], "mult": [], "xmult": []}
        for rule in self.at("score"):
            kinds["chips" if isinstance(rule.effect, Weigh) else rule.effect.do].append(rule)
        return kinds

    @cached_property
    def bench(self) -> Bench:
        return _bench(self.content, self.rewrites)


def rules_now(content: LabContent, state: RunState, modifier: str | None = None) -> Rulebook:
    """A boss rules only while its round is poured, and a modifier only while its vial is."""
    facing_boss = state.phase in (Phase.POURING, Phase.DEFEAT) and kind_of(content, state.round_index).boss
    return rules_with(content, state, state.bosses if facing_boss else (), modifier)


def rules_with(content: LabContent, state: RunState, bosses: tuple[str, ...], modifier: str | None = None) -> Rulebook:
    catalysts = tuple(catalyst.id for catalyst in state.catalysts)
    return _rulebook(content, state.stake, state.deck_id, state.upgrades, state.mods, modifier, catalysts, bosses)


@lru_cache(maxsize=512)
def _rulebook(
    content: LabContent,
    stake: int,
    deck: str,
    upgrades: tuple[str, ...],
    mods: tuple[str, ...],
    modifier: str | None,
    catalysts: tuple[str, ...],
    bosses: tuple[str, ...],
) -> Rulebook:
    sources = [
        *(Source("stake", name) for name in list(content.stakes)[:stake]),
        Source("deck", deck),
        *(Source("upgrade", name) for name in upgrades),
        *(Source("mod", name) for name in mods),
        *([Source("modifier", modifier)] if modifier else []),
        *(Source("catalyst", name, slot) for slot, name in enumerate(catalysts)),
        *(Source("boss", name) for name in bosses),
    ]
    rules = [
        Rule(source, effect, f"{source.kind}.{source.id}.{index}", source.slot)
        for source in sources
        for index, effect in enumerate(content.collection(source.kind)[source.id].effects)
    ]
    muted = frozenset(rule.effect.slot for rule in rules if isinstance(rule.effect, Mute))
    rules = _with_copies([rule for rule in rules if rule.source.slot not in muted])
    by_trigger = defaultdict(list)
    for rule in rules:
        by_trigger[rule.effect.on].append(rule)
    rewriters = ((rule.source.kind, rule.source.id) for rule in rules if isinstance(rule.effect, Rewrite))
    return Rulebook(
        content,
        _stats(content.rules.stats, [rule.effect for rule in rules if isinstance(rule.effect, StatChange)]),
        {trigger: tuple(listed) for trigger, listed in by_trigger.items()},
        muted,
        tuple(rule.effect for rule in rules if isinstance(rule.effect, CountsAs)),
        tuple(dict.fromkeys(rewriters)),
    )


def _with_copies(rules: list[Rule]) -> list[Rule]:
    """From the last slot to the first, so that a copy of a copy works."""
    result: list[Rule] = []
    for rule in reversed(rules):
        if isinstance(rule.effect, Copy) and rule.source.slot is not None:
            models = [r for r in result if r.source.slot == rule.source.slot + 1 and r.effect.on == "score"]
            result[:0] = [model._replace(source=rule.source, key=f"{rule.key}.{model.key}") for model in models]
        else:
            result.insert(0, rule)
    return result


def _stats(base: Stats, changes: list[StatChange]) -> Stats:
    """Sums first and percentages after, so that the order of purchase does not matter."""
    updated = {}
    for stat in dict.fromkeys(change.stat for change in changes):
        own = [change for change in changes if change.stat == stat]
        value = getattr(base, stat) + sum(change.add for change in own)
        for change in own:
            value *= change.percent
        updated[stat] = clamp_stat(stat, value // 100 ** len(own))
    return base.model_copy(update=updated)


@lru_cache(maxsize=128)
def _bench(content: LabContent, rewriters: tuple[tuple[str, str], ...]) -> Bench:
    rewrites = [
        ((kind, name), effect)
        for kind, name in rewriters
        for effect in content.collection(kind)[name].effects
        if isinstance(effect, Rewrite)
    ]
    chemistry = content.chemistry
    marks: dict[tuple[str, str], set[str]] = {source: set() for source in rewriters}
    for source, effect in sorted(rewrites, key=lambda pair: rewrite_order(pair[1])):
        before = {reaction.id: reaction for reaction in chemistry.reactions}
        chemistry = rewrite(chemistry, effect)
        marks[source].update(r.id for r in chemistry.reactions if r is not (old := before.get(r.id)) and r != old)
    return Bench(Tables.build(chemistry), marks)
