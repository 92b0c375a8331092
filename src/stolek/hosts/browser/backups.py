"""Saving and opening a backup: the same file that `stolek backup` writes and `stolek restore` reads."""

from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import Refusal
from stolek.core.text import Text, _, quoted
from stolek.hosts.browser.database import MemoryFile, SavedDatabase, Unreadable
from stolek.hosts.browser.templating import own_templates
from stolek.people.codes import new_id
from stolek.people.person import Person
from stolek.storage import devices, lists, people
from stolek.storage.backup import copy_afresh
from stolek.storage.engine import Newer
from stolek.storage.transaction import Transaction
from stolek.table.errors import StoreError
from stolek.table.registry import Registry
from stolek.web.http.identity import browser, registered_visitor, visitor
from stolek.web.http.rendering import download, page, read_form, speaker
from stolek.web.http.uploads import uploaded
from stolek.web.pages.problems import Problem
from stolek.web.site import site

#: The database is in memory, some three times over.
MAX_MEGABYTES = 32
SQLITE = "application/vnd.sqlite3"


class Family(NamedTuple):
    id: str
    games: int
    people: list[Person]


class Opened(NamedTuple):
    """A backup that has been read, and waits for a yes."""

    ticket: str
    file: MemoryFile
    #: A server's may hold several: each guest's phone is one.
    families: list[Family]


class Backups:
    def __init__(self, database: SavedDatabase, tables: Registry) -> None:
        self._database = database
        self._tables = tables
        self._opened: Opened | None = None

    async def overview(self, request: Request) -> Response:
        if request.method != "POST":
            # Going back to a backup that has been taken up does not offer it again.
            is_offered = self._opened and self._opened.ticket == request.query_params.get("opened")
            return await self._page(request, self._opened if is_offered else None)
        try:
            async with uploaded(request, MAX_MEGABYTES) as file:
                content, name = await file.read(), quoted(file.filename or "")
        except Refusal as refusal:
            return await self._page(request, problem=refusal.reason)
        unreadable = _("“{name}” is not a backup of Stolek, or it is damaged.", name=name)
        return await self._offer(request, content, unreadable)

    async def save(self, request: Request) -> Response:
        await registered_visitor(request)
        return download(_afresh(self._database.content()), SQLITE, f"stolek-{date.today()}.sqlite")

    async def earlier(self, request: Request) -> Response:
        """What a backup has replaced, or what was found damaged."""
        disk, when = self._database.disk, request.path_params["when"]
        if when not in await disk.set_aside():
            return RedirectResponse("/backup", 303)
        if request.method != "POST":
            return download(await disk.earlier(when), SQLITE, "stolek-earlier.sqlite")
        if "delete" in await read_form(request):
            await disk.forget(when)
            return RedirectResponse("/backup", 303)
        damaged = _("What was here before is damaged, and cannot be read.")
        return await self._offer(request, await disk.earlier(when), damaged)

    async def restore(self, request: Request) -> Response:
        form, opened = await read_form(request), self._opened
        if not (opened and form.get("ticket") == opened.ticket):
            return await self._page(request, problem=_("Choose the backup again."))
        if form.get("family", "") not in (family.id for family in opened.families):
            return await self._page(request, opened, _("Choose which family is yours."))
        opened.file.transact(partial(devices.move_to_family, browser=browser(request), family=form["family"]))
        has_games = bool(await self._database.transact(lists.games_by_family))
        self._tables.close()
        try:
            await self._database.replace(opened.file, keeps_earlier=has_games)
        except StoreError as refusal:
            return await self._page(request, opened, refusal.reason)
        self._opened = None
        return RedirectResponse("/backup?restored", 303)

    async def _offer(self, request: Request, content: bytes, unreadable: Text) -> Response:
        try:
            file = MemoryFile(_afresh(content))
        except (StoreError, Unreadable) as refusal:
            newer = _("This backup is from a newer Stolek. Open the app with the internet, and it updates.")
            is_newer = isinstance(refusal.__cause__, Newer)
            return await self._page(request, problem=newer if is_newer else unreadable)
        if not (families := file.transact(_families)):
            return await self._page(request, problem=_("There are no games in this backup."))
        self._opened = Opened(new_id(site(request).chance), file, families)
        return RedirectResponse(f"/backup?opened={self._opened.ticket}", 303)

    async def _page(
        self, request: Request, opened: Opened | None = None, problem: Text | None = None
    ) -> Response:
        me = await visitor(request)
        counts = await self._database.transact(lists.games_by_family)
        return page(
            request,
            own_templates().get_template("backup.html"),
            speaker(request),
            400 if problem else 200,
            here=f"/backup?opened={opened.ticket}" if opened else "/backup",
            games=counts.get(me.family, 0) if me else 0,
            key=await site(request).store.family_key(me.family) if me else None,
            set_aside=sorted(await self._database.disk.set_aside(), reverse=True),
            is_restored="restored" in request.query_params,
            megabytes=MAX_MEGABYTES,
            opened=opened,
            problem=problem and Problem(problem),
        )


def _afresh(content: bytes) -> bytes:
    """As `stolek backup` would write it."""
    with TemporaryDirectory() as folder:
        given, copy = Path(folder, "given"), Path(folder, "copy")
        given.write_bytes(content)
        copy_afresh(given, copy)
        return copy.read_bytes()


def _families(tx: Transaction) -> list[Family]:
    counts = lists.games_by_family(tx)
    found = [Family(family, games, people.of_family(tx, family)) for family, games in counts.items()]
    # A guest's phone lists the same games as its hosts, but has no people of its own.
    return [family for family in found if family.people] or found
