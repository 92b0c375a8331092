"""The ids of the requests whose steps are stored. A set of them would take three times the memory."""

from collections.abc import Iterable


class Requests:
    def __init__(self, ids: Iterable[str]) -> None:
        #: No id has a space in it.
        self._spaced = bytearray(f" {' '.join(ids)} ".encode())

    def add(self, request: str) -> None:
        self._spaced += f"{request} ".encode()

    def __contains__(self, request: str) -> bool:
        return f" {request} ".encode() in self._spaced
