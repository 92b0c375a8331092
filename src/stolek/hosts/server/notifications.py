"""Letters between servers, by LISTEN and NOTIFY. A server's address is the process id of its connection."""

import logging
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Collection, Mapping
from threading import Event, Thread
from typing import Any, TypeAlias

from sqlalchemy import Connection, Engine, text

from stolek.storage.engine import cause_of

Receiver: TypeAlias = Callable[[int, bytes], None]

#: A notification must be shorter than 8000 bytes.
PIECE = 7900
LAST = "."
#: Every server hears here which evenings and families have changed.
CHANGES = "stolek_changes"
#: An id has at most 32 letters.
IDS_A_PIECE = 200

log = logging.getLogger(__name__)


def send(db: Connection, letters: Mapping[int, bytes]) -> None:
    """One transaction's pieces arrive together and in order. Equal ones would merge, so each is numbered."""
    for address, letter in letters.items():
        packed = b64encode(zlib.compress(letter, 1)).decode() + LAST
        for start in range(0, len(packed), PIECE):
            _notify(db, _channel(address), f"{start} {packed[start : start + PIECE]}")


def announce(db: Connection, signature: str, changed: Collection[str]) -> None:
    """It arrives if and when the transaction commits, at every server whose signature is another."""
    ids = list(changed)
    # Those who notify commit one at a time, which is worth waiting for.
    db.exec_driver_sql("SET LOCAL lock_timeout = DEFAULT")
    for start in range(0, len(ids), IDS_A_PIECE):
        _notify(db, CHANGES, " ".join([signature, *ids[start : start + IDS_A_PIECE]]))


def alive(db: Connection, addresses: Collection[int]) -> set[int]:
    running = text("SELECT pid FROM pg_stat_activity WHERE pid = ANY(:addresses)")
    return set(db.scalars(running, {"addresses": list(addresses)}))


class Listener(Thread):
    """Listens from when it is made, until it is stopped or its connection breaks."""

    def __init__(
        self,
        engine: Engine,
        address: int,
        signature: str,
        receive: Receiver,
        notice: Callable[[Collection[str]], None],
    ) -> None:
        super().__init__(name="mail", daemon=True)
        self._signature, self._receive, self._notice = signature, receive, notice
        self._stopped = Event()
        self._db = engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        self._db.exec_driver_sql(f"LISTEN {_channel(address)}; LISTEN {CHANGES}")
        self.start()

    def stop(self) -> None:
        self._stopped.set()

    def run(self) -> None:
        driver: Any = self._db.connection.driver_connection
        pieces: list[str] = []
        try:
            while not self._stopped.is_set():
                for notice in driver.notifies(timeout=0.5):
                    if notice.channel == CHANGES:
                        signature, *changed = notice.payload.split(" ")
                        if signature != self._signature:
                            self._notice(changed)
                        continue
                    pieces.append(notice.payload.partition(" ")[2])
                    if notice.payload.endswith(LAST):
                        self._receive(notice.pid, zlib.decompress(b64decode("".join(pieces)[:-1])))
                        pieces = []
        except Exception as error:
            log.info("No longer listening to the other servers: %s", cause_of(error))
        finally:
            self._db.invalidate()
            self._db.close()


def _notify(db: Connection, channel: str, piece: str) -> None:
    db.execute(text("SELECT pg_notify(:channel, :piece)"), {"channel": channel, "piece": piece})


def _channel(address: int) -> str:
    return f"stolek_{address:d}"
