"""The maiden's choice of skills: one for each level after the first."""

from pour_decisions.core.randomness import RandomStream
from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.events import Event, SkillsOffered
from pour_decisions.shrine.state import Phase, ShrineState


def experience(state: ShrineState) -> int:
    """With what the defence in progress has earned."""
    return state.experience + (state.battle.experience if state.battle else 0)


def level(content: ShrineContent, state: ShrineState) -> int:
    return content.battle.maiden.level_at(experience(state))


def schools(content: ShrineContent, state: ShrineState) -> tuple[str, ...]:
    return tuple(dict.fromkeys(content.battle.skills[skill].school for skill in state.skills))


def learnable(content: ShrineContent, state: ShrineState) -> list[str]:
    held = schools(content, state)
    room = len(held) < content.rules.levels.schools
    unlearned = (skill for skill in content.battle.skills.values() if skill.id not in state.skills)
    return [skill.id for skill in unlearned if room or skill.school in held]


def make_offer(content: ShrineContent, state: ShrineState) -> list[Event]:
    """If a choice is owed and none is open. It does not depend on when it is drawn, and spreads over the schools."""
    if state.offer or state.phase in (Phase.DEFEAT, Phase.VICTORY) or len(state.skills) >= level(content, state) - 1:
        return []
    drawn = RandomStream(state.seed, f"skills {len(state.skills)}").shuffled(learnable(content, state))
    one_of_each = {content.battle.skills[skill].school: skill for skill in drawn}
    state.offer = tuple(dict.fromkeys((*one_of_each.values(), *drawn)))[: content.rules.levels.offered]
    return [SkillsOffered(state.offer)] if state.offer else []
