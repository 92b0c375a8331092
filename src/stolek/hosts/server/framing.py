"""The WebSocket frames that nearly all traffic is made of (RFC 6455 and 7692). The library does the rest."""

from websockets.frames import apply_mask  # type: ignore[attr-defined]
from zlib_ng import zlib_ng as zlib

from stolek.table.limits import MESSAGE_BYTES

#: Boards are larger than this, and most steps' frames smaller.
COMPRESSED_FROM = 8000
#: Of a frame's first byte.
FINAL, COMPRESSED, TEXT = 0x80, 0x40, 0x01
#: Of its second: a client's mask, and the lengths which say that the next two or eight bytes hold it.
MASKED, LONG, HUGE = 0x80, 126, 127
#: Every compressed message ends so, and is sent without it.
FLUSHED = b"\0\0\xff\xff"


def text_frame(message: bytes, window_bits: int | None) -> bytes:
    """As a server sends it. Without a window, the other end takes no compression."""
    first = FINAL | TEXT
    if window_bits and len(message) >= COMPRESSED_FROM:
        # A board is most of a first visit, and is sent once. For a step, speed matters more.
        packer = zlib.compressobj(4 if b'"board":' in message else 1, wbits=-window_bits)
        packed = packer.compress(message) + packer.flush(zlib.Z_SYNC_FLUSH)
        first, message = first | COMPRESSED, packed.removesuffix(FLUSHED)
    if (length := len(message)) < LONG:
        return bytes((first, length)) + message
    if length < 1 << 16:
        return bytes((first, LONG)) + length.to_bytes(2) + message
    return bytes((first, HUGE)) + length.to_bytes(8) + message


def is_one_short_frame(data: bytes) -> bool:
    """From a client, and not a fragment."""
    return 6 <= len(data) < 6 + LONG and data[0] >= FINAL and data[1] == MASKED | (len(data) - 6)


def plain_text(frame: bytes, window_bits: int | None) -> bytes | None:
    """What a short frame says, if that is ASCII text and nothing is wrong with it."""
    text = apply_mask(frame[6:], frame[2:6])
    if window_bits and frame[0] == FINAL | COMPRESSED | TEXT:
        try:
            text = zlib.decompressobj(-zlib.MAX_WBITS).decompress(text + FLUSHED, MESSAGE_BYTES)
        except zlib.error:  # type: ignore[misc]
            return None
    elif frame[0] != FINAL | TEXT:
        return None
    return text if text.isascii() and len(text) < MESSAGE_BYTES else None
