"""What `check` asks of content that is playable already."""

from collections.abc import Iterator
from pathlib import Path

from pour_decisions.content.documents import Document
from pour_decisions.content.text import catalogue_path, read_catalogue
from pour_decisions.core.errors import InputError
from pour_decisions.shrine.content import ShrineContent


def checklist_problems(content: ShrineContent, data_dir: Path) -> Iterator[InputError]:
    def problem(file: str, cause: str, *location: str | int) -> InputError:
        return Document.read(data_dir / "shrine" / f"{file}.yaml").problem(cause, *location)

    rules, battle, waves = content.rules, content.battle, content.waves.waves
    if len(waves) < rules.victory_rounds:
        yield problem("waves", f"{rules.victory_rounds} rounds need as many waves, and there are {len(waves)}", "waves")
    elif not any(battle.enemies[enemy].boss for enemy, n in waves[rules.victory_rounds - 1].enemies.items() if n):
        yield problem("waves", "the victory round has no boss", "waves", rules.victory_rounds - 1)
    sent = {enemy for wave in waves for enemy, count in wave.enemies.items() if count}
    for index, enemy in enumerate(battle.enemies):
        if enemy not in sent:
            yield problem("enemies", f"no wave brings the enemy '{enemy}'", "enemies", index)
    for index, unlock in enumerate(rules.unlocks):
        if unlock.round > rules.victory_rounds:
            yield problem("rules", f"'{unlock.id}' unlocks after the victory round", "unlocks", index)
    english = read_catalogue(catalogue_path(data_dir))
    named = (
        ("enemy", "enemies", battle.enemies),
        ("troop", "troops", battle.troops),
        ("skill", "skills", battle.skills),
    )
    for kind, file, names in (*named, ("blessing", "upgrades", content.upgrades)):
        for index, name in enumerate(names):
            for key in (f"{kind}.{name}.name", f"{kind}.{name}.effect"):
                if key not in english:
                    yield problem(file, f"data/locale/en has no text for '{key}'", file, index)
