"""Checks of something that not every game has. They are listed only where there is something to check."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from stolek.conformance.playouts import Variant

Subject = TypeVar("Subject")


class ForEach(Generic[Subject]):
    def __init__(
        self, find: Callable[[Variant], Iterable[Subject]], check: Callable[[Subject], None]
    ) -> None:
        self._find = find
        self._check = check
        self.__name__ = check.__name__

    def __call__(self, variant: Variant) -> None:
        for subject in self._find(variant):
            self._check(subject)

    def applies_to(self, variant: Variant) -> bool:
        try:
            return any(True for _subject in self._find(variant))
        except Exception:
            # The check then fails in the same way, under its own name, and the others still run.
            return True


def for_each(
    find: Callable[[Variant], Iterable[Subject]],
) -> Callable[[Callable[[Subject], None]], ForEach[Subject]]:
    """Turns a check of one thing into a check of all that `find` finds in a variant."""
    return lambda check: ForEach(find, check)
