"""The family's page: who has won what, its finished games, words, devices and its private link."""

from collections import defaultdict
from functools import partial
from typing import Any

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.coach.decisions import is_reviewed
from stolek.core.text import _
from stolek.games import game_ids, language_of, rules_of
from stolek.people.device import Device
from stolek.storage.results import Wins
from stolek.table.errors import NotFound
from stolek.web.http.addresses import invitation_base, qr_code
from stolek.web.http.identity import ID, browser, registered_visitor
from stolek.web.http.rendering import page, speaker
from stolek.web.site import site

PAGE = 30


async def overview(request: Request) -> Response:
    store, say = site(request).store, speaker(request)
    if request.method == "POST":
        await store.remove_devices(browser(request), None)
        return RedirectResponse("/family?devices#devices", 303)
    me, asked = await registered_visitor(request), request.query_params.get("page", "")
    number = int(asked) if asked.isdecimal() and len(asked) < 7 else 0
    wins: defaultdict[str, list[Wins]] = defaultdict(list)
    for won in await store.wins(me.family):
        wins[won.family].append(won)
    own = wins.pop(me.family, [])
    winners = {won.person.id for won in own}
    finished = await store.games(me.family, finished=True, limit=PAGE + 1, skip=number * PAGE)
    return page(
        request,
        "family.html",
        say,
        titles={game: language_of(game, say.code)(rules_of(game).about.title) for game in game_ids()},
        reviewed={game for game in game_ids() if is_reviewed(rules_of(game))},
        wins=own,
        others=[person for person in await store.people_of_family(me.family) if person.id not in winners],
        visits=list(wins.values()),
        words=sorted({own.word for own in (await store.memory(me.family)).words}),
        shows_words="words" in request.query_params,
        games=finished[:PAGE],
        older=number + 1 if len(finished) > PAGE else None,
        **({} if site(request).one_screen else await _devices(request, me)),
    )


async def _devices(request: Request, me: Device) -> dict[str, Any]:
    store = site(request).store
    link = f"{invitation_base(request)}/family/{await store.family_key(me.family)}"
    devices = await store.devices_of_family(me.family)
    return {
        "me": me,
        "devices": [(each, await store.people_of_device(each.id)) for each in devices],
        "shows_devices": "devices" in request.query_params,
        "link": link,
        "qr": Markup(await site(request).workers.compute(partial(qr_code, link))),
    }


async def join(request: Request) -> Response:
    store, key = site(request).store, request.path_params["key"]
    if not (ID.fullmatch(key) and await store.family_with_key(key)):
        raise NotFound(
            _("This link does not work. It may have been replaced: ask your family for the new one.")
        )
    if request.method != "POST":
        return page(request, "family_link.html", speaker(request))
    await store.join_family(browser(request), key)
    return RedirectResponse("/", 303)


async def forget_word(request: Request) -> Response:
    me = await registered_visitor(request)
    await site(request).store.forget_word(me.family, request.path_params["word"])
    return RedirectResponse("/family?words#words", 303)


async def remove_device(request: Request) -> Response:
    if not ID.fullmatch(device := request.path_params["device"]):
        raise HTTPException(404)
    await site(request).store.remove_devices(browser(request), device)
    return RedirectResponse("/family?devices#devices", 303)
