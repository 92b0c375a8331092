"""What the board games' bots share: three levels of one search, draws, and the plainest hints."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import inf
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from stolek.bots.alphabeta import Effort, Found, Option, Search, Tree
from stolek.bots.brain import THINKING_SECONDS, UNLIMITED, Brain, Budget, Hint, Seen
from stolek.core.game import State
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.boards._shared.duel import CLAIM, SkillGame

Rules = TypeVar("Rules", bound=SkillGame[Any])

#: The share of its time that a search may use. The rest is for stopping and tidying up.
TIME_SHARE = 0.96
SECOND_THOUGHT = Effort(depth=4, nodes=4000)
#: A draw is welcome when this far behind, or when no further ahead than LEVEL after so many idle plies.
BEHIND, LEVEL, IDLE_PLIES = -120, 40, 16
#: A longer win is not promised, and none after so many idle plies that a count could run out first.
LONGEST_PROMISE, FRESH_PLIES = 5, 20
NOTHING_BETTER = _("I looked ahead and found nothing better.")


def tempting(search: Search[Any], options: Sequence[Option[Any]]) -> list[Option[Any]]:
    """The third of them that looks best at a glance."""
    return sorted(options, key=search.glance, reverse=True)[: 1 + len(options) // 3]


class SearchingBrain(Brain[Rules, State], ABC, Generic[Rules, State]):
    """The moves to choose from are played by the rules themselves; only what follows is left to the tree."""

    #: Easy and medium are bounded by these alone, so they play alike on any machine.
    efforts: ClassVar[Mapping[str, Effort]]
    #: By how much a level may misjudge a move, where a pawn or a man is 100.
    whims: ClassVar[Mapping[str, int]] = {"easy": 45, "medium": 10, "strong": 2}
    #: The nodes for a hint, and for the review's longer look.
    counsel_nodes: ClassVar[int] = 20_000

    @abstractmethod
    def tree(self, state: State) -> Tree[Any]: ...

    @abstractmethod
    def node(self, state: State) -> Any: ...

    @abstractmethod
    def reason(self, state: State, move: str) -> Text | None:
        """What a move achieves that does not end the game."""

    def earlier(self, state: State) -> Sequence[Any]:
        """The nodes of the positions that could come up again."""
        return ()

    def past(self, state: State) -> list[Any]:
        """Those, and this one."""
        return [*self.earlier(state), self.node(state)]

    def candidates(self, seen: Seen[State]) -> Sequence[str]:
        return seen.moves

    def is_exact(self, state: State) -> bool:
        """Whether the tree has every defence that the rules allow, so that a win in it is certain."""
        return len(self.earlier(state)) <= FRESH_PLIES

    def sensible(self, seen: Seen[State]) -> str:
        return self.think(seen).move

    def careless(self, seen: Seen[State]) -> str:
        """One of the moves that look good, with no thought of the reply."""
        search = Search(self.tree(seen.view), Effort())
        return self.rng.choice(tempting(search, self.options(seen))).move

    @property
    def effort(self) -> Effort:
        return self.efforts.get(self.level, self.efforts["strong"])

    def budget(self) -> Budget:
        if self.effort.nodes < inf:
            return UNLIMITED
        return Budget(self.seconds * TIME_SHARE, self.clock_seconds * TIME_SHARE)

    def think(self, seen: Seen[State]) -> Found:
        budget, options = self.budget(), self.options(seen)
        return self.search(seen.view, self.effort if options[1:] else Effort(depth=0), budget).best(options)

    def search(self, state: State, effort: Effort, budget: Budget = UNLIMITED) -> Search[Any]:
        return Search(self.tree(state), effort, self.past(state), budget)

    def options(self, seen: Seen[State]) -> list[Option[Any]]:
        moves = self.candidates(seen)
        return [self.option(seen, move) for move in self.rng.sample(moves, len(moves))]

    def plain_options(self, seen: Seen[State]) -> list[Option[Any]]:
        """Without whims, and always in one order."""
        steady = type(self)(self.game, "strong", Random(0))
        return [option._replace(liking=0) for option in steady.options(seen)]

    def option(self, seen: Seen[State], move: str) -> Option[Any]:
        after = self.game.play(seen.view, seen.seat, move)[0]
        if ranks := self.game.ranks(after):
            return Option(move, None, result=max(ranks) + min(ranks) - 2 * ranks[seen.seat])
        again = seen.seat in self.game.to_move(after)
        return Option(move, self.node(after), again=again, liking=self.whim())

    def whim(self) -> int:
        most = self.whims.get(self.level, 0)
        return self.rng.randint(-most, most)

    def accepts_draw(self, seen: Seen[State]) -> bool:
        (mover,) = self.game.to_move(seen.view)
        turn = seen._replace(seat=mover, moves=self.game.moves(seen.view, mover))
        options = self.plain_options(turn)
        value = self.search(seen.view, SECOND_THOUGHT).best(options).value * (1 if mover == seen.seat else -1)
        return value <= (LEVEL if len(self.earlier(seen.view)) >= IDLE_PLIES else BEHIND)

    def counsel(self, state: State) -> Effort:
        """Fewer nodes only where bots are granted less than their usual time."""
        share = min(1, self.seconds / THINKING_SECONDS)
        return self.efforts["strong"]._replace(nodes=share * self.counsel_nodes)

    def hint(self, seen: Seen[State]) -> Hint:
        options = self.plain_options(seen)
        effort = self.counsel(seen.view) if options[1:] else Effort(depth=0)
        return self.explained(seen, self.search(seen.view, effort).best(options))

    def explained(self, seen: Seen[State], found: Found) -> Hint:
        moves = found.moves_to_win
        if moves and 1 < moves <= LONGEST_PROMISE and self.is_exact(seen.view):
            reason = self.promise(moves - 1)
        else:
            reason = self.why(seen, found.move)
        choice = None if found.move == CLAIM else self.last_choice(seen.view, found.move)
        return Hint(found.move, sentences(reason, choice) if choice else reason)

    def last_choice(self, state: State, move: str) -> Text | None:
        """The part of a move that is chosen after the piece has moved, if it is not the usual one."""
        return None

    def promise(self, moves: int) -> Text:
        return ngettext(
            "Whatever the other player does, you can then win with your next move.",
            "Whatever the other player does, you can then win within {n} more moves.",
            moves,
        )

    def victory(self) -> Text:
        return _("This move wins the game.")

    def why(self, seen: Seen[State], move: str) -> Text:
        ranks = self.game.ranks(self.game.play(seen.view, seen.seat, move)[0])
        if ranks and max(ranks) > ranks[seen.seat]:
            return self.victory()
        if len(seen.moves) == 1:
            return _("This is your only move.")
        if move == CLAIM or (ranks and max(ranks) == 1):
            return _("This ends the game in a draw. I found no way for you to win.")
        return self.reason(seen.view, move) or NOTHING_BETTER
