"""Our own short way with frames agrees with the library's."""

from random import Random

import pytest
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from stolek.hosts.server.framing import COMPRESSED_FROM, is_one_short_frame, plain_text, text_frame

MOVE = b'{"type":"move","id":"a1","phase":"0.0","seat":0,"moves":["c3-d4"]}'


def deflating(bits):
    return [PerMessageDeflate(True, True, bits, bits)] if bits else []


def from_a_client(data, bits=None, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True, extensions=deflating(bits))


@pytest.mark.parametrize("bits", [None, 9, 15])
@pytest.mark.parametrize("length", [1, 125, 126, COMPRESSED_FROM - 1, COMPRESSED_FROM, 65535, 65536, 200_000])
def test_a_client_reads_what_we_send(length, bits):
    message, client = Random(length).randbytes(length).hex()[:length].encode(), Protocol(Side.CLIENT)
    client.extensions = deflating(bits)
    client.receive_data(sent := text_frame(message, bits))
    assert [(frame.opcode, frame.fin, frame.data) for frame in client.events_received()] == [
        (Opcode.TEXT, True, message)
    ]
    assert (len(sent) < length) == (bits is not None and length >= COMPRESSED_FROM)


@pytest.mark.parametrize("bits", [None, 15])
def test_a_move_is_read_without_the_library(bits):
    frame = from_a_client(MOVE, bits)
    assert is_one_short_frame(frame)
    assert plain_text(frame, bits) == MOVE


def test_pieces_several_frames_and_long_ones_are_left_to_the_library():
    frame = from_a_client(MOVE)
    others = [
        *(frame[:cut] for cut in range(len(frame))),
        frame * 2,
        from_a_client(MOVE * 2),
        from_a_client(MOVE, fin=False),
        Frame(Opcode.TEXT, MOVE).serialize(mask=False),
    ]
    assert not any(map(is_one_short_frame, others))


def test_so_is_all_that_is_not_plain_text():
    compressed = from_a_client(MOVE, 15)
    assert plain_text(compressed, None) is None
    assert plain_text(b"\xc1\x82\0\0\0\0\xff\xff", 15) is None
    assert plain_text(from_a_client(b" " * 20_000, 15), 15) is None
    assert plain_text(from_a_client("kůň".encode()), None) is None
    for opcode in (Opcode.BINARY, Opcode.PING, Opcode.CLOSE):
        assert plain_text(from_a_client(b"ab", opcode=opcode), 15) is None
