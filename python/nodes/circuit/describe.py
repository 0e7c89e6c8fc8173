"""Turns the game's tiles and players into faces and tooltips."""

from collections.abc import Iterator

from nodes.circuit.faces import SeatFace, TileFace
from nodes.circuit_menus import describe as menus
from nodes.circuit_menus import looks
from nodes.support import palette
from nodes.support.faces import Glyph, Tip
from pour_decisions.circuit.content.descriptions import card_text, tile_text
from pour_decisions.circuit.content.elements import ELEMENTS, NEUTRAL, OPPOSED
from pour_decisions.circuit.content.maps import START
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import HUMAN
from pour_decisions.content.text import name_of, text

DIE, CARDS, LEVEL = Glyph("circuit/die"), Glyph("ui/deck", palette.DIM), Glyph("ui/star", palette.MONEY)
Row = tuple[Glyph, str]


def seat_name(game: CircuitGame, seat: int) -> str:
    return menus.seat_name(game.state.players[seat].controller, seat)


def card_name(card: str) -> str:
    return name_of("card", card)


def land_name(element: str) -> str:
    return text("{element} land", element=looks.element_name(element))


def stone_name(element: str) -> str:
    return text("{element} stone", element=looks.element_name(element))


def tile_face(game: CircuitGame, tile: int) -> TileFace:
    if (land := game.state.lands.get(tile)) is None:
        return TileFace(looks.tile_glyph(game.map.tiles[tile].kind), False, _special_tip(game, tile))
    glyph, rows = looks.element_glyph(land.element), tuple(_land_rows(game, tile))
    level = text("Level {level}", level=land.level)
    if land.owner is None or land.creature is None:
        body = text("Vacant. Stop here to summon a creature.")
        return TileFace(glyph, True, Tip(land_name(land.element), glyph.colour, level, body, rows), land.level)
    _, health, full = game.creature_stats(tile)
    tip = Tip(card_name(land.creature), glyph.colour, level, card_text(game.content.cards[land.creature]), rows)
    creature = menus.card_glyph(game.content, land.creature)
    return TileFace(
        glyph, True, tip, land.level, looks.seat_glyph(land.owner), creature, game.toll(tile), health < full
    )


def seat_face(game: CircuitGame, seat: int) -> SeatFace:
    player, totals = game.state.players[seat], [game.wealth(other).total for other in range(len(game.state.players))]
    elements = [game.state.lands[tile].element for tile in game.lands_of(seat)]
    emblem, bot = looks.seat_glyph(seat), player.controller != HUMAN
    kind = name_of("circuit_bot", player.controller) if bot else ""
    return SeatFace(
        name=seat_name(game, seat),
        emblem=emblem,
        bot=bot,
        magic=player.magic,
        total=totals[seat],
        goal=game.content.rules.goal,
        cards=len(player.hand),
        leading=all(totals[seat] > total for other, total in enumerate(totals) if other != seat),
        lands=tuple((looks.element_glyph(element), elements.count(element)) for element in (*ELEMENTS, NEUTRAL)),
        stones=tuple(zip(map(looks.stone_glyph, ELEMENTS), player.stones, strict=True)),
        tip=Tip(seat_name(game, seat), emblem.colour, kind, rows=tuple(_seat_rows(game, seat))),
    )


def statuses(game: CircuitGame, seat: int) -> Iterator[Row]:
    player = game.state.players[seat]
    if player.fixed_roll:
        yield DIE, text("The next roll is {number}", number=player.fixed_roll)
    if player.extra_dice:
        yield DIE, text("Extra dice on the next roll: {count}", count=player.extra_dice)
    if player.free_toll:
        yield looks.TOLL, text("The next toll is free")


def _special_tip(game: CircuitGame, tile: int) -> Tip:
    kind, rules = game.map.tiles[tile].kind, game.content.rules
    rows: list[Row] = []
    if tile == START:
        rows.append((looks.MAGIC, text("A lap through every checkpoint pays {amount} or more", amount=rules.pay.lap)))
    elif kind == "checkpoint":
        rows.append((looks.MAGIC, text("Pays {amount} once a lap", amount=rules.pay.checkpoint)))
        for seat, player in enumerate(game.state.players):
            if tile in player.visited:
                rows.append((looks.seat_glyph(seat), text("{name} has been here", name=seat_name(game, seat))))
    return Tip(looks.tile_name(kind), looks.tile_glyph(kind).colour, body=tile_text(rules, kind), rows=tuple(rows))


def _land_rows(game: CircuitGame, tile: int) -> Iterator[Row]:
    land = game.state.lands[tile]
    element = looks.element_glyph(land.element)
    if land.owner is not None and land.creature is not None:
        strike, health, full = game.creature_stats(tile)
        yield looks.seat_glyph(land.owner), seat_name(game, land.owner)
        kin = game.content.creatures[land.creature].element
        yield looks.element_glyph(kin), text("{element} creature", element=looks.element_name(kin))
        yield looks.STRENGTH, text("Strikes for {amount}", amount=strike)
        yield looks.HEALTH, text("{health} of {full} HP", health=health, full=full)
        yield element, text("{land}, in a chain of {count}", land=land_name(land.element), count=game.chain(tile))
    elif land.element != NEUTRAL:
        bonus = game.home_hp(tile)
        name = looks.element_name(land.element)
        yield element, text("{element} creatures gain {amount} HP here", element=name, amount=bonus)
    yield looks.TOLL, text("Toll {amount}", amount=f"{game.toll(tile):,}")
    yield looks.LAND, text("Worth {amount}", amount=f"{game.land_value(tile):,}")


def _seat_rows(game: CircuitGame, seat: int) -> Iterator[Row]:
    player, wealth, goal = game.state.players[seat], game.wealth(seat), game.content.rules.goal
    yield looks.MAGIC, text("Magic in hand: {amount}", amount=f"{wealth.magic:,}")
    yield looks.LAND, text("Lands are worth {amount}", amount=f"{wealth.lands:,}")
    yield looks.STONES, text("Stones are worth {amount}", amount=f"{wealth.stones:,}")
    total = text("Total {total}. Reach a checkpoint with {goal} to win", total=f"{wealth.total:,}", goal=f"{goal:,}")
    yield Glyph("circuit/crown", palette.MONEY), total
    yield looks.tile_glyph("checkpoint"), text("The next lap pays {amount}", amount=game.lap_pay(seat))
    piles = {"hand": len(player.hand), "deck": len(player.deck), "discards": len(player.discards)}
    yield CARDS, text("Hand {hand}, deck {deck}, discards {discards}", **piles)
    yield from statuses(game, seat)


def stone_tip(game: CircuitGame, index: int) -> Tip:
    element, rules = ELEMENTS[index], game.content.rules.stones
    own, opposed = looks.element_name(element), looks.element_name(OPPOSED[element])
    rise = text(
        "Each {element} creature adds {each}, and {level} for each level of its land",
        element=own,
        each=rules.per_creature,
        level=rules.per_level,
    )
    fall = text("Each {element} creature takes off {percent}% as much", element=opposed, percent=rules.opposed_percent)
    rows = [(looks.element_glyph(element), rise), (looks.element_glyph(OPPOSED[element]), fall)]
    for seat, player in enumerate(game.state.players):
        if held := player.stones[index]:
            rows.append((looks.seat_glyph(seat), text("{name} holds {count}", name=seat_name(game, seat), count=held)))
    return Tip(stone_name(element), looks.stone_glyph(element).colour, str(game.prices[index]), rows=tuple(rows))
