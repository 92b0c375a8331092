"""Game files in the browser: saving a table's game, and opening the games of a file."""

import json
import re
from contextlib import suppress
from datetime import date
from functools import partial
from io import BytesIO
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidRecord, Refusal
from stolek.core.record import Record
from stolek.core.text import _, quoted
from stolek.formats.budget import BudgetSpent
from stolek.formats.files import (
    MEDIA_TYPES,
    SavedGame,
    complaint,
    endings_for,
    read_games,
    result_in_a_file,
    write_game,
)
from stolek.formats.records import saved_game
from stolek.games import language_of
from stolek.language import Language
from stolek.people.evening import Evening
from stolek.scene.players import FACES
from stolek.table.frames.narration import verdict
from stolek.table.limits import MOST_STEPS
from stolek.table.model.seat import Seat
from stolek.table.model.setup import Settings, Setup
from stolek.table.model.source import Source
from stolek.table.model.stored import NewTable
from stolek.table.permissions import can_review
from stolek.web.http.identity import guest_at, language_code, registered_visitor
from stolek.web.http.limits import check_laying
from stolek.web.http.rendering import download, page, speaker
from stolek.web.http.uploads import NO_FILE, refuse_if_large, uploaded
from stolek.web.site import site

MAX_MEGABYTES = 8
MAX_GAMES = 500
#: Of one game. A table's last move may pass its limit by some steps, and stopping the game is one more.
MAX_STEPS = MOST_STEPS + 100
MAX_STEPS_IN_ALL = 60_000
#: The characters in a game's names and tags, which are stored with its table.
MAX_TAGS = 20_000


class Listed(NamedTuple):
    """A game of a file, or what is wrong with it. The page carries each record, so nothing is kept here."""

    problem: str = ""
    title: str = ""
    names: str = ""
    #: As a file writes it, such as `1-0`, and in words.
    result: str = ""
    verdict: str = ""
    #: Its event and date, as far as they are known.
    occasion: str = ""
    steps: int = 0
    record: str = ""


async def save(request: Request) -> Response:
    shared, table_id = site(request), request.path_params["table"]
    await guest_at(request, table_id)
    table = await shared.tables.look(table_id)
    setup, now, ending = table.setup, table.now, request.path_params["ending"]
    if ending not in endings_for(now.game):
        raise HTTPException(404)
    if not can_review(setup, now):
        raise Refusal(_("A record holds every secret, so it can be saved only when the game is over."))
    if source := setup.settings.source:
        tags = await shared.workers.compute(partial(source.tags_at, now))
    elif setup.settings.imported:
        tags = {}
    else:
        tags = {"Date": file_date(await shared.store.laid_at(table_id))}
    saved = SavedGame(now, _whole_names(setup, speaker(request)), tags)
    text = await shared.workers.compute(partial(write_game, saved, ending))
    return download(text, MEDIA_TYPES[ending], f"{setup.game}.{ending}")


def file_date(seconds: float) -> str:
    return f"{date.fromtimestamp(seconds):%Y.%m.%d}"


async def choose_file(request: Request) -> Response:
    listed: list[Listed] = []
    is_whole = True
    if request.method == "POST":
        async with uploaded(request, MAX_MEGABYTES) as file:
            listing = partial(_listing, await file.read(), file.filename or "", language_code(request))
        listed, is_whole = await site(request).workers.apart(listing)
    limits = {"megabytes": MAX_MEGABYTES, "most": MAX_GAMES, "most_steps": MAX_STEPS_IN_ALL}
    return page(request, "files.html", speaker(request), listed=listed, is_whole=is_whole, **limits)


async def open_game(request: Request) -> Response:
    refuse_if_large(request, MAX_MEGABYTES)
    form = await request.form(max_files=0, max_fields=1, max_part_size=MAX_MEGABYTES * 2**20)
    try:
        data, names = json.loads(str(form.get("game")))
    except (ValueError, TypeError, RecursionError):
        raise InvalidRecord(NO_FILE) from None
    record = Record.from_json(data)
    _check_steps(len(record.steps))
    check_laying(request)
    shared = site(request)
    saved = await shared.workers.compute(partial(saved_game, record, data | {"names": names}))
    _check_tags(saved)
    now, source, me = saved.now, Source.of(saved), await registered_visitor(request)
    seats = [
        Seat(face, seat, name=source.short_name(seat))
        for seat, face in zip(range(now.game.players), FACES, strict=False)
    ]
    settings = Settings(imported=True, source=source)
    setup = Setup.new(now, Evening.new(me, shared.chance), seats, settings, shared.chance)
    await shared.store.lay(me.family, lambda _known: NewTable(setup, now))
    return RedirectResponse(f"/t/{setup.id}", 303)


def _whole_names(setup: Setup, say: Language) -> tuple[str, ...]:
    """A game from a file keeps its players, except for those who have been given other names since."""
    source = setup.settings.source
    if source is None:
        return tuple(seat.name if setup.settings.imported else seat.whole_name(say) for seat in setup.seats)
    shown = [seat.player(say).name if seat.opponent else seat.given_name for seat in setup.seats]
    return tuple(
        source.name(n) if name in ("", source.short_name(n)) else name for n, name in enumerate(shown)
    )


def _check_steps(steps: int) -> None:
    if steps > MAX_STEPS:
        raise InvalidRecord(_("A game opened in the browser may have at most {n} steps.", n=MAX_STEPS))


def _check_tags(saved: SavedGame) -> None:
    if sum(map(len, [*saved.names, *saved.tags, *saved.tags.values()])) > MAX_TAGS:
        raise InvalidRecord(
            _("A game opened in the browser may have at most {n} characters of names and tags.", n=MAX_TAGS)
        )


def _listing(content: bytes, name: str, code: str) -> tuple[list[Listed], bool]:
    """And whether that is all of the file."""
    listed: list[Listed] = []
    try:
        for game in read_games(BytesIO(content), name, MAX_STEPS_IN_ALL):
            if len(listed) == MAX_GAMES:
                return listed, False
            listed.append(
                Listed(complaint(game, code)) if isinstance(game, InvalidRecord) else _listed(game, code)
            )
    except BudgetSpent:
        return listed, False
    return listed, True


def _listed(game: SavedGame, code: str) -> Listed:
    now, say = game.now, language_of(game.now.game.about.id, code)
    try:
        _check_steps(now.count)
        _check_tags(game)
    except InvalidRecord as refusal:
        return Listed(say(refusal.reason))
    names = [quoted(name) or "?" for name in game.names]
    occasion = quoted(game.tags.get("Event", "")), _day(game.tags.get("Date", ""), code)
    return Listed(
        title=say(now.game.about.title),
        names=" – ".join(names) if any(game.names) else "",
        result=quoted(result_in_a_file(game)),
        verdict=say(verdict(names, now.ranks)) if now.ranks and all(game.names) else "",
        occasion=", ".join(filter(None, occasion)),
        steps=now.count,
        record=json.dumps([Record.of(now).to_json() | {"tags": dict(game.tags)}, game.names]),
    )


def _day(written: str, code: str) -> str:
    """Only PGN's own order of year, month and day is certain. Any other date is shown as it is written."""
    from babel.dates import format_date

    if re.fullmatch(r"\d{4}[./-]\d\d[./-]\d\d", written):
        with suppress(ValueError):
            day = date.fromisoformat(re.sub("[./]", "-", written))
            return format_date(day, locale=code).replace(". ", ".\xa0")
    return quoted(re.sub(r"[.-]\?\?", "", written))
