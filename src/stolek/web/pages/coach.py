"""What the coach's pages share: the page with a board, its socket, and who is learning."""

from collections.abc import Sequence
from typing import Any

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from stolek.coaching.activity import Activity, Pupil, Visit
from stolek.coaching.display import Display
from stolek.core.game import AnyGame
from stolek.core.text import _
from stolek.games import language_of
from stolek.table.model.seat import Seat
from stolek.table.outbox import Outbox
from stolek.table.ports import Link
from stolek.web.http.identity import language_code, visitor
from stolek.web.http.rendering import page, speaker
from stolek.web.pages import variants
from stolek.web.pages.rules_pages import rules_html
from stolek.web.site import site

#: Of the place at which a link begins. A battle's has all its moves.
LONGEST_PLACE = 2000
COACH = _("Coach")


def board_page(request: Request, game: AnyGame, title: str, back: str, **values: Any) -> Response:
    say = speaker(request, game.about.id)
    values |= {"rules": rules_html(game, say.code), "variant": variants.as_query(variants.fields_of(game))}
    return page(request, "coach.html", say, about=game.about, heading=title, back=back, **values)


def display_for(connection: WebSocket, game_id: str, seats: Sequence[Seat]) -> Display:
    host, say = site(connection).tables.host, language_of(game_id, language_code(connection))
    outbox, wide = Outbox("patches" in connection.query_params), "wide" in connection.query_params
    return Display(outbox, say, seats, wide, host.pace, host.chance.getrandbits(32))


async def attend(connection: WebSocket, link: Link, activity: Activity) -> None:
    await Visit(activity, link).run(connection.query_params.get("place", "")[:LONGEST_PLACE])


async def pupil_of(connection: HTTPConnection) -> Pupil:
    """The one of the visitor's family whom the address names, if any."""
    store, who = site(connection).store, connection.query_params.get("who")
    me = await visitor(connection) if who else None
    people = await store.people_of_family(me.family) if me else []
    return Pupil(store, next((person for person in people if person.id == who), None))


def seats_with_coach(connection: WebSocket, game_id: str, pupil: Pupil, seat: int) -> list[Seat]:
    face = pupil.person.face if pupil.person else "fox"
    name = language_of(game_id, language_code(connection))(COACH)
    coach = Seat("bear" if face == "grandpa" else "grandpa", 1 - seat, name=name)
    return sorted([Seat(face, seat, pupil.person), coach], key=lambda each: each.colour)
