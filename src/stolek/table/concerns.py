"""Which open tables a changed evening or family concerns, without asking each of them."""

from collections.abc import Collection

from stolek.people.evening import Evening


class Concerns:
    def __init__(self) -> None:
        #: The ids of evenings and families by table, and the other way round.
        self._subjects: dict[str, tuple[str, ...]] = {}
        self._tables: dict[str, set[str]] = {}

    def note(self, table_id: str, evening: Evening) -> None:
        self.forget(table_id)
        self._subjects[table_id] = (evening.id, *evening.families)
        for subject in self._subjects[table_id]:
            self._tables.setdefault(subject, set()).add(table_id)

    def forget(self, table_id: str) -> None:
        for subject in self._subjects.pop(table_id, ()):
            self._tables[subject].discard(table_id)
            if not self._tables[subject]:
                del self._tables[subject]

    def tables(self, changed: Collection[str]) -> list[str]:
        return sorted({table_id for subject in changed for table_id in self._tables.get(subject, ())})
