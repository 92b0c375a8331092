"""The eight opponents: one search, which looks further and overlooks less at each level."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from stolek.bots.alphabeta import Found, Option, Search
from stolek.bots.brain import GRADES, Budget, Seen
from stolek.bots.overlooking import Eye, Overlooking
from stolek.core.game import State
from stolek.games.boards._shared.thinking import TIME_SHARE, Rules, SearchingBrain

#: Nodes a second, on a machine ten times slower than ours.
SLOWEST = 5000
#: Like a child, it is flustered when it is this far behind, and takes more care when it is as far ahead.
CLEAR_LEAD = 150
#: By about this factor it is then hasty more often, or less.
NERVES = 2.5


class Grade(NamedTuple):
    """`benchmarks/opponents.py` measures how far apart they are."""

    depth: int
    nodes: int
    #: The share of the other player's plainest moves that it does not see.
    misses: float
    #: By how much it may misjudge a move.
    whim: int
    #: The share of its turns in which it looks no more carefully than the first level does.
    haste: float = 0


class GradedBrain(SearchingBrain[Rules, State]):
    graded = True
    #: The weakest first.
    grades: ClassVar[Sequence[Grade]]
    eye: ClassVar[Eye[Any]]

    @property
    def grade(self) -> Grade | None:
        return self.grades[GRADES.index(self.level)] if self.level in GRADES else None

    @property
    def longest_seconds(self) -> float:
        return self.grade.nodes / SLOWEST if self.grade else self.seconds

    def whim(self) -> int:
        return self.rng.randint(-self.grade.whim, self.grade.whim) if self.grade else super().whim()

    def think(self, seen: Seen[State]) -> Found:
        if not (grade := self.grade):
            return super().think(seen)
        budget = Budget(clock_seconds=self.clock_seconds * TIME_SHARE)
        tree, node, options = self.tree(seen.view), self.node(seen.view), self.options(seen)
        lead = tree.evaluate(node)
        nerves = NERVES if lead < -CLEAR_LEAD else 1 / NERVES if lead > CLEAR_LEAD else 1
        if self.rng.random() > (1 - grade.haste) ** nerves:
            grade = self.grades[0]
        if grade.misses:
            tree = Overlooking(tree, self.eye, seen.seat, grade.misses, self.rng.getrandbits(62))
            unseen = tree.unseen(node)
            options = [each for each in options if tree.key(self._end(seen, each)) not in unseen] or options
        strong, depth = self.efforts["strong"], grade.depth if options[1:] else 0
        effort = strong._replace(depth=depth, nodes=grade.nodes, sight=min(strong.sight, 2 * depth))
        return Search(tree, effort, self.past(seen.view), budget).best(options)

    def _end(self, seen: Seen[State], option: Option[Any]) -> Any:
        return option.node or self.node(self.game.play(seen.view, seen.seat, option.move)[0])
