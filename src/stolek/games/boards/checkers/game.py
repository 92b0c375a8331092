"""The course of a game of draughts: moving, winning and drawing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from stolek.core.errors import IllegalMove
from stolek.core.events import Event
from stolek.core.game import Result
from stolek.core.text import Text, _
from stolek.games.boards.checkers.board import Position
from stolek.games.boards.checkers.moves import Generator, Move, distinct
from stolek.games.boards.checkers.notation import read_fen, read_route, write_fen, write_move
from stolek.games.boards.checkers.reasons import why_not_route
from stolek.games.boards.duel import CLAIM, DRAW, Ended, SkillGame, draws_option, lost_by


class State(NamedTuple):
    position: Position
    #: The positions before this one, since a man last moved or a piece was captured.
    idle: tuple[Position, ...] = ()
    last: Move | None = None
    #: Whether the side to move has already tried to dodge a capture.
    warned: bool = False
    ranks: tuple[int, int] | None = None


@dataclass(frozen=True)
class Moved(Event):
    seat: int
    move: Move
    crowned: bool


@dataclass(frozen=True)
class Warned(Event):
    seat: int


class Choices(NamedTuple):
    #: The moves that can be played, by their listed spelling.
    legal: dict[str, Move]
    #: Every route of every capture.
    captures: list[Move]


@lru_cache(maxsize=4096)
def choices(generator: Generator, position: Position) -> Choices:
    captures = generator.captures(position)
    legal = distinct(captures) if captures else generator.slides(position)
    return Choices({write_move(generator.board, move): move for move in legal}, captures)


class Checkers(SkillGame[State]):
    generator: Generator
    #: A draw comes after this many moves each with only kings moving and no capture.
    idle_moves: ClassVar[int]

    draws = draws_option()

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

    def dodges(self, state: State) -> dict[str, Move]:
        """The moves that capture nothing though a capture is due, where the rules let a player try them."""
        return {}

    def moves(self, view: State, seat: int) -> Sequence[str]:
        return [*self.choices(view).legal, *self.dodges(view), *([CLAIM] if self.draw_reason(view) else [])]

    def read(self, view: State, seat: int, move: str) -> str:
        if move.lower() == CLAIM:
            if not self.draw_reason(view):
                raise IllegalMove(_("There is no draw to claim yet."))
            return CLAIM
        board, (legal, captures) = self.generator.board, self.choices(view)
        route = read_route(board, move)
        if route is None:
            example = next(iter(legal))
            raise IllegalMove(_("A move names dark squares, like this: {example}.", example=example))
        playable = legal | self.dodges(view)
        routes = [*captures, *playable.values()]
        fitting = {known.effect for known in routes if known.route == route} or {
            known.effect for known in captures if (known.route[0], known.route[-1]) == route
        }
        names = [name for name, known in playable.items() if known.effect in fitting]
        if len(names) > 1:
            raise IllegalMove(_("More than one capture fits: {moves}.", moves=names))
        if not names:
            raise IllegalMove(why_not_route(self.generator, view.position, route))
        return names[0]

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move == CLAIM and (reason := self.draw_reason(state)):
            return state._replace(ranks=DRAW), [Ended(reason)]
        made, before = self.choices(state).legal[move], state.position
        after = self.generator.after(before, made)
        by_king = before.is_king(made.route[0])
        idle = (*state.idle, before) if by_king and not made.taken else ()
        events: list[Event] = [Moved(seat, made, crowned=not by_king and after.is_king(made.route[-1]))]
        return self.judge(State(after, idle, made), events), events

    def judge(self, state: State, events: list[Event]) -> State:
        side = state.position.turn
        if not self.choices(state).legal:
            blocked = state.position.pieces(side)
            events.append(Ended(_("No piece can move.") if blocked else _("The last piece is captured.")))
            return state._replace(ranks=lost_by(side))
        if self.draws == "automatic" and (reason := self.draw_reason(state)):
            events.append(Ended(reason))
            return state._replace(ranks=DRAW)
        return state

    def draw_reason(self, state: State) -> Text | None:
        if state.idle.count(state.position) >= 2:
            return _("The same position has come up three times.")
        if len(state.idle) >= 2 * self.idle_moves:
            return _("Only kings have moved for {n} moves each, with no capture.", n=self.idle_moves)
        return None

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return state.ranks

    def perft(self, state: State, depth: int) -> int:
        return self.generator.perft(state.position, depth)
