"""The pictures of a game on its lid and its rules page."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from stolek.core.errors import IllegalMove
from stolek.core.game import BLANK, AnyGame
from stolek.core.moment import Moment
from stolek.core.outside import TIMEOUT, Deal, Throw
from stolek.language import Language
from stolek.scene.painter import COVER, AnyPainter, with_stand_ins
from stolek.scene.pictures import standalone, still
from stolek.scene.svg import Svg

#: The most steps that are made up between two of an example's, for seats that it does not know.
MOST_BETWEEN = 60


def cover_picture(painter: type[AnyPainter], game: AnyGame, say: Language) -> Svg:
    return standalone(*COVER, with_stand_ins(painter, game, say, wide=True, viewer=0).cover())


def example_picture(painter: type[AnyPainter], game: AnyGame, say: Language) -> Svg:
    """As the seat that is to move after the example's steps sees it."""
    return _picture(painter, example_moment(painter.example, game), say)


def setup_picture(painter: type[AnyPainter], game: AnyGame, say: Language) -> Svg:
    """After the deal, and before anybody has moved."""
    return _picture(painter, example_moment(painter.preliminaries, game).advanced(Random(0)), say)


def _picture(painter: type[AnyPainter], now: Moment, say: Language) -> Svg:
    game = now.game
    seat = now.to_move[0] if now.to_move else 0
    moves = {seat: now.moves(seat)} if now.to_move else {}
    artist = with_stand_ins(painter, game, say, wide=True, viewer=seat, moves=moves)
    return still(artist.board(), artist.scene(now.view(seat)))


def example_moment(steps: Sequence[str], game: AnyGame) -> Moment:
    """The steps must suit the usual game. Any other follows them as closely as its rules let it."""
    usual, now = type(game)(), Moment.first(game)
    try:
        for step in steps:
            now = now.after(step)
    except IllegalMove:
        if (game.players, game.spelled_options()) == (usual.players, usual.spelled_options()):
            raise
        return _adapted(steps, game, usual.players)
    return now


def _adapted(steps: Sequence[str], game: AnyGame, known_seats: int) -> Moment:
    """A moment at which somebody is to move, for an ending that came by chance would show nothing."""
    now, rng = Moment.first(game), Random(0)
    for step in steps:
        for _between in range(MOST_BETWEEN):
            if not _is_for_others(now, known_seats):
                break
            now = _after_any(now, rng)
        now = _after_nearest(now, step, rng)
    now = now.advanced(rng)
    while now.previous and not now.to_move:
        now = now.previous
    return now


def _is_for_others(now: Moment, known_seats: int) -> bool:
    seats = (now.chance.seat,) if isinstance(now.chance, Throw) else now.to_move
    return bool(seats) and min(seats) >= known_seats


def _after_nearest(now: Moment, step: str, rng: Random) -> Moment:
    """That step, or the same move by the seat on turn, or a deal of much the same cards, or else any."""
    actor, _space, action = step.partition(" ")
    like = [f"{seat} {action}" for seat in now.to_move if actor != "*"]
    if actor == "*" and isinstance(now.chance, Deal):
        like = [f"* {_dealt_like(now.chance, action.split(), rng)}"]
    for tried in (step, *like):
        with suppress(IllegalMove):
            return now.after(tried)
    return _after_any(now, rng)


def _dealt_like(deal: Deal, wished: Sequence[str], rng: Random) -> str:
    left, kept = Counter(deal.pile), {}
    for place, card in enumerate(wished[: deal.cards]):
        if left[card]:
            left[card] -= 1
            kept[place] = card
    others = rng.sample(list(left.elements()), deal.cards - len(kept))
    return " ".join(kept.get(place) or others.pop() for place in range(deal.cards))


def _after_any(now: Moment, rng: Random) -> Moment:
    if now.chance:
        return now.after_outcome(now.chance.draw(rng))
    moves = [(seat, move) for seat in now.to_move for move in now.moves(seat) if not move.endswith(BLANK)]
    if moves:
        return now.after_move(*rng.choice(moves))
    return now.after_outcome(TIMEOUT) if now.timer else now
