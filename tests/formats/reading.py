"""Short ways to read a file that is given as text."""

from io import BytesIO

from stolek.core.errors import InvalidRecord
from stolek.formats.files import read_games


def read(content, name):
    return list(read_games(BytesIO(content.encode() if isinstance(content, str) else content), name))


def moves_of(saved):
    assert not isinstance(saved, InvalidRecord), saved
    return " ".join(now.step[2:] for now in saved.now.history()[1:])


def only_fault(content, name):
    (fault,) = read(content, name)
    assert isinstance(fault, InvalidRecord)
    return str(fault)


def in_any_order(fen):
    return [(field[:1], sorted(field[1:].split(","))) for field in fen.split(":")]
