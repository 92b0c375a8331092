"""A form's refusal, with the fields that it is about."""

from collections.abc import Iterator
from contextlib import contextmanager

from stolek.core.errors import InvalidSetup, Refusal
from stolek.core.text import Text


class Problem(InvalidSetup):
    """All its fields are marked, and it is told beside the last. Without any, it is the whole form's."""

    def __init__(self, reason: Text, *fields: str) -> None:
        super().__init__(reason)
        self.fields = fields

    @property
    def place(self) -> str:
        return self.fields[-1] if self.fields else ""

    @classmethod
    def of(cls, refusal: Refusal, *fields: str) -> "Problem":
        """One that knows its fields keeps them."""
        return refusal if isinstance(refusal, Problem) else cls(refusal.reason, *fields)


@contextmanager
def beside(field: str) -> Iterator[None]:
    """Whatever is refused within is about this field."""
    try:
        yield
    except InvalidSetup as refusal:
        raise Problem.of(refusal, field) from None
