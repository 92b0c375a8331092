"""What positions and moves are worth, as expected shares of the win. The coach is made from this."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias

from stolek.bots.brain import AnyBrain, Seen, observe
from stolek.bots.chances import how_often
from stolek.core.courtesies import Courtesies
from stolek.core.game import Game, Rules, View
from stolek.core.moment import Moment
from stolek.core.outside import TIMEOUT
from stolek.core.text import Text, _

#: The steps that are played out for one position, shared among its moves.
PLAYED_STEPS = 6000
FEWEST_PLAYOUTS = 8
#: A game that is played out for this long is ranked as it stands.
LONGEST_PLAYOUT = 600


class Appraiser(Generic[Rules, View]):
    """A game's `appraiser.py` has one subclass. Without one, games are played out by the `medium` bot.

    Work is bounded by counts and chance comes from fixed seeds, so answers are the same on any machine.
    An appraiser keeps nothing between answers but caches, and may wait for a solver's table.
    """

    #: Values that differ by less than this are as good as equal.
    noise: ClassVar[float] = 0.005

    def __init__(self, game: Rules, kind: type[AnyBrain]) -> None:
        self.game = game
        self.kind = kind

    @contextmanager
    def with_engine(self) -> Iterator["Appraiser[Any, Any]"]:
        """One that asks another program, in a game that has such. Raises InvalidSetup if it is missing."""
        yield self

    def brain(self, level: str = "strong") -> AnyBrain:
        return self.kind(self.game, level, Random(0))

    def seen(self, now: Moment, seat: int) -> Seen[View]:
        """All that `values` is told."""
        return observe(now, seat, self.brain())

    def chances(self, now: Moment) -> Sequence[float] | None:
        """Each seat's share, in a game that is not over, if all play well from here. They add up to 1.

        Cards that nobody has seen yet count as unknown. Before a throw it is the mean of what may follow.
        One who plays alone is measured against an imagined `strong` rival, also when the game is over.
        """
        if not self._can_imagine():
            return None
        ends = [each[0] for each in self._played_out(now.view(None), None, [None])]
        return [sum(shares) / len(ends) for shares in zip(*ends, strict=True)]

    def values(self, seen: Seen[View], asked: Collection[str] = ()) -> Mapping[str, float]:
        """The seat's share after each legal move; none if it cannot say. Of equals, the first is the best.

        A search may only estimate the moves that are neither the best nor `asked` for.
        """
        if not self._can_imagine():
            return {}
        ends = self._played_out(seen.view, seen.seat, seen.moves)
        return {
            move: sum(each[number][seen.seat] for each in ends) / len(ends)
            for number, move in enumerate(seen.moves)
        }

    def fault(self, seen: Seen[View], move: str, values: Mapping[str, float]) -> Text:
        """What is wrong with a move that is not the best: true, in the present tense, said to its player."""
        chosen, best = how_often(values[move]), how_often(max(values.values()))
        if chosen == best:
            return _("Another choice is a tiny bit better.")
        return _("This way you win {chosen}. The best choice wins {best}.", chosen=chosen, best=best)

    def merit(self, seen: Seen[View], move: str) -> Text:
        """What is good about the best move, or one that is nearly as good."""
        return self.brain().why(seen, move)

    def punishment(self, seen: Seen[View], move: str) -> Sequence[str]:
        """Steps that can follow the move and show its `fault`, as a record spells them."""
        return ()

    def _can_imagine(self) -> bool:
        return type(self.game).imagine is not Game.imagine and self.game.players > 1

    def _played_out(
        self, view: View, seat: int | None, moves: Sequence[str | None]
    ) -> list[list[Sequence[float]]]:
        """For each imagined world, the shares after each move. All meet the same luck, so that it cancels."""
        ends: list[list[Sequence[float]]] = []
        steps = 0
        while steps < PLAYED_STEPS or len(ends) < FEWEST_PLAYOUTS:
            start = Moment(self.game, self.game.imagine(view, seat, Random(len(ends))), Courtesies())
            firsts = [
                start if seat is None or move is None else start.after_move(seat, move) for move in moves
            ]
            lasts = [self._to_the_end(first, Random(-len(ends) - 1)) for first in firsts]
            steps += sum(last.count + 1 for last in lasts)
            ends.append([shares_of(last.ranks or self.game.standing(last.state)) for last in lasts])
        return ends

    def _to_the_end(self, now: Moment, luck: Random) -> Moment:
        brain = self.kind(self.game, "medium", Random(luck.random()))
        while not now.over and now.count < LONGEST_PLAYOUT:
            if now.to_move:
                now = now.after_move(now.to_move[0], brain.choose(observe(now, now.to_move[0], brain)))
            else:
                now = now.after_outcome(now.chance.draw(luck) if now.chance else TIMEOUT)
        return now


AnyAppraiser: TypeAlias = Appraiser[Any, Any]


def shares_of(ranks: Sequence[int]) -> tuple[float, ...]:
    """Those who come first share the win."""
    return tuple((rank == 1) / ranks.count(1) for rank in ranks)
