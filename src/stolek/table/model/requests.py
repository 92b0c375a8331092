"""The ids of the requests whose steps are stored, in eight bytes each."""

from collections.abc import Iterable
from hashlib import sha256


class Requests:
    def __init__(self, ids: Iterable[str]) -> None:
        self._digests = bytearray(b"".join(map(_digest, ids)))

    def add(self, request: str) -> None:
        self._digests += _digest(request)

    def __contains__(self, request: str) -> bool:
        return _digest(request) in self._digests


def _digest(request: str) -> bytes:
    return sha256(request.encode()).digest()[:8]
