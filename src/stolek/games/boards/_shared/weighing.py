"""What the board games' appraisers share: the bots' own search, with its values turned into shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from math import exp
from typing import Any, ClassVar, Generic, NamedTuple, cast

from stolek.bots.alphabeta import AMBITION, WON, Effort, Found, Option, Search
from stolek.bots.appraisal import Appraiser
from stolek.bots.brain import AnyBrain, Seen
from stolek.core.game import State
from stolek.core.moment import Moment
from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.thinking import LONGEST_PROMISE, Rules, SearchingBrain

#: A move that seems to lose this much gets a second, longer look.
SUSPECT = 0.045
#: Unless it loses this much, and is past excusing.
GLARING = 0.22
#: A position in which one player seems to have this share gets a shorter first look.
DECIDED = 0.95
#: How many plies are followed to see what a move leads to, and the nodes for each.
SEQUEL_PLIES, SEQUEL_NODES = 6, 600


class Weighed(NamedTuple):
    search: Search[Any]
    best: Found
    #: Of the best move, and of those that were asked for.
    found: dict[str, Found]
    #: Those that have been followed so far, by their first move.
    lines: dict[str, "Line[Any]"]


class Missed(NamedTuple):
    """A fault that no answer shows: it is about what the position offered."""

    text: Text


class Line(NamedTuple, Generic[State]):
    """Moves that follow each other. There is one state more: the first is before the first move."""

    seat: int
    moves: list[str]
    states: list[State]

    def gain(self, lead: Callable[[State, int], int]) -> int:
        """For the seat that begins. A capture at the very end may be half of a trade, and is not counted."""
        first, *later = (lead(state, self.seat) for state in self.states)
        return min((each - first for each in later[-2:]), key=abs)


class SearchingAppraiser(Appraiser[Rules, State], ABC, Generic[Rules, State]):
    noise = SUSPECT
    #: The nodes of a first look at a position.
    first_look: ClassVar[int] = 5000
    #: The lead, where a pawn or a man is 100, at which a player's odds are e to 1.
    spread: ClassVar[float]

    def __init__(self, game: Rules, kind: type[AnyBrain]) -> None:
        super().__init__(game, kind)
        self.thinker = cast("SearchingBrain[Rules, State]", self.brain())
        self._last: tuple[State, Weighed] | None = None

    @abstractmethod
    def faults(self, played: Line[State], better: Line[State]) -> Iterator[Text | Missed]:
        """What the move gives away or misses, the weightiest first, where neither line forces a win."""

    def defeat(self, played: Line[State]) -> Text:
        """The other player's next move wins."""
        return _("The other player can now win at once.")

    def missed_victory(self) -> Text:
        return _("There is a move here that wins at once.")

    def share(self, value: int) -> float:
        if abs(value) > WON:
            return float(value > 0)
        return 0.5 if abs(value) == AMBITION else 1 / (1 + exp(-value / self.spread))

    def chances(self, now: Moment) -> Sequence[float] | None:
        (seat,) = now.to_move
        share = self.share(self.weighed(self.seen(now, seat), ()).best.value)
        return (1 - share, share) if seat else (share, 1 - share)

    def values(self, seen: Seen[State], asked: Collection[str] = ()) -> Mapping[str, float]:
        search, best, found, _lines = self.weighed(seen, asked)
        glances = {
            option.move: search.continued(Effort(depth=1, nodes=100), ()).best([option]).value
            for option in self.thinker.plain_options(seen)
        }
        scores = {best.move: best.value, **dict.fromkeys(seen.moves, min(glances.values())), **glances}
        scores |= {move: each.value for move, each in found.items()}
        return {move: self.share(min(value, best.value)) for move, value in scores.items()}

    def merit(self, seen: Seen[State], move: str) -> Text:
        found = self.weighed(seen, [move]).found[move]
        return self.thinker.explained(seen, found).reason

    def fault(self, seen: Seen[State], move: str, values: Mapping[str, float]) -> Text:
        found = self._diagnosis(seen, move)
        return found.text if isinstance(found, Missed) else found or _slip(values, move)

    def punishment(self, seen: Seen[State], move: str) -> Sequence[str]:
        _seat, moves, states = self._line(seen, move)
        replies = moves[1:2] if isinstance(self._diagnosis(seen, move), Text) else ()
        return [f"{self.game.to_move(states[1])[0]} {reply}" for reply in replies]

    def ending(self, played: Line[State]) -> Text:
        """The move has drawn the game."""
        return _("This ends the game in a draw, and you have better.")

    def weigh(self, seen: Seen[State], asked: Collection[str]) -> Weighed:
        """Unless its fault is glaring, a move is blamed only by the search that gives hints."""
        thinker, state = self.thinker, seen.view
        effort, lead = thinker.counsel(state), thinker.tree(state).evaluate(thinker.node(state))
        nodes = self.first_look / 3 if self.share(abs(lead)) > DECIDED else self.first_look
        first = self._searched(seen, asked, effort._replace(nodes=nodes) if effort.selective else effort)
        loss = self.share(first.best.value) - min(self.share(each.value) for each in first.found.values())
        return self._searched(seen, asked, effort) if SUSPECT <= loss < GLARING else first

    def weighed(self, seen: Seen[State], asked: Collection[str]) -> Weighed:
        """The questions about one position share their search."""
        if not (
            self._last and self._last[0] is seen.view and all(each in self._last[1].found for each in asked)
        ):
            self._last = seen.view, self.weigh(seen, asked)
        return self._last[1]

    def _diagnosis(self, seen: Seen[State], move: str) -> Text | Missed | None:
        weighed, played = self.weighed(seen, [move]), self._line(seen, move)
        best, found, is_exact = weighed.best, weighed.found[move], self.thinker.is_exact(seen.view)
        if ranks := self.game.ranks(played.states[1]):
            return self.ending(played) if max(ranks) == 1 else _("This loses the game.")
        if len(played.moves) == 2 and self._is_lost(played, seen.seat):
            return self.defeat(played)
        if best.moves_to_win == 1:
            return Missed(self.missed_victory())
        theirs = found._replace(value=1 - found.value).moves_to_win
        if is_exact and theirs and theirs <= LONGEST_PROMISE:
            return ngettext(
                "The other player can now win in {n} move, whatever you do.",
                "The other player can now win in {n} moves, whatever you do.",
                theirs,
            )
        if is_exact and (ours := best.moves_to_win) and ours <= LONGEST_PROMISE:
            promise = ngettext(
                "You can win here in {n} move, whatever the other player does.",
                "You can win here in {n} moves, whatever the other player does.",
                ours,
            )
            return Missed(promise)
        return next(self.faults(played, self._line(seen, best.move)), None)

    def _searched(self, seen: Seen[State], asked: Collection[str], effort: Effort) -> Weighed:
        thinker = self.thinker
        search = thinker.search(seen.view, effort)
        best = search.best(thinker.plain_options(seen))
        found = {best.move: best}
        for move in set(asked) - {best.move}:
            as_deep = search.continued(
                effort._replace(depth=max(1, best.depth), nodes=effort.nodes * 2 / 3), thinker.past(seen.view)
            )
            found[move] = as_deep.best([thinker.option(seen, move)._replace(liking=0)])
        return Weighed(search, best, found, {})

    def _line(self, seen: Seen[State], move: str) -> Line[State]:
        """The move, and how both players may go on."""
        (search, _best, _found, lines), game = self.weighed(seen, [move]), self.game
        if move in lines:
            return lines[move]
        line = lines[move] = Line(seen.seat, [move], [seen.view, game.play(seen.view, seen.seat, move)[0]])
        while len(line.moves) < SEQUEL_PLIES and not game.ranks(state := line.states[-1]):
            (seat,) = game.to_move(state)
            options: list[Option[Any]] = self.thinker.plain_options(
                Seen(seat, state, game.moves(state, seat), (), False)
            )
            effort = self.thinker.counsel(state)._replace(nodes=SEQUEL_NODES if options[1:] else 0)
            line.moves.append(search.continued(effort, self.thinker.past(state)).best(options).move)
            line.states.append(game.play(state, seat, line.moves[-1])[0])
        return line

    def _is_lost(self, line: Line[State], seat: int) -> bool:
        ranks = self.game.ranks(line.states[-1])
        return ranks is not None and ranks[seat] > 1


def _slip(values: Mapping[str, float], move: str) -> Text:
    if max(values.values()) > 0.6 > values[move]:
        return _("You are ahead here, and this lets your lead slip.")
    if values[move] < 0.4:
        return _("After this the other player stands better. Another move holds more.")
    return _("Another move keeps more of your chances.")
