"""Finding out whether the database takes writes. A full disk still answers every read."""

from hashlib import shake_128

from sqlalchemy import delete

from stolek.storage.schema import families
from stolek.storage.transaction import Transaction

#: More than a step needs, and no database can compress it much.
FILLER = shake_128().hexdigest(16 * 1024)


def try_writing(tx: Transaction) -> None:
    """Leaves nothing behind."""
    tx.add_rows(families, [{"id": "", "key": "", "memory": FILLER}])
    tx.db.execute(delete(families).filter_by(id=""))
