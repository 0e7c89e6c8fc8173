"""The build phase: turns drags into works, and previews each with the rules' own quote."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nodes.common.questions import Question
from nodes.shrine import drafts, garrison, hints, strip
from nodes.shrine.faces import SEAL, squad_face, tool_faces
from nodes.shrine.fireworks import DUST
from nodes.shrine.forecast import Forecast
from nodes.shrine.land import Tile
from nodes.shrine.phase import Desk, Frame, Phase
from nodes.shrine.picture import MENACE, SPIRIT, Picture
from nodes.shrine.pointer import MIDDLE
from nodes.shrine.stamps import rgba
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.engine import icon
from nodes.support.inputs import RIGHT
from nodes.support.settings import SETTINGS
from pour_decisions.content.text import text
from pour_decisions.shrine.actions import Action, ClaimVictory, StartDefence
from pour_decisions.shrine.battle.kernel.units import MAX_HEIGHT, SQUAD_SIZE
from pour_decisions.shrine.build_actions import PostSquad, SealNest, SetFallBack, Undo, Work
from pour_decisions.shrine.content import DEMOLISH, LOWER, RAISE, REPAIR, SHRINE, WALL
from pour_decisions.shrine.events import NestSealed, Worked
from pour_decisions.shrine.game import ShrineGame

_SOUNDS = {WALL: "build", RAISE: "dig", LOWER: "dig", DEMOLISH: "remove", REPAIR: "build"}


class Preview(NamedTuple):
    action: Action | None = None
    refusal: str | None = None
    pictures: Sequence[Picture] = ()
    words: str = ""
    icon: str = ""
    cost: int = 0


class BuildPhase(Phase):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._boxed = False
        self._anchor: Tile | None = None
        self._last: Tile = self.game.home
        self._just_built: Tile | None = None
        self._seconds = 0.0
        self._preview, self._previewed = Preview(), object()
        self._sent: Sequence[Picture] = ()
        self.pointer.panning_buttons = (MIDDLE, RIGHT)
        self.hud.arrange(defending=False)
        self.hud["Shape"].set("icon", icon("ui/line"))
        self.refresh()

    @property
    def tool(self) -> str:
        return self.slots[self.slot].id

    def refresh(self) -> None:
        """After the landscape has a new outlook."""
        game, hud, outlook = self.game, self.hud, self.desk.landscape.outlook
        state, held = game.state, self.tool if self.slots else WALL
        self.slots = tool_faces(game)
        self.slot = next((index for index, face in enumerate(self.slots) if face.id == held), 0)
        self.squads = [
            squad_face(game, squad.troop, SQUAD_SIZE, auto=squad.auto, percent=squad.fall_back_percent)
            for squad in state.squads
        ]
        self.squad = self.squad if self.squad in range(len(self.squads)) else None
        self.show_choice()
        self._forecast = Forecast(self.view, outlook)
        self._troops = garrison.at_their_posts(self.view.sheet, self.view.land, outlook)
        self._previewed, self._sent = object(), ()
        full = game.full_health(SHRINE)
        hud.shrine.show(f"{full - state.shrine.damage:,}", 1 - state.shrine.damage / full)
        hud.write("Spirit", f"{game.spirit} / {game.spirit_cap}")
        hud.write("Residents", str(game.residents))
        hud.button("Undo").set_disabled(not state.undo)
        hud.button("RepairAll").set_disabled(not game.needing_repair())
        hud["Won"].set_visible(game.can_claim_victory)
        self._labour_cap = game.labour_cap

    def tick(self, delta: float) -> Frame:
        self._seconds += 0.0 if SETTINGS.now.reduced_motion else delta
        self.pointer.look_around(delta)
        tile = None if self.shell.watching else self.pointer.tile or (self._anchor and self._last)
        preview = self._preview_at(tile)
        if tile != self._just_built or self._anchor:
            self._just_built = None
        elif preview.refusal:
            # What was just built is in the way of more, but saying so would read as a failure.
            preview = Preview()
        pictures = [self._troops, self._forecast.picture(self._seconds), *self._sent, *preview.pictures]
        self.view.terrain.show_grid(tile or (-99, -99), 1.0)
        code = palette.MULT if preview.refusal else palette.MONEY if preview.cost else palette.TEXT
        if tile is None:
            self.hud.quote("")
        else:
            pictures.append(self.cursor(tile, palette.TEXT))
            self.say_beside(tile, preview.words, code, preview.icon)
        left = self.game.state.labour - (preview.cost if self._anchor else 0)
        self.hud.labour.show(f"{left} / {self._labour_cap}", left / max(self._labour_cap, 1))
        placing = strip.PLACING if self.tool in (*drafts.PLACED, SEAL) else strip.DRAGGING
        self.hud.strip.show(strip.WATCHING if self.shell.watching else placing if self.squad is None else strip.POSTING)
        return Frame(pictures, self._forecast.notes, delta)

    def use(self, down: bool) -> None:
        if down:
            self._anchor = self.pointer.tile
        elif self._anchor is not None:
            preview = self._preview_at(self.pointer.tile or self._last)
            self._anchor = None
            if preview.refusal:
                self.refuse(preview.refusal)
            elif preview.action is not None:
                self.shell.send(preview.action)
                # The ghost stands in for the work until the rules have answered.
                self._sent, self._just_built = preview.pictures, self._last
                self.cancel()

    def other_button(self, down: bool) -> None:
        if not down and not self.pointer.dragged:
            self.cancel()

    def step(self, step: Tile) -> None:
        self.pointer.move_by(step)

    def pick_slot(self, index: int) -> None:
        super().pick_slot(index)
        # No nest is in view at the usual zoom.
        self.view.lens.survey(self.tool == SEAL and self.game.state.seals > 0)

    def cancel(self) -> bool:
        anchor, self._anchor = self._anchor, None
        return super().cancel() or anchor is not None

    def hints(self) -> Iterator[hints.Hint]:
        return hints.while_building(self.game, self.desk.done, breached=self.desk.landscape.outlook.breached)

    def toggle_auto(self) -> None:
        if self.squad is not None:
            squad = self.game.state.squads[self.squad]
            self.shell.send(SetFallBack(self.squad, not squad.auto, squad.fall_back_percent))

    def toggle_shape(self) -> None:
        self._boxed = not self._boxed
        self.hud["Shape"].set("icon", icon("ui/box" if self._boxed else "ui/line"))

    def undo(self) -> None:
        if not self.cancel():
            self.shell.send(Undo())

    def repair_all(self) -> None:
        self.shell.send(Work(REPAIR, self.game.needing_repair()))

    def offer_defence(self) -> None:
        """It cannot be undone, and with nothing spent it is more likely a slip than a plan."""

        def start() -> None:
            self.shell.act(StartDefence())

        shell = self.shell
        if shell.busy or shell.director.sending or shell.game_as(ShrineGame).state.labour < self._labour_cap:
            start()
            return
        fate = text("You have spent none of your labour, and it is not saved up.")
        self.shell.push("confirm", Question(text("Defend without building?"), fate, text("Defend"), start))

    def offer_victory(self) -> None:
        def claim() -> None:
            self.shell.act(ClaimVictory())

        fate = text("It ends as a win. Points that it pays: {points}.", points=f"{self.game.points:,}")
        self.shell.push("confirm", Question(text("End this run?"), fate, text("Victory"), claim, is_loss=False))

    def celebrate(self, action: object, events: Sequence[object]) -> None:
        land, sparks = self.view.land, self.view.sparks
        if isinstance(action, PostSquad | Undo):
            play("shrine.order" if isinstance(action, PostSquad) else "shrine.remove")
        for event in events:
            if isinstance(event, Worked):
                self.desk.done.add(event.tool)
                self.view.debris.burst("glow", land.centres(event.tiles), 3, 0.9, 1.3, rgba(DUST, 0.55), 0.7)
                play(f"shrine.{_SOUNDS.get(event.tool, 'place')}")
            elif isinstance(event, NestSealed):
                at = land.centre(self.game.state.nests[event.nest].tile)
                sparks.emit("ring", at, 0.9, 2.0, rgba(SPIRIT), grow=7.0)
                sparks.burst("star", at, 30, 5.0, 0.7, rgba(SPIRIT), 1.2)
                play("shrine.skill")

    def _preview_at(self, tile: Tile | None) -> Preview:
        if (key := (tile, self._anchor, self.tool, self.squad, self._boxed)) != self._previewed:
            self._previewed, self._last = key, tile or self._last
            if tile is None:
                self._preview = Preview()
            elif self.squad is not None:
                self._preview = self._posting(self.squad, tile)
            elif self.tool == SEAL or (self._anchor in (None, tile) and self._forecast.nest_at(tile) is not None):
                self._preview = self._on_a_nest(self._forecast.nest_at(tile))
            else:
                self._preview = self._working(self._anchor or tile, tile)
        return self._preview

    def _posting(self, squad: int, tile: Tile) -> Preview:
        game, action, posted = self.game, PostSquad(squad, *tile), self.game.state.squads[squad]
        refusal, sheet, land = game.refusal(action), self.view.sheet, self.view.land
        reach = Picture(signs=[garrison.reach(sheet, land, game, posted.troop, posted.tile if refusal else tile)])
        return Preview(action, refusal, (reach, self.cursor(posted.tile, palette.MONEY)), refusal or "")

    def _on_a_nest(self, nest: int | None) -> Preview:
        game, sheet, land = self.game, self.view.sheet, self.view.land
        if nest is None:
            words = text("Choose a nest to seal") if game.state.seals else text("You have no seal")
            return Preview(refusal=words, words=words)
        if self.tool != SEAL:
            return Preview(words=self._forecast.describe(nest))
        refusal, nests = game.refusal(SealNest(nest)), game.state.nests
        heirs = land.centres([nests[heir].tile for heir in game.heirs(nest)])
        rings = [sheet.stamp("ring", *land.centre(nests[nest].tile), 5.0, rgba(SPIRIT))]
        rings.append(sheet.stamp("ring", *heirs, 5.0, rgba(MENACE)))
        return Preview(SealNest(nest), refusal, (Picture(signs=rings),), refusal or self._forecast.describe(nest))

    def _working(self, start: Tile, end: Tile) -> Preview:
        game, tool, sheet, land = self.game, self.tool, self.view.sheet, self.view.land
        if lock := game.lock("tool", tool):
            return Preview(refusal=lock, words=lock, icon="ui/lock")
        tiles = drafts.tiles_of(game, tool, start, end, boxed=self._boxed)
        quote = game.quote(tool, tiles)
        pictures = [drafts.ghost(sheet, land, game, tool, quote)]
        if tool in drafts.SWEPT and start != end:
            pictures.append(drafts.sweep(sheet, land, start, end))
        if quote.refusal:
            return Preview(None, quote.refusal, pictures, quote.refusal)
        words = str(quote.cost) if quote.cost else ""
        if tool in (RAISE, LOWER):
            was = game.state.height(end)
            becomes = min(max(was + (1 if tool == RAISE else -1), 0), MAX_HEIGHT)
            words = text("{cost} (height {height})", cost=quote.cost, height=f"{was} → {becomes}")
        return Preview(Work(tool, tiles), None, pictures, words, "shrine_ui/labour", quote.cost)
