"""The course of a game of draughts: moving, winning and drawing."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple

from stolek.core.courtesies import DRAW
from stolek.core.errors import IllegalMove
from stolek.core.events import Event
from stolek.core.game import Result
from stolek.core.positions import Positions
from stolek.core.text import Text, _
from stolek.games.boards._shared.checkers.board import Position
from stolek.games.boards._shared.checkers.moves import Generator, Move, distinct
from stolek.games.boards._shared.checkers.notation import (
    CAPTURE_SIGN,
    read_fen,
    read_route,
    write_fen,
    write_move,
)
from stolek.games.boards._shared.checkers.reasons import why_not_route
from stolek.games.boards._shared.duel import BLACK, CLAIM, REPEATED, SIDES, WHITE, Duel, Ended, lost_by

#: In men, for a game that is stopped.
KING_WORTH = 3
#: Ends the spelling of a capture that is left unfinished: `28x19-stop`.
STOP = "stop"


class State(NamedTuple):
    position: Position
    #: The positions before this one, since a man last moved or a piece was captured.
    idle: tuple[Position, ...] = ()
    last: Move | None = None
    #: Whether the side to move has already tried to dodge a capture.
    warned: bool = False
    #: The squares of the pieces that have just missed a capture.
    huffable: tuple[int, ...] = ()
    #: The sides that have been huffed.
    huffed: tuple[int, ...] = ()
    #: The single moves left to win an ending against a lone king.
    countdown: int | None = None
    ranks: tuple[int, int] | None = None
    #: How often Black has moved and left White nothing to capture.
    lulls: int = 0


class Moved(Event):
    seat: int
    move: Move
    crowned: bool


class Warned(Event):
    seat: int


class Huffed(Event):
    seat: int
    square: int


class Choices(NamedTuple):
    #: The moves that can be played, by their listed spelling.
    legal: dict[str, Move]
    #: Every route of every capture.
    captures: list[Move]


@lru_cache(maxsize=1024)
def choices(generator: Generator, position: Position) -> Choices:
    captures = generator.captures(position)
    legal = distinct(captures) if captures else generator.slides(position)
    return Choices({write_move(generator.board, move): move for move in legal}, captures)


class Checkers(Duel[State], Positions[State]):
    generator: Generator
    #: A draw comes after this many moves each with only kings moving and no capture.
    idle_moves: ClassVar[int]

    def start(self) -> State:
        return State(self.generator.board.start)

    def start_from(self, position: str) -> State:
        return self.judge(State(read_fen(self.generator.board, position)), [])

    def position(self, state: State) -> str:
        return write_fen(self.generator.board, state.position)

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.position.turn,)

    def choices(self, state: State) -> Choices:
        return choices(self.generator, state.position)

    def may_dodge(self) -> bool:
        """Whether a player may try a move that captures nothing though a capture is due."""
        return False

    def plays_dodges(self) -> bool:
        """Whether such a move is then made. Otherwise it only earns a warning."""
        return False

    def may_halt(self) -> bool:
        """Whether a capture may be left unfinished."""
        return False

    def allows_lapses(self) -> bool:
        return self.may_dodge() or self.may_halt()

    def dodges(self, state: State) -> dict[str, Move]:
        if not (self.may_dodge() and self.choices(state).captures):
            return {}
        return {
            write_move(self.generator.board, move): move for move in self.generator.slides(state.position)
        }

    def halts(self, state: State) -> dict[str, Move]:
        captures = self.choices(state).captures if self.may_halt() else []
        begun = (Move(route[: n + 1], taken[:n]) for route, taken in captures for n in range(1, len(taken)))
        return {f"{write_move(self.generator.board, move)}-{STOP}": move for move in begun}

    def huffs(self, state: State) -> dict[str, int]:
        return {f"huff {self.generator.board.names[square]}": square for square in state.huffable}

    def moves(self, view: State, seat: int) -> Sequence[str]:
        lapses = [*self.dodges(view), *self.halts(view)]
        return [*self.choices(view).legal, *lapses, *self.huffs(view), *self.claims(view)]

    def read_move(self, state: State, move: str) -> str:
        board, (legal, captures) = self.generator.board, self.choices(state)
        route = read_route(board, move)
        if route is None:
            example = self.moves(state, state.position.turn)[0]
            raise IllegalMove(_("A move names dark squares, like this: {example}.", example=example))
        playable = legal | self.dodges(state)
        slides = [known for known in playable.values() if not known.taken and known.route == route]
        jumps = [known for known in captures if known.route == route] or [
            known for known in captures if _shortens(route, known.route)
        ]
        meant = (jumps or slides) if CAPTURE_SIGN.search(move) else (slides or jumps)
        effects = {known.effect for known in meant}
        names = [name for name, known in playable.items() if known.effect in effects]
        if len(names) > 1:
            raise IllegalMove(_("That is ambiguous. More than one capture fits: {moves}.", moves=names))
        if not names:
            raise IllegalMove(self.why_not_route(state, route))
        return names[0]

    def why_not_route(self, state: State, route: tuple[int, ...]) -> Text:
        return why_not_route(self.generator, state.position, route, self.may_dodge())

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move == CLAIM:
            return state._replace(ranks=DRAW), [Ended()]
        return self.make(state, self.choices(state).legal[move])

    def make(self, state: State, move: Move, huffable: tuple[int, ...] = ()) -> Result[State]:
        before = state.position
        after = self.generator.after(before, move)
        by_king = before.is_king(move.route[0])
        idle = (*state.idle, before)[-2 * self.idle_moves :] if by_king and not move.taken else ()
        countdown = state.countdown and state.countdown - 1
        events: list[Event] = [Moved(before.turn, move, not by_king and after.is_king(move.route[-1]))]
        lulls = state.lulls + (before.turn == BLACK and not choices(self.generator, after).captures)
        state = State(after, idle, move, False, huffable, state.huffed, countdown, lulls=lulls)
        return self.judge(state, events), events

    def judge(self, state: State, events: list[Event]) -> State:
        side = state.position.turn
        is_lost = not (state.position.pieces(side) and (self.choices(state).legal or state.huffable))
        if not (is_lost or self.draw_due(state)):
            return state
        events.append(Ended())
        return state._replace(ranks=lost_by(side) if is_lost else DRAW)

    def defeat(self, state: State) -> Text:
        loser = WHITE if state.ranks == lost_by(WHITE) else BLACK
        if not state.position.pieces(loser):
            return _("{side} has no piece left.", side=SIDES[loser])
        if state.warned:
            return _("{side} has missed a capture twice in one turn.", side=SIDES[loser])
        if state.huffed.count(loser) > 1:
            return _("{side} has lost a second piece to a huff, and that ends the game.", side=SIDES[loser])
        return _("{side} has no piece that can move.", side=SIDES[loser])

    def draw_reason(self, state: State) -> Text | None:
        if state.idle.count(state.position) >= 2:
            return REPEATED
        if len(state.idle) >= 2 * self.idle_moves:
            return _("Only kings have moved for {n} moves each, with no capture.", n=self.idle_moves)
        if state.countdown == 0:
            return _("The lone king has held out long enough.")
        return None

    def material(self, state: State, side: int) -> int:
        pieces, kings = state.position.pieces(side), state.position.kings
        return (pieces & ~kings).bit_count() + KING_WORTH * (pieces & kings).bit_count()

    def round(self, state: State) -> int:
        return state.lulls

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return state.ranks

    def perft(self, state: State, depth: int) -> int:
        return self.generator.perft(state.position, depth)


def _shortens(named: tuple[int, ...], route: tuple[int, ...]) -> bool:
    """Whether these are the route's ends, perhaps with some of its landings between them."""
    landings = iter(route[1:-1])
    return (named[0], named[-1]) == (route[0], route[-1]) and all(at in landings for at in named[1:-1])
