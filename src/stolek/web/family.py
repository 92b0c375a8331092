"""The family's page: its finished games, who has won what, and its private link."""

from collections import Counter, defaultdict

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.games import game_ids, language_of, rules_of
from stolek.scene.players import player
from stolek.tables.errands import Delete
from stolek.tables.setup import winners
from stolek.tables.store.errors import Damaged
from stolek.web.addresses import invitation_base, qr_code
from stolek.web.rendering import ago, page, speaker
from stolek.web.site import site
from stolek.web.visitors import NAME, device, kin_at

PAGE = 30


async def history(request: Request) -> Response:
    store = site(request).store
    me, say = device(request), speaker(request)
    if request.method == "POST":
        await store.change_key(me)
        return RedirectResponse("/family", 303)
    asked = request.query_params.get("page", "")
    number = int(asked) if asked.isdecimal() and len(asked) < 7 else 0
    titles = {game: language_of(game, say.code)(rules_of(game).about.title) for game in game_ids()}

    wins: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for game, seat in await store.wins(me):
        if seat.holder and game in titles:
            name, face, _colour = player(say, seat.name, seat.face, seat.colour)
            wins[name, face][titles[game]] += 1

    finished = await store.listed(me, finished=True, limit=PAGE + 1, skip=number * PAGE)
    link = f"{invitation_base(request)}/family/{(await store.family(me)).key}"
    return page(
        request,
        "family.html",
        say,
        wins=sorted(wins.items(), key=lambda row: -row[1].total()),
        games=[
            (setup, titles[setup.game], ago(played_at, say.code), winners(ranks or ()))
            for setup, played_at, ranks in finished[:PAGE]
            if setup.game in titles
        ],
        older=number + 1 if len(finished) > PAGE else None,
        link=link,
        qr=Markup(qr_code(link)),
    )


async def join(request: Request) -> Response:
    store = site(request).store
    key = request.path_params["key"]
    if not (NAME.fullmatch(key) and await store.is_key(key)):
        raise HTTPException(404)
    if request.method != "POST":
        return page(request, "family_link.html", speaker(request))
    await store.join_family(device(request), key)
    return RedirectResponse("/", 303)


async def delete_table(request: Request) -> Response:
    """The host's family deletes a table. Anyone else only takes it off their own lists."""
    store = site(request).store
    table_id = request.path_params["table"]
    kin = await kin_at(request, table_id)
    if await store.host_of(table_id) in kin:
        try:
            await site(request).reception.ask(table_id, Delete())
        except Damaged:
            await store.delete(table_id)
    else:
        await store.dismiss(table_id, kin)
    return RedirectResponse("/family" if "family" in request.query_params else "/", 303)
