"""Judging a game one moment at a time. Each answer depends only on the game up to that move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stolek.bots.appraisal import AnyAppraiser, shares_of
from stolek.core.courtesies import COURTESIES
from stolek.core.game import BLANK, AnyGame, OpenGame
from stolek.core.moment import Moment
from stolek.core.real_time import RealTime
from stolek.core.record import Record
from stolek.core.text import Text, _
from stolek.games import appraiser_for, replayed

INACCURACY, MISTAKE, BLUNDER = 0.05, 0.10, 0.15
#: Shares and losses are rounded to this many places, so that a verdict fits the loss that is shown.
PLACES = 5
NEARLY_BEST = _("I see nothing wrong with this move.")


class Decision(NamedTuple):
    """A move that had an alternative."""

    #: Its index in the record's steps, which is also the count of steps before it.
    step: int
    seat: int
    move: str
    best: str
    loss: float
    reason: Text
    #: The loss is more than the appraiser's noise, and `reason` says what is wrong.
    is_fault: bool
    #: By how much the move is better than the average of the legal ones.
    lead: float
    #: Steps that can follow a fault, and show it.
    punishment: tuple[str, ...] = ()
    #: After a fault: the best move, with the next if the same seat is to move again, and why.
    better: tuple[str, ...] = ()
    advice: Text | None = None

    @property
    def verdict(self) -> str:
        grades = (("blunder", BLUNDER), ("mistake", MISTAKE), ("inaccuracy", INACCURACY))
        return next((name for name, least in grades if self.loss >= least), "good")


class Assessment(NamedTuple):
    """Of a moment, and of the move that was made in it."""

    chances: tuple[float, ...] | None
    decision: Decision | None = None


def is_reviewed(rules: type[AnyGame]) -> bool:
    """Where quick hands decide, a record does not show what was seen in time."""
    return not issubclass(rules, RealTime)


def decision(appraiser: AnyAppraiser, now: Moment, seat: int, move: str) -> Decision | None:
    moves = now.moves(seat)
    if len(moves) < 2 or move not in moves or any(each.endswith(BLANK) for each in moves):
        return None
    seen = appraiser.seen(now, seat)
    if not (values := appraiser.values(seen, [move])):
        return None
    best = max(values, key=values.__getitem__)
    loss = round(values[best] - values[move], PLACES)
    lead = values[move] - sum(values.values()) / len(values)
    if loss >= appraiser.noise:
        fault, shown = appraiser.fault(seen, move, values), tuple(appraiser.punishment(seen, move))
        advice = appraiser.merit(seen, best)
        better = (best, *_sequel(appraiser, now.after_move(seat, best), seat))
        return Decision(now.count, seat, move, best, loss, fault, True, lead, shown, better, advice)
    reason = appraiser.merit(seen, move) if move == best else NEARLY_BEST
    return Decision(now.count, seat, move, best, loss, reason, False, lead)


def assessments(appraiser: AnyAppraiser, moments: Sequence[Moment], some: range) -> Iterator[Assessment]:
    for count in some:
        now, made = moments[count], None
        if not is_reviewed(type(now.game)):
            yield Assessment(shares_of(now.ranks) if now.ranks else None)
            continue
        for after in moments[count + 1 : count + 2]:
            if after.actor not in (None, *now.courtesies.resigned) and after.action not in COURTESIES:
                made = decision(appraiser, now, after.actor or 0, after.action)
        yield Assessment(_chances(appraiser, now), made)


def assessed(record: Record, some: range) -> list[Assessment]:
    """A job for a worker."""
    now = replayed(record)
    return list(assessments(appraiser_for(now.game), now.history(), some))


def judged(record: Record, seat: int, moves: Sequence[str]) -> list[Decision]:
    """A job for a worker: of moves that one gesture would make after this record."""
    now, found = replayed(record), []
    appraiser = appraiser_for(now.game)
    for move in moves:
        found.append(decision(appraiser, now, seat, move))
        now = now.after_move(seat, move)
    return [each for each in found if each]


def _sequel(appraiser: AnyAppraiser, now: Moment, seat: int) -> list[str]:
    """One gesture may make two moves, as when dice are kept and the rest thrown."""
    if not (isinstance(now.game, OpenGame) and now.to_move == (seat,)):
        return []
    moves = now.moves(seat)
    values = appraiser.values(appraiser.seen(now, seat)) if moves[1:] else dict.fromkeys(moves, 0.0)
    return [max(values, key=values.__getitem__)] if values else []


def _chances(appraiser: AnyAppraiser, now: Moment) -> tuple[float, ...] | None:
    is_alone = now.game.players == 1
    if now.ranks and not (is_alone and now.game.ranks(now.state)):
        return None if is_alone else shares_of(now.ranks)
    if (shares := appraiser.chances(now)) is None:
        return None
    if gone := now.courtesies.resigned:
        # One who has resigned is still played, but cannot win.
        left = [0 if seat in gone else share + 1e-9 for seat, share in enumerate(shares)]
        shares = [share / sum(left) for share in left]
    return tuple(map(float, shares))
