"""The question for each of the game's decisions. The rules say what is legal; this only arranges it."""

from collections.abc import Callable
from dataclasses import replace

from nodes.circuit.describe import CARDS, LEVEL, card_name, land_name, seat_name, statuses
from nodes.circuit.forecasts import battle_preview, spell_preview, summon_preview
from nodes.circuit.question import Gesture, Option, Panel, Question
from nodes.circuit_menus import looks
from nodes.support.faces import Glyph
from pour_decisions.circuit import actions
from pour_decisions.circuit.content.cards import CARD_KINDS
from pour_decisions.circuit.content.descriptions import card_text
from pour_decisions.circuit.content.rules import MAX_LEVEL
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import Phase
from pour_decisions.content.text import name_of, text


def question_for(game: CircuitGame) -> Question:
    return _ASKERS[game.phase](game)


def hand_over(game: CircuitGame) -> Question:
    prompt = text("Pass the controls to {name}", name=seat_name(game, game.seat))
    return Question("hand_over", prompt, text("Everyone else, look away."), go_on=Option(Gesture.SHOW_HAND))


def prices() -> Question:
    detail = text("Stones are traded at the stone market, which opens even in passing.")
    return Question("prices", text("The value of stones"), detail, other=_back(), panel=Panel.PRICES)


def _back() -> Option:
    return Option(Gesture.BACK, text("Back"))


def _decline(words: str) -> Option:
    return Option(actions.Pass(), words)


def _hand(game: CircuitGame, kind: str | None, use: Callable[[int], Option]) -> tuple[Option, ...]:
    options = []
    for slot, card in enumerate(game.state.decider.hand):
        reason, other_kind = game.hand_refusal(slot), game.content.cards[card].kind != kind
        options.append(Option(None, refusal=reason, beside_the_point=other_kind) if reason else use(slot))
    return tuple(options)


def _offers(game: CircuitGame, use: Callable[[int], Option]) -> tuple[Option, ...]:
    reasons = map(game.offer_refusal, range(len(game.state.offers)))
    return tuple(Option(None, refusal=reason) if reason else use(slot) for slot, reason in enumerate(reasons))


def _turn(game: CircuitGame) -> Question:
    cards = _hand(game, "spell", lambda slot: _cast(game, slot, game.state.player.hand[slot]))
    castable = any(card.answer for card in cards)
    prompt = text("Cast a spell, or roll the die" if castable else "Roll the die")
    detail = " / ".join(words for _, words in statuses(game, game.seat))
    if not detail and game.wealth(game.seat).total >= game.content.rules.goal:
        detail = text("You have enough magic. Reach a checkpoint to win!")
    roll = Option(actions.Roll(), text("Roll"), glyph=Glyph("circuit/die"))
    return Question("news" if detail else "spell" if castable else "roll", prompt, detail, cards, go_on=roll)


def _cast(game: CircuitGame, slot: int, card: str) -> Option:
    spell, name = game.content.spells[card], card_name(card)
    targets = [target for target in game.targets(card) if target is not None]
    if not targets:
        return _casting(game, actions.Cast(slot))
    casts = {target: _casting(game, actions.Cast(slot, target)) for target in targets}
    chosen = slot if game.phase is Phase.TURN else None
    asked = Question("target", text("Choose a land for {card}", card=name), card_text(spell), other=_back())
    if spell.target == "number":
        stops = {face: tuple(game.map.stops(game.state.player.tile, face)) for face in targets}
        faces = tuple(replace(casts[face], words=str(face), leads_to=stops[face]) for face in targets)
        marks = {tile: str(face) for face in targets for tile in stops[face]}
        asked = replace(asked, prompt=text("Choose your roll"), detail="", choices=faces, marks=marks)
    elif spell.target == "rival":
        asked = replace(asked, prompt=text("Choose a rival for {card}", card=name), seats=casts, chosen=chosen)
    else:
        asked = replace(asked, tiles=casts, chosen=chosen)
    return Option(asked)


def _casting(game: CircuitGame, cast: actions.Cast) -> Option:
    return Option(cast, preview=spell_preview(game, cast))


def _branch(game: CircuitGame) -> Question:
    steps, ways = game.state.steps_left, game.map.tiles[game.state.player.tile].next
    options = {way: Option(actions.Go(way), leads_to=tuple(game.stops(way))) for way in ways}
    # Where a way ends is as good a thing to press as where it begins.
    ends = {stop: option for option in options.values() for stop in option.leads_to}
    shared = {stop for stop in ends if sum(stop in option.leads_to for option in options.values()) > 1}
    tiles = {**{stop: option for stop, option in ends.items() if stop not in shared}, **options}
    detail = text("Steps left: {count}", count=steps)
    tiles = dict(sorted(tiles.items(), key=lambda entry: entry[0] not in ways))
    return Question("branch", text("Choose a way"), detail, tiles=tiles, marks=dict.fromkeys(ends, str(steps)))


