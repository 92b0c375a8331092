"""The stored tables. Every method of the store is one transaction, durable when it returns."""

from collections.abc import Callable, Coroutine, Mapping
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from stolek.tables.store import families, guests, history, locks, mail, passes, setups
from stolek.tables.store.clerk import Clerk
from stolek.tables.store.database import file_of, new_engine, opening, url_of
from stolek.tables.store.errors import StoreError
from stolek.tables.store.steps import GroupCommit

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def _transaction(
    work: Callable[Concatenate[Connection, Arguments], Answer],
) -> Callable[Concatenate["Store", Arguments], Coroutine[Any, Any, Answer]]:
    """Makes a function of a connection into a method that runs on the clerk's thread."""

    @wraps(work)
    async def method(store: "Store", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        return await store.clerk.later(partial(store.clerk.transact, lambda db: work(db, *args, **kwargs)))

    return method


def _load(db: Connection, table_id: str) -> setups.Saved:
    saved = setups.load(db, table_id)
    return saved._replace(tally=history.tally(db, saved.setup))


class Store:
    def __init__(self, address: str | None) -> None:
        url = url_of(address)
        self.clerk = Clerk(new_engine(url))
        self.append = GroupCommit(self.clerk).append
        self._lock = None
        try:
            with opening(url):
                if file := file_of(url):
                    file.parent.mkdir(parents=True, exist_ok=True)
                    self._lock = locks.lock_file(file)
                self.clerk.open()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self.clerk.close()
        if self._lock:
            self._lock.close()

    async def claim(self, table_id: str) -> tuple[int | None, int]:
        """The other server that owns the table, or None if it is ours; and the term for which that holds."""
        claim = partial(locks.claim, table_id=table_id)
        return await self.clerk.later(lambda: (self.clerk.transact(claim), self.clerk.term))

    def release(self, table_id: str) -> None:
        """If this fails, the table stays ours, and is loaded again when someone comes."""
        release = partial(self.clerk.transact, partial(locks.release, table_id=table_id))
        self.clerk.later(release).add_done_callback(lambda done: done.cancelled() or done.exception())

    async def send(self, letters: Mapping[int, bytes]) -> None:
        """To other servers. If that fails, all lines end, for none may go on with a letter missing."""

        def job() -> None:
            try:
                self.clerk.transact(partial(mail.send, letters=letters))
            except StoreError:
                self.clerk.start_afresh()

        await self.clerk.later(job)

    ping = _transaction(lambda _db: None)
    alive = _transaction(mail.alive)

    create = _transaction(setups.create)
    load = _transaction(_load)
    save = _transaction(setups.save)
    rewind = _transaction(setups.rewind)
    turn_out = _transaction(setups.turn_out)
    delete = _transaction(setups.remove)
    find = _transaction(setups.find)
    host_of = _transaction(setups.host_of)
    table_after = _transaction(setups.table_after)

    admit = _transaction(guests.admit)
    dismiss = _transaction(guests.dismiss)
    kin_if_guest = _transaction(guests.kin_if_guest)

    issue_pass = _transaction(passes.issue)
    find_pass = _transaction(passes.find)
    spend_pass = _transaction(passes.spend)

    listed = _transaction(history.listed)
    wins = _transaction(history.wins)

    kin = _transaction(families.kin_of)
    family = _transaction(families.family_of)
    memory = _transaction(families.memory_of)
    remember = _transaction(families.remember)
    is_key = _transaction(families.is_key)
    join_family = _transaction(families.join)
    change_key = _transaction(families.change_key)
