"""What the games of pure skill share: their scores, and draws that come by themselves or are claimed."""

from abc import abstractmethod
from collections.abc import Iterator

from stolek.core.courtesies import DRAW
from stolek.core.errors import IllegalMove, InvalidSetup
from stolek.core.events import Event
from stolek.core.game import OpenGame, State, ranks_by
from stolek.core.options import Choice
from stolek.core.text import Text, _, quoted

WHITE, BLACK = 0, 1
FILES = "abcdefghijklmno"
SIDES = (_("White"), _("Black"))
CLAIM = "claim"
REPEATED = _("The same position has come up three times.")


class Ended(Event):
    """The game's `ending` says why."""


class SkillGame(OpenGame[State]):
    """A win scores 1, a draw a half, and nothing counts before the end."""

    @abstractmethod
    def ending(self, state: State) -> Text:
        """Why a finished game is over. It may have started so, from a position."""

    def scores(self, state: State) -> tuple[float, ...]:
        ranks = self.ranks(state)
        return self.final_scores(state, ranks) if ranks else (0,) * self.players

    def final_scores(self, state: State, ranks: tuple[int, ...]) -> tuple[float, ...]:
        first = 1 if ranks.count(1) == 1 else 0.5
        return tuple(first if rank == 1 else 0 for rank in ranks)

    def perft(self, state: State, depth: int) -> int:
        if depth == 0:
            return 1
        if self.is_decided(state):
            return 0
        (seat,) = self.to_move(state)
        moves = [move for move in self.moves(state, seat) if move != CLAIM]
        if depth == 1:
            return len(moves)
        return sum(self.perft(self.play(state, seat, move)[0], depth - 1) for move in moves)

    def is_decided(self, state: State) -> bool:
        """Whether someone has won. A drawn state still lists its moves, for `perft` to count."""
        ranks = self.ranks(state)
        return ranks is not None and max(ranks) > 1


class Duel(SkillGame[State]):
    """White against Black, in a game that could go round in circles."""

    draws = Choice(
        _("A draw by repetition or by too many idle moves"),
        {"automatic": _("Ends the game at once"), "claim": _("Must be claimed")},
    )

    @abstractmethod
    def draw_reason(self, state: State) -> Text | None:
        """The repetition or the count of moves that makes this state a draw."""

    @abstractmethod
    def read_move(self, state: State, move: str) -> str:
        """As `read`, for any move but a claim."""

    @abstractmethod
    def material(self, state: State, side: int) -> int:
        """What a side's pieces are worth."""

    def lead(self, state: State, side: int) -> int:
        return self.material(state, side) - self.material(state, 1 - side)

    def standing(self, state: State) -> tuple[int, ...]:
        return ranks_by([self.material(state, side) for side in (WHITE, BLACK)])

    @abstractmethod
    def defeat(self, state: State) -> Text:
        """How the loser has lost."""

    def ending(self, state: State) -> Text:
        return (self.ranks(state) == DRAW and self.draw_reason(state)) or self.defeat(state)

    def claims(self, state: State) -> list[str]:
        return [CLAIM] if self.draws != "automatic" and self.draw_reason(state) else []

    def draw_due(self, state: State) -> Text | None:
        return self.draw_reason(state) if self.draws == "automatic" else None

    def read(self, view: State, seat: int, move: str) -> str:
        if move.lower() != CLAIM:
            return self.read_move(view, move)
        if not self.claims(view):
            raise IllegalMove(_("There is no draw to claim yet."))
        return CLAIM


def lost_by(seat: int) -> tuple[int, int]:
    return (2, 1) if seat == 0 else (1, 2)


def unusable(fen: str, cause: Text) -> InvalidSetup:
    return InvalidSetup(_("The position “{fen}” cannot be used: {cause}", fen=quoted(fen), cause=cause))


def bits_in(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
