"""Lessons done and puzzles solved, and the mistakes that reviews have found."""

from collections.abc import Mapping, Sequence

from sqlalchemy import and_, select

from stolek.core.courtesies import COURTESIES
from stolek.people.progress import Done, Mistake
from stolek.storage import lists
from stolek.storage.engine import insert_if_new
from stolek.storage.schema import mistakes, people, progress, seats, steps, tables
from stolek.storage.transaction import Transaction
from stolek.table.model.setup import Setup

#: A file that has no more steps than this beyond a game that is being played is taken for that game.
TRIED_AHEAD = 2
MOST_MISTAKES = 200


def done_by(tx: Transaction, person: str) -> set[Done]:
    return {Done(row["game"], row["kind"], row["item"]) for row in tx.rows_of(progress, person=person)}


def note_done(tx: Transaction, person: str, done: Done) -> None:
    """They may have been deleted or merged meanwhile."""
    if tx.rows_of(people, id=person, deleted=False):
        insert_if_new(tx.db, progress, person=person, **done._asdict())


def note_mistakes(tx: Transaction, setup: Setup, seats_by_step: Mapping[int, int]) -> None:
    """Unless the ending has been taken back, or the game deleted."""
    if tx.rows_of(tables, id=setup.id, rewinds=setup.rewinds, finished=True):
        for step, seat in seats_by_step.items():
            insert_if_new(tx.db, mistakes, table_id=setup.id, step=step, seat=seat)


def mistakes_of(tx: Transaction, family: str, person: str) -> list[Mistake]:
    """Those that are not put right yet, from the latest games."""
    sitting = and_(seats.c.table_id == mistakes.c.table_id, seats.c.number == mistakes.c.seat)
    found = (
        select(mistakes.c.table_id, mistakes.c.step, tables.c.game)
        .select_from(mistakes.join(tables).join(seats, sitting))
        .where(seats.c.person == person, *lists.listed_for(family))
        .order_by(tables.c.played_at.desc(), mistakes.c.step)
        .limit(MOST_MISTAKES)
    )
    done = done_by(tx, person)
    return [mistake for row in tx.db.execute(found) if (mistake := Mistake(*row)).done not in done]


def is_mistake(tx: Transaction, mistake: Mistake) -> bool:
    return bool(tx.rows_of(mistakes, table_id=mistake.table_id, step=mistake.step))


def stands(tx: Transaction, setup: Setup) -> bool:
    """Whether no step of this table has been taken back since."""
    return bool(tx.rows_of(tables, id=setup.id, rewinds=setup.rewinds))


def is_being_played(tx: Transaction, family: str, setup: Setup, played: Sequence[str]) -> bool:
    """Whether a game from a file is one that the family has not finished at a table."""
    unfinished = select(tables.c.id, tables.c.settings, tables.c.position).where(
        ~tables.c.finished, tables.c.game == setup.game, *lists.listed_for(family)
    )
    own = _moves(played)
    for row in tx.rows(unfinished):
        is_from_file = isinstance(row["settings"], dict) and row["settings"].get("source")
        if row["position"] == setup.position and not is_from_file and row["id"] != setup.id:
            stored = select(steps.c.step).filter_by(table_id=row["id"]).order_by(steps.c.number)
            live = _moves(tx.db.scalars(stored).all())
            if live and own[: len(live)] == live[: len(own)] and len(own) <= len(live) + TRIED_AHEAD:
                return True
    return False


def _moves(some: Sequence[str]) -> list[str]:
    return [step for step in some if str(step).partition(" ")[2] not in COURTESIES]
