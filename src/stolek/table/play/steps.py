"""Taking steps, and taking them back."""

from collections.abc import Sequence

from msgspec.structs import replace

from stolek.core.courtesies import COURTESIES, STOP_GAME
from stolek.core.errors import IllegalMove
from stolek.core.last_round import has_ended
from stolek.core.moment import Moment
from stolek.core.outside import Throw
from stolek.table.limits import MOST_STEPS
from stolek.table.model.race import Tap
from stolek.table.model.real_dice import awaited_throw
from stolek.table.model.table import Table
from stolek.table.play.change import Change, Context, News, refusal, unseen
from stolek.table.protocol import Done


def after_moves(now: Moment, seat: int, moves: Sequence[str]) -> list[Moment]:
    """Raises IllegalMove if any of them is refused."""
    return [now := now.after_move(seat, move) for move in moves]


def take(
    table: Table,
    context: Context,
    moments: Sequence[Moment],
    screen: int | None = None,
    request: str | None = None,
) -> Change:
    if throw := _own_throw(table, moments[-1]):
        moments = [*moments, moments[-1].after_outcome(throw.draw(context.chance))]
    if _must_stop(table, moments[-1]):
        moments = [*moments, moments[-1].after_move(0, STOP_GAME)]
    clock = table.clock.pressed(moments, context.time) if table.clock else None
    for looking_back in [each for each in table.screens.values() if each.review is not None]:
        table = table.with_screen(replace(looking_back, review=None))
    done = [(screen, Done(request))] if screen is not None and request else []
    table = replace(table, now=moments[-1], clock=clock, proposal=None, outage=None)
    return Change(table, moments, request, replies=done)


def supply(outcome: str, table: Table, context: Context) -> Change:
    return take(table, context, [table.now.after_outcome(outcome)])


def move_by_itself(seat: int, move: str, table: Table, context: Context) -> Change:
    try:
        after = table.now.after_move(seat, move)
    except IllegalMove:
        if table.now.phase == table.now.count:
            raise
        return unseen(table)  # Someone else was quicker within this phase; the bot will think again.
    if race := table.race:
        return unseen(replace(table, race=race.with_tap(Tap(race.believed(context.time), seat, [move]))))
    return take(table, context, [after])


def release_tap(table: Table, context: Context) -> Change:
    """The fastest tap of a race is played."""
    if not (table.race and table.race.taps):
        return unseen(table)
    tap, *others = table.race.taps
    table = replace(table, race=table.race._replace(taps=tuple(others)))
    try:
        moments = after_moves(table.now, tap.seat, tap.moves)
    except IllegalMove as refused:
        return unseen(table, refusal(table, tap.screen, refused.reason, tap.request))
    return take(table, context, moments, tap.screen, tap.request)


def rewind(table: Table, to: Moment, news: News) -> Change:
    setup, settings = table.setup, table.setup.settings
    if settings.last_round is not None:
        settings = replace(settings, last_round=min(settings.last_round, to.count))
    screens = {key: replace(screen, review=None, lifted=None) for key, screen in table.screens.items()}
    table = table.with_setup(replace(setup, rewinds=setup.rewinds + 1, settings=settings))
    clock = table.clock and table.clock.without(table.now.history()[to.count + 1 :])
    return Change(replace(table, now=to, clock=clock, proposal=None, screens=screens), news=[news])


def _own_throw(table: Table, now: Moment) -> Throw | None:
    """The throw that a seat has just asked for. It is stored and shown with that move."""
    throw = now.chance
    if not isinstance(throw, Throw) or throw.seat != now.actor or now.action in COURTESIES:
        return None
    return None if awaited_throw(table.setup, now) or _must_stop(table, now) else throw


def _must_stop(table: Table, now: Moment) -> bool:
    """After its last round, or when a game has grown too long to keep."""
    if now.count >= MOST_STEPS:
        return not now.over
    called = table.setup.settings.last_round
    return called is not None and has_ended(now.at(called), now)
