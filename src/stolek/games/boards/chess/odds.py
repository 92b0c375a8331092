"""The pieces that a player may do without, against a small child."""

from stolek.core.odds import Odds
from stolek.core.text import Text, _


def _with_home_row(label: Text, row: str, castling: str) -> Odds:
    fen = "{}/pppppppp/8/8/8/8/PPPPPPPP/{} w {} - 0 1".format
    white = fen("rnbqkbnr", row.upper(), f"{castling.upper()}kq")
    return Odds(label, (white, fen(row, "RNBQKBNR", f"KQ{castling}")))


ODDS = {
    "small": _with_home_row(_("The other player lacks a rook"), "1nbqkbnr", "k"),
    "middling": _with_home_row(_("The other player lacks the queen"), "rnb1kbnr", "kq"),
    "large": _with_home_row(_("The other player lacks the queen and rooks"), "1nb1kbn1", ""),
}
