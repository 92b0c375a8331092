"""Writes a game as PGN, or as PDN 3.0."""

from collections.abc import Iterator
from contextlib import suppress

from stolek.core.errors import IllegalMove
from stolek.core.moment import Moment
from stolek.core.text import JOINERS
from stolek.formats.portable.brackets import DECISIVE, ROSTER
from stolek.formats.portable.kinds import CHESS, INTERNATIONAL, Kind
from stolek.formats.portable.results import BLACK_WON, DRAWN, UNKNOWN, WHITE_WON, kept_result, result_of
from stolek.formats.saved import SavedGame

WIDTH = 79
RESULTS: dict[tuple[int, ...], str] = {(1, 2): WHITE_WON, (2, 1): BLACK_WON, (1, 1): DRAWN}
#: International draughts gives two points for a win.
IN_POINTS = {WHITE_WON: "2-0", BLACK_WON: "0-2", DRAWN: "1-1"}


def write_portable(saved: SavedGame, kind: Kind) -> str:
    now, result = saved.now, written_result(saved, kind)
    header = [f'[{name} "{_escaped(value)}"]' for name, value in _tags(saved, kind, result).items()]
    # PDN 3.0 keeps the result in its tag alone, and PGN has no way to end the moves with a forfeit.
    words = [*_movetext(now, kind), (kind is CHESS and result_of(result)) or UNKNOWN]
    return "\n".join([*header, "", *_wrapped(words), ""])


def written_result(saved: SavedGame, kind: Kind) -> str:
    """The one that the game came with, or else the one that the rules give."""
    ranks = saved.now.ranks
    result = kept_result(saved.tags.get("Result", "")) or (RESULTS[ranks] if ranks else UNKNOWN)
    return IN_POINTS.get(result, result) if kind is INTERNATIONAL else result


def _tags(saved: SavedGame, kind: Kind, result: str) -> dict[str, str]:
    now, (white, black) = saved.now, (*saved.names, "", "")[:2]
    tags = {name: saved.tags.get(name, "????.??.??" if name == "Date" else "?") for name in ROSTER}
    tags |= {"White": white or "?", "Black": black or "?", "Result": result}
    if kind is not CHESS:
        tags["GameType"] = kind.game_type
    if now.origin:
        tags |= {"SetUp": "1", "FEN": now.origin} if kind is CHESS else {"FEN": now.origin}
    usual = type(now.game)(2, kind.options).spelled_options()
    changed = [
        f"{name}={value}" for name, value in now.game.spelled_options().items() if value != usual[name]
    ]
    if changed:
        tags["StolekOptions"] = " ".join(changed).lower()
    if now.game.revision != now.game.about.revision:
        tags["StolekRevision"] = str(now.game.revision)
    reserved = {name.lower() for name in (*ROSTER, *DECISIVE)}
    return tags | {name: value for name, value in saved.tags.items() if name.lower() not in reserved}


def _escaped(value: str) -> str:
    one_line = "".join(letter if letter.isprintable() or letter in JOINERS else " " for letter in value)
    return one_line.replace("\\", "\\\\").replace('"', '\\"')


def _movetext(end: Moment, kind: Kind) -> Iterator[str]:
    before, *moments = end.history()
    number, interrupted = before.state.number if kind is CHESS else 1, True
    for now in moments:
        (seat,), move = now.game.to_move(before.state), now.action
        if now.game.to_move(now.state) == (seat,):
            # Resigning, an offer, a claim or a penalty: the notations have no word for those.
            yield f"{{[%stolek {now.step}]}}"
            interrupted = True
        else:
            label = f"{number}. " if seat == 0 else f"{number}... " if interrupted else ""
            yield label + (_san(before, move) if kind is CHESS else _shortest(before, seat, move))
            number, interrupted = number + seat, False
        before = now


def _san(before: Moment, move: str) -> str:
    board = before.state.board()
    return str(board.san(board.parse_uci(move)))


def _shortest(before: Moment, seat: int, move: str) -> str:
    """PDN names a capture's landings only where its ends do not tell it from another."""
    start, *landings = move.split("x")
    if len(landings) > 1:
        with suppress(IllegalMove):
            if before.game.read(before.state, seat, short := f"{start}x{landings[-1]}") == move:
                return short
    return move


def _wrapped(words: list[str]) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) > WIDTH:
            lines.append(word)
        else:
            lines[-1] += f" {word}"
    return lines
