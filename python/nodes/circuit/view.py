"""The parts of the screen, and the game as they show it. During an action that is a copy which follows its events."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.circuit.describe import seat_face, seat_name, tile_face
from nodes.circuit.question import Panel, Question
from nodes.circuit.secrecy import Secrecy
from nodes.circuit_menus import looks
from nodes.circuit_menus.describe import card_face
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, vec, xy
from nodes.support.motion import fade
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import Phase
from pour_decisions.content.text import phrase, text

if TYPE_CHECKING:
    from nodes.circuit.Arena import Arena
    from nodes.circuit.Board import Board
    from nodes.circuit.Flights import Flights
    from nodes.circuit.Hand import Hand
    from nodes.circuit.Journal import Journal
    from nodes.circuit.Market import Market
    from nodes.circuit.pointing import Pointing
    from nodes.circuit.Prompt import Prompt
    from nodes.circuit.SeatPanel import SeatPanel
    from nodes.circuit.Stall import Stall
    from nodes.circuit.Ticker import Ticker

# While the beaker has its full size, the prompt stands under it.
PROMPT_DROP = 170
# In a battle, the hand's tooltips move from the log to the beaker, off the defender.
TIP_SHIFT = 512


class View:
    def __init__(self, screen: Control) -> None:
        self.board: Board = child_script(screen, "Board")
        self.hand: Hand = child_script(screen, "Hand")
        self.prompt: Prompt = child_script(screen, "Prompt")
        self.stall: Stall = child_script(screen, "Stall")
        self.market: Market = child_script(screen, "Market")
        self.arena: Arena = child_script(screen, "Arena")
        self.ticker: Ticker = child_script(screen, "Ticker")
        self.journal: Journal = child_script(screen, "Journal")
        self.flights: Flights = child_script(screen, "Flights")
        self._table, self._seat_column = child(screen, "Table", Control), child(screen, "Seats", Control)
        self._round = child(screen, "Round", Label)
        self._tip_home = xy(self.hand.tip_anchor.get_position())
        self._prompt_home = xy(self.prompt.get_position())

    @property
    def seats(self) -> list[SeatPanel]:
        return self._seats.shown

    @property
    def controls(self) -> list[Control]:
        stall, board = self.stall, (*self.board.tiles, *self.seats, self.ticker, *self.market.buttons)
        return [*board, *self.hand.cards, *stall.offers.shown, *stall.kinds.shown, *self.arena.controls]

    def connect_to(self, pointing: Pointing) -> None:
        def prepare(seat: int, panel: SeatPanel) -> None:
            panel.set_name(f"Seat{seat + 1}")
            pointing.watch(panel, "seats", seat)

        self._seats: Pool[SeatPanel] = Pool("circuit/seat", self._seat_column, prepare=prepare)
        self.hand.on_new_card = lambda slot, card: pointing.watch(card, "cards", slot)
        self.board.on_new_tile = lambda tile: pointing.watch(tile, "tiles", lambda: tile.index)
        self.stall.connect_to(pointing)

    def begin(self, game: CircuitGame, watching: bool) -> None:
        self.game, self.secrecy, self._watching = game, Secrecy(game, watching), watching
        tiles, seats = game.map.tiles, range(len(game.state.players))
        ways = [(tile.id, onward) for tile in tiles for onward in tile.next]
        self.board.lay([(tile.x, tile.y) for tile in tiles], ways, [looks.seat_glyph(seat) for seat in seats])
        for seat, panel in enumerate(self._seats.take(len(seats))):
            panel.begin(seat_face(game, seat))
        self.ticker.present(game, at_once=True)
        self.journal.clear()
        goal = text("Reach a checkpoint with a total of {goal} to win", goal=f"{game.content.rules.goal:,}")
        self.journal.note(looks.tile_glyph("checkpoint"), goal)
        self.arena.set_visible(False)
        self.show(game)

    def name_of(self, seat: int) -> str:
        return seat_name(self.game, seat)

    def show(self, game: CircuitGame) -> None:
        self.game = game
        self.secrecy.attend(game.seat if game.seat in self.secrecy.people else game.state.turn)
        self.show_tiles()
        self.board.place_pawns([player.tile for player in game.state.players])
        self.show_seats()
        self.show_turn()
        self.show_hand()
        self.ticker.present(game)
        if game.state.battle is not None:
            self.arena.present(game)
        self.show_battle(game.state.battle is not None)

    def show_tiles(self, tiles: Iterable[int] | None = None) -> None:
        for tile in range(len(self.board.tiles)) if tiles is None else tiles:
            self.board.tiles[tile].present(tile_face(self.game, tile))

    def show_seats(self) -> None:
        for seat, panel in enumerate(self.seats):
            panel.present(seat_face(self.game, seat))

    def show_turn(self) -> None:
        state, last = self.game.state, self.game.content.rules.max_rounds
        words = phrase("Watching: round {number}" if self._watching else "Round {number} of {last}")
        self._round.set_text(text(words, number=state.round, last=last))
        for seat, (panel, pawn) in enumerate(zip(self.seats, self.board.pawns, strict=True)):
            panel.show_turn(seat == state.turn)
            pawn.show_turn(seat == state.turn)
            pawn.show_steps(state.steps_left if seat == state.turn and state.phase is not Phase.BRANCH else 0)

    @property
    def hand_owner(self) -> int:
        viewer = self.secrecy.viewer
        return self.game.state.turn if viewer is None else viewer

    def show_hand(self, question: Question | None = None) -> None:
        cards, face_up = self.game.state.players[self.hand_owner].hand, self.secrecy.viewer is not None
        faces = [card_face(self.game.content, card) if face_up else None for card in cards]
        if question is None:
            self.hand.present(faces)
        else:
            self.hand.present(faces, question.cards, question.chosen)

    def show_battle(self, shown: bool) -> None:
        """The battle takes the place of the board and the columns beside it."""
        if shown != self.arena.is_visible():
            fade(self.arena if shown else self._table, 0.0, 1.0, 0.25)
        self.arena.set_visible(shown)
        self._table.set_visible(not shown)
        self.hand.tip_anchor.set_position(vec(self._tip_home[0] - TIP_SHIFT * shown, self._tip_home[1]))
        pouring = shown and self.game.phase is Phase.POUR
        self.hand.set_visible(not pouring)
        self.prompt.set_position(vec(self._prompt_home[0], self._prompt_home[1] + PROMPT_DROP * pouring))

    def put(self, question: Question, peeking: bool) -> None:
        game, panel = self.game, None if peeking else question.panel
        self.show_battle(game.state.battle is not None and not peeking and panel is None)
        self.show_hand(question)
        if question.topic == "hand_over" or (question.choices and question.panel is None):
            self.hand.set_visible(False)
        self.board.offer(question.tiles, question.picks_tile, question.marks)
        for seat, seat_panel in enumerate(self.seats):
            seat_panel.offer(seat in question.seats)
        if panel in (Panel.MARKET, Panel.PRICES):
            self.market.present(game, game.seat, panel is Panel.MARKET)
        elif panel is not None:
            self.stall.present(game, question.choices)
        self.show_panel(panel)

    def stand_by(self, keep_panel: bool) -> None:
        self.board.offer({}, False, {})
        for panel in self.seats:
            panel.offer(False)
        self.hand.set_visible(not (self.arena.is_visible() and self.game.phase is Phase.POUR))
        if not keep_panel:
            self.show_panel(None)

    def show_panel(self, panel: Panel | None) -> None:
        self.board.cover(panel is not None)
        for part, panels in ((self.market, (Panel.MARKET, Panel.PRICES)), (self.stall, (Panel.OFFERS, Panel.KINDS))):
            if panel in panels and not part.is_visible():
                fade(part, 0.0, 1.0, 0.15)
            part.set_visible(panel in panels)

    def tick(self, seconds: float) -> None:
        self.ticker.tick(seconds)
        for panel in self.seats:
            panel.tick(seconds)
        if self.arena.is_visible():
            self.arena.tick(seconds)