def _land(game: CircuitGame) -> Question:
    here = game.state.player.tile
    land = game.state.lands.get(here)
    rival = land is not None and land.owner not in (None, game.seat)

    def play(slot: int) -> Option:
        preview = battle_preview(game.forecast(slot)) if rival else summon_preview(game, slot, here)
        return Option(game.land_action(slot), preview=preview)

    raisable = [tile for tile in game.lands_in_reach() if game.state.lands[tile].level < MAX_LEVEL]
    tiles = {tile: Option(_levels(game, tile)) for tile in raisable}
    which = Question("level", text("Choose a land to level up"), tiles=tiles, other=_back())
    level_up = Option(which if len(tiles) != 1 else tiles[raisable[0]].answer, text("Level up"), glyph=LEVEL)
    level_up = replace(level_up, preview=text("The toll here is still due") if rival else "")
    asked = Question(
        "level",
        "",
        "",
        _hand(game, None if land is None else "creature", play),
        tiles=tiles,
        go_on=_decline(text("End turn")),
    )
    asked = replace(asked, other=level_up if tiles else None)
    if land is None:
        return replace(asked, prompt=text("From a checkpoint, any of your lands can be levelled up"))
    playable = any(card.answer for card in asked.cards)
    if land.creature is None and not playable:
        prompt = text("{land}: you have no creature that can claim it", land=land_name(land.element))
        return replace(asked, topic="level" if tiles else "stuck", prompt=prompt)
    if land.creature is None:
        prompt = text("{land}: summon a creature to claim it", land=land_name(land.element))
        return replace(asked, topic="summon", prompt=prompt, eager=True)
    if not rival:
        return replace(asked, prompt=text("Your own land: level it up, or swap its creature"))
    strike, health, _ = game.creature_stats(here)
    detail = text(
        "{card} strikes for {strike} and has {hp} HP", card=card_name(land.creature), strike=strike, hp=health
    )
    toll = text("Stay for free") if game.state.player.free_toll else text("Pay {amount}", amount=f"{game.toll(here):,}")
    pay = replace(_decline(toll), glyph=looks.TOLL)
    if not playable:
        prompt = text("A rival's land, and you have no creature that can invade it")
        return replace(asked, topic="stuck", prompt=prompt, detail=detail, go_on=pay)
    prompt = text("A rival's land: invade it, or pay the toll")
    return replace(asked, topic="invade", prompt=prompt, detail=detail, go_on=pay)


def _levels(game: CircuitGame, tile: int) -> Question:
    land, choices = game.state.lands[tile], []
    for level in range(land.level + 1, MAX_LEVEL + 1):
        action, gain = actions.LevelUp(tile, level), game.land_value(tile, level) - game.land_value(tile)
        lines = (
            (looks.MAGIC, text("Costs {amount}", amount=f"{game.level_cost(tile, level):,}")),
            (looks.TOLL, text("Toll {amount}", amount=f"{game.toll(tile, level):,}")),
            (looks.LAND, text("Worth {amount}", amount=f"+{gain:,}")),
        )
        refusal, words = game.refusal(action) or "", text("Level {level}", level=level)
        choices.append(Option(None if refusal else action, words, refusal, lines=lines))
    prompt = text("Raise the land of {card} to which level?", card=card_name(land.creature or ""))
    detail = text("It is level {level}, with a toll of {amount}", level=land.level, amount=f"{game.toll(tile):,}")
    return Question("levels", prompt, detail, choices=tuple(choices), marks={tile: "▲"}, other=_back())


def _full_hand(game: CircuitGame) -> str:
    is_full = len(game.state.player.hand) >= game.content.rules.hand_limit
    return text("Your hand is full, so another card means a discard") if is_full else ""


def _card_buy(game: CircuitGame) -> Question:
    offers = _offers(game, lambda slot: Option(actions.BuyCard(slot), preview=_full_hand(game)))
    prompt = text("Buy one card for {percent}% of its cost", percent=game.content.rules.tiles.buy_percent)
    return Question(
        "card_buy", prompt, _full_hand(game), offers=offers, go_on=_decline(text("Don't buy")), panel=Panel.OFFERS
    )


