"""Short-lived codes with which a seat moves to another device, or is shared with one."""

from time import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from stolek.tables.limits import PASS_SECONDS
from stolek.tables.setup import CODE_LENGTH, new_code
from stolek.tables.store.schema import passes

#: Longer than a table's code, so that the two never clash, and this one is harder to guess.
PASS_LENGTH = CODE_LENGTH + 1


class Pass(NamedTuple):
    table_id: str
    seat: int
    share: bool


def issue(db: Connection, new: Pass) -> str:
    """It replaces any earlier code for the same seat."""
    code = new_code(PASS_LENGTH)
    db.execute(delete(passes).filter_by(table_id=new.table_id, seat=new.seat))
    db.execute(insert(passes), {**new._asdict(), "code": code, "until": time() + PASS_SECONDS})
    return code


def find(db: Connection, code: str) -> Pass | None:
    row = db.execute(select(passes).filter_by(code=code).where(passes.c.until > time())).first()
    return Pass(row.table_id, row.seat, row.share) if row else None


def spend(db: Connection, code: str) -> None:
    db.execute(delete(passes).filter_by(code=code))
