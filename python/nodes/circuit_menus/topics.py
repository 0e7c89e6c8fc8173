"""How to play, with the numbers of data/."""

from nodes.circuit_menus import looks
from nodes.support import palette
from nodes.support.faces import Glyph
from pour_decisions.circuit.content.descriptions import tile_text
from pour_decisions.circuit.content.maps import SPECIAL_TILES
from pour_decisions.circuit.content.rules import Rules
from pour_decisions.content.text import text

Paragraph = tuple[Glyph, str, str]


def pages(rules: Rules) -> list[list[Paragraph]]:
    return [_race(rules), _battles(rules), _tiles(rules)]


def _race(rules: Rules) -> list[Paragraph]:
    tolls = rules.lands.tolls
    goal = text(
        "Reach a checkpoint with {goal} total magic to win. After {rounds} rounds, the richest wins.",
        goal=f"{rules.goal:,}",
        rounds=rules.max_rounds,
    )
    turn = text(
        "Draw a card, cast a spell if you like, and roll. Then summon, invade or level up. You may keep {limit} cards.",
        limit=rules.hand_limit,
    )
    toll = text(
        "A rival who stops on your land pays its toll: from {lowest} at level 1 to {highest} at level {level}.",
        lowest=tolls[0],
        highest=tolls[-1],
        level=len(tolls),
    )
    chain = text(
        "Hold several lands of one element, anywhere on the board, and their tolls grow up to ×{times}.",
        times=f"{max(rules.lands.toll_chain_percent) / 100:g}",
    )
    return [
        (Glyph("circuit/crown", palette.MONEY), text("The goal"), goal),
        (
            looks.MAGIC,
            text("Total magic"),
            text(
                "Your magic in hand, plus the value of your lands and your stones. Checkpoints and laps pay you more."
            ),
        ),
        (Glyph("circuit/die"), text("Your turn"), turn),
        (
            looks.LAND,
            text("Lands"),
            text(
                "Summon a creature on a vacant land to own it. Levels raise its toll and value. "
                "Raise a land that you crossed this turn, or any from a checkpoint."
            ),
        ),
        (looks.TOLL, text("Tolls"), toll),
        (Glyph("ui/chain", palette.CHIPS), text("Lands of one element"), chain),
    ]


def _battles(rules: Rules) -> list[Paragraph]:
    pour = text(
        "The invader pours its material into the defender's beaker. The reactions add up to {cap} to its strike.",
        cap=rules.pour.cap,
    )
    home = text(
        "A creature on a land of its own element has {hp} more HP for each level of the land.",
        hp=rules.lands.hp_per_level,
    )
    debt = text(
        "If you cannot pay, you sell stones, then lands. If that is not enough, you start again with {magic} magic.",
        magic=rules.restart_magic,
    )
    return [
        (
            looks.STRENGTH,
            text("Invading"),
            text(
                "On a rival's land, send a creature against theirs. Win, and the land is yours. If the defender "
                "survives, you pay the toll."
            ),
        ),
        (
            looks.kind_glyph("item"),
            text("Items"),
            text("Each side may choose one item in secret. Both are shown before the pour, and last for that battle."),
        ),
        (Glyph("ui/pour", palette.CHIPS), text("The pour"), pour),
        (
            looks.HEALTH,
            text("Strikes"),
            text(
                "The invader strikes first, unless a card says otherwise. A creature that survives strikes back. "
                "Wounds heal on a lap."
            ),
        ),
        (looks.element_glyph("fire"), text("Home ground"), home),
        (looks.TOLL, text("Debts"), debt),
    ]


def _tiles(rules: Rules) -> list[Paragraph]:
    tiles = [(looks.tile_glyph(kind), looks.tile_name(kind), tile_text(rules, kind)) for kind in SPECIAL_TILES]
    prices = text(
        "A stone's value rises with the creatures of its element and their levels, and falls with those of its "
        "opposite. Fire opposes water, and earth wind."
    )
    return [*tiles, (looks.STONES, text("Stones"), prices)]