def _card_give(game: CircuitGame) -> Question:
    deck = [game.content.cards[card].kind for card in game.state.player.deck]

    def take(kind: str) -> Option:
        left = CARDS, text("In your deck: {count}", count=sum(each == kind for each in deck))
        return Option(actions.TakeCard(kind), looks.kind_name(kind), glyph=looks.kind_glyph(kind), lines=(left,))

    kinds = tuple(map(take, CARD_KINDS))
    prompt = text("Take a free card of one kind from your deck")
    return Question(
        "card_give", prompt, _full_hand(game), choices=kinds, go_on=_decline(text("Don't take")), panel=Panel.KINDS
    )


def _magic_stone(game: CircuitGame) -> Question:
    steps = game.state.steps_left
    detail = text("Steps left: {count}", count=steps) if steps else ""
    leave = _decline(text("Move on" if steps else "End turn"))
    return Question("magic_stone", text("Buy and sell stones"), detail, go_on=leave, panel=Panel.MARKET)


def _magic(game: CircuitGame) -> Question:
    offers = _offers(game, lambda slot: _cast(game, slot, game.state.offers[slot]))
    prompt = text("Pay for one spell and cast it now")
    return Question("magic", prompt, offers=offers, go_on=_decline(text("Don't cast")), panel=Panel.OFFERS)


def _base(game: CircuitGame) -> Question:
    vacant = [tile for tile, land in game.state.lands.items() if land.owner is None]

    def place(slot: int) -> Option:
        tiles = {tile: Option(actions.Place(slot, tile), preview=summon_preview(game, slot, tile)) for tile in vacant}
        prompt = text("Choose a vacant land for {card}", card=card_name(game.state.player.hand[slot]))
        return Option(Question("place", prompt, tiles=tiles, other=_back(), chosen=slot))

    prompt = text("Base: place a creature on any vacant land")
    return Question(
        "base", prompt, cards=_hand(game, "creature", place), go_on=_decline(text("Don't place")), eager=True
    )


def _item(game: CircuitGame) -> Question:
    invading = game.phase is Phase.INVADER_ITEM

    def use(slot: int) -> Option:
        return Option(actions.UseItem(slot), preview=battle_preview(game.forecast(slot), invading))

    cards = _hand(game, "item", use)
    prompt = text("Choose an item in secret" if invading else "Your land is invaded. Choose an item in secret")
    return Question("item", prompt, battle_preview(game.forecast(), invading), cards, go_on=_decline(text("No item")))


def _pour(game: CircuitGame) -> Question:
    auto = Option(Gesture.AUTO_POUR, text("Auto-aim"), glyph=Glyph("ui/target"))
    material = name_of("material", game.invasion.material)
    return Question(
        "pour", text("Aim and pour: what {material} reacts with adds to your strike", material=material), go_on=auto
    )


def _debt(game: CircuitGame) -> Question:
    debt, player = game.state.debt, game.state.player
    sums = {"debt": f"{debt:,}", "short": f"{debt - player.magic:,}"}
    if any(player.stones):
        return Question(
            "debt", text("You are {short} short of a toll of {debt}. Sell stones", **sums), panel=Panel.MARKET
        )
    values = {tile: f"{game.land_value(tile):,}" for tile in game.lands_of(game.seat)}
    tiles = {
        tile: Option(actions.SellLand(tile), preview=text("Sells for {amount}", amount=value))
        for tile, value in values.items()
    }
    marks = {tile: f"+{value}" for tile, value in values.items()}
    prompt = text("You are {short} short of a toll of {debt}. Sell a land", **sums)
    return Question("debt", prompt, tiles=tiles, marks=marks)


def _discard(game: CircuitGame) -> Question:
    detail = text("A hand holds {count} cards at the end of a turn", count=game.content.rules.hand_limit)

    def discard(slot: int) -> Option:
        preview = text("Throws {card} away", card=card_name(game.state.decider.hand[slot]))
        return Option(actions.Discard(slot), wasteful=True, preview=preview)

    return Question("discard", text("Too many cards: discard one"), detail, _hand(game, None, discard), eager=True)


_ASKERS: dict[Phase, Callable[[CircuitGame], Question]] = {
    Phase.TURN: _turn,
    Phase.BRANCH: _branch,
    Phase.LAND: _land,
    Phase.CARD_BUY: _card_buy,
    Phase.CARD_GIVE: _card_give,
    Phase.MAGIC_STONE: _magic_stone,
    Phase.MAGIC: _magic,
    Phase.BASE: _base,
    Phase.INVADER_ITEM: _item,
    Phase.DEFENDER_ITEM: _item,
    Phase.POUR: _pour,
    Phase.DEBT: _debt,
    Phase.DISCARD: _discard,
}
