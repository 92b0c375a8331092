"""The pieces, as a sentence names them."""

import chess

from stolek.core.text import _

NAMED = {
    chess.PAWN: _("a pawn"),
    chess.KNIGHT: _("a knight"),
    chess.BISHOP: _("a bishop"),
    chess.ROOK: _("a rook"),
    chess.QUEEN: _("the queen"),
    chess.KING: _("the king"),
}
YOURS = {
    chess.PAWN: _("your pawn"),
    chess.KNIGHT: _("your knight"),
    chess.BISHOP: _("your bishop"),
    chess.ROOK: _("your rook"),
    chess.QUEEN: _("your queen"),
    chess.KING: _("your king"),
}
#: At the start of a sentence.
THEIRS = {
    chess.PAWN: _("Their pawn"),
    chess.KNIGHT: _("Their knight"),
    chess.BISHOP: _("Their bishop"),
    chess.ROOK: _("Their rook"),
    chess.QUEEN: _("Their queen"),
    chess.KING: _("Their king"),
}
