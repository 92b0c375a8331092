"""Who is asking, and in which language. There are no accounts: a browser is known by a secret cookie."""

import re

from starlette.requests import HTTPConnection

from stolek.language import choose_language
from stolek.people.device import Device, token_hash
from stolek.storage.devices import Browser
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.web.site import site

LANGUAGE_COOKIE = "stolek-language"
#: What an id and a family's key look like.
ID = re.compile(r"[\w-]{1,64}", re.ASCII)
#: What a user agent calls them, and what people do. Browsers name each other, so the order matters.
SYSTEMS = {
    **dict.fromkeys(("SMART-TV", "SmartTV", "Web0S", "Android TV", "HbbTV"), "TV"),
    **{name: name for name in ("iPad", "iPhone", "Android", "Windows")},
    "CrOS": "Chromebook",
    "Macintosh": "Mac / iPad",
    "Linux": "Linux",
}
BROWSERS = {
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "OPR/": "Opera",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    **{name: name for name in ("Firefox", "Chrome", "Safari")},
}


def browser(connection: HTTPConnection) -> Browser:
    agent = connection.headers.get("user-agent", "")
    found = (
        next((name for sign, name in names.items() if sign in agent), "") for names in (SYSTEMS, BROWSERS)
    )
    return Browser(token_hash(connection.state.token), ", ".join(filter(None, found)))


async def visitor(connection: HTTPConnection) -> Device | None:
    """None for a browser that has done nothing here yet."""
    return await site(connection).store.recognise(browser(connection))


async def registered_visitor(connection: HTTPConnection) -> Device:
    return await site(connection).store.register(browser(connection))


async def guest_at(connection: HTTPConnection, table_id: str) -> Device:
    """The visitor, if they may open this table. Otherwise it is not found."""
    store = site(connection).store
    device = await store.recognise_at(browser(connection), table_id) if ID.fullmatch(table_id) else None
    if device is None:
        raise NotFound(NOT_FOUND)
    return device


def language_code(connection: HTTPConnection) -> str:
    wishes = connection.headers.get("accept-language", "").split(",")
    return choose_language([connection.cookies.get(LANGUAGE_COOKIE, ""), *wishes])
