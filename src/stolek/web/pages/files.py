"""Game files in the browser: saving a table's game, and opening the games of a file."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import BinaryIO, NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidRecord, Refusal
from stolek.core.record import Record
from stolek.core.text import _, quoted
from stolek.formats.files import MEDIA_TYPES, SavedGame, complaint, endings_for, read_games, write_game
from stolek.games import language_of, replayed
from stolek.people.evening import Evening
from stolek.people.names import shortened_name
from stolek.scene.players import FACES
from stolek.table.frames.narration import verdict
from stolek.table.limits import MOST_STEPS
from stolek.table.model.seat import Seat
from stolek.table.model.setup import Settings, Setup
from stolek.table.model.stored import NewTable
from stolek.table.permissions import can_review
from stolek.web.http.identity import guest_at, language_code, registered_visitor
from stolek.web.http.limits import check_laying
from stolek.web.http.rendering import page, speaker
from stolek.web.http.uploads import NO_FILE, refuse_if_large, uploaded
from stolek.web.site import site

MAX_MEGABYTES = 8
MAX_GAMES = 500


class Listed(NamedTuple):
    """A game of a file, or what is wrong with it. The page carries each record, so nothing is kept here."""

    problem: str = ""
    title: str = ""
    names: str = ""
    result: str = ""
    steps: int = 0
    record: str = ""


async def save(request: Request) -> Response:
    await guest_at(request, request.path_params["table"])
    table = await site(request).tables.look(request.path_params["table"])
    setup, now, ending = table.setup, table.now, request.path_params["ending"]
    if ending not in endings_for(now.game):
        raise HTTPException(404)
    if not can_review(setup, now):
        raise Refusal(_("A record holds every secret, so it can be saved only when the game is over."))
    names = tuple(player.name for player in setup.players(speaker(request)))
    text = await site(request).workers.compute(partial(write_game, SavedGame(now, names), ending))
    saved_as = {"Content-Disposition": f'attachment; filename="{setup.game}.{ending}"'}
    return Response(text, media_type=MEDIA_TYPES[ending], headers=saved_as)


async def choose_file(request: Request) -> Response:
    listed: list[Listed] = []
    if request.method == "POST":
        async with uploaded(request, MAX_MEGABYTES) as file:
            games = _listed(file.file, file.filename or "", language_code(request))
            listed = await site(request).workers.compute(lambda: list(islice(games, MAX_GAMES + 1)))
    limits = {"megabytes": MAX_MEGABYTES, "most": MAX_GAMES}
    return page(request, "files.html", speaker(request), listed=listed, **limits)


async def open_game(request: Request) -> Response:
    refuse_if_large(request, MAX_MEGABYTES)
    form = await request.form(max_files=0, max_fields=1, max_part_size=MAX_MEGABYTES * 2**20)
    try:
        data, names = json.loads(str(form.get("game")))
        names = [shortened_name(name) for name in names]
    except (ValueError, TypeError, RecursionError):
        raise InvalidRecord(NO_FILE) from None
    record = Record.from_json(data)
    if len(record.steps) > MOST_STEPS:
        raise InvalidRecord(_("A game opened in the browser may have at most {n} steps.", n=MOST_STEPS))
    check_laying(request)
    shared = site(request)
    now, me = await shared.workers.compute(partial(replayed, record)), await registered_visitor(request)
    seats = [
        Seat(face, seat, name=names[seat] if seat < len(names) else "")
        for seat, face in zip(range(now.game.players), FACES, strict=False)
    ]
    setup = Setup.new(now, Evening.new(me, shared.chance), seats, Settings(imported=True), shared.chance)
    await shared.store.lay(me.family, lambda _known: NewTable(setup, now))
    return RedirectResponse(f"/t/{setup.id}", 303)


def _listed(file: BinaryIO, name: str, code: str) -> Iterator[Listed]:
    for game in read_games(file, name):
        if isinstance(game, InvalidRecord):
            yield Listed(problem=complaint(game, code))
            continue
        now, say = game.now, language_of(game.now.game.about.id, code)
        names = [quoted(name) or "?" for name in game.names]
        yield Listed(
            title=say(now.game.about.title),
            names=" – ".join(names) if any(game.names) else "",
            result=say(verdict(names, now.ranks)) if now.ranks and all(game.names) else "",
            steps=now.count,
            record=json.dumps([Record.of(now).to_json(), game.names]),
        )
