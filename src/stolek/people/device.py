"""A device is a browser. It proves who it is with a secret token, which is stored nowhere else."""

from hashlib import sha256
from random import Random

from msgspec import Struct

from stolek.people.codes import new_id


class Device(Struct, frozen=True):
    id: str
    family: str


def new_token(chance: Random) -> str:
    return new_id(chance, 32)


def token_hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()
