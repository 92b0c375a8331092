"""Plays a score sheet's moves through the rules."""

import re
from collections.abc import Iterator

from stolek.core.errors import IllegalMove, InvalidRecord, Refusal
from stolek.core.moment import Moment
from stolek.core.text import Text, _, quoted
from stolek.formats.portable.kinds import CHESS, Kind, kind_of
from stolek.formats.portable.sheets import DECISIVE, UNKNOWN, Sheet, read_sheets, result_of
from stolek.formats.saved import BadGame, SavedGame
from stolek.games import rules_of

MAX_MOVES = 20_000
DOUBLE_FORFEIT = "0-0"

_WORD = re.compile(r"\{[^}]*\}|\S+")
_NUMBER = re.compile(r"(\d{0,6})[.…]+")
_GLYPHS = re.compile(r"\$\d+|[!?‼⁇⁉⁈*±∓⩲⩱∞□]+")
#: Judgements of a position, and other remarks that stand alone. `--` is not one: it is a move left out.
_REMARK = re.compile(r"(?!--)[-+=−]/?[-+=−]|[+#=N]|e\.?p\.?[+#]?|")
_PADDED_SEPARATOR = re.compile(r"(?<=\d) ?([-–x:×]) ?(?=\d+(?![\d.])|[a-h]\d)")
#: A move has a square, or is castling. Words such as `resign` are steps to Stolek, but not in a file.
_LIKE_A_MOVE = re.compile(r"\d|^o[-–]?o", re.IGNORECASE)


def read_portable(pieces: Iterator[str], ending: str) -> Iterator[SavedGame | BadGame]:
    for number, sheet in enumerate(read_sheets(pieces), start=1):
        names = tuple(_known(sheet.tags.get(side, "")) for side in ("White", "Black"))
        title = f"{number} ({' – '.join(quoted(name or '?') for name in names)})" if any(names) else number
        kind = None
        try:
            if sheet.fault:
                raise InvalidRecord(sheet.fault)
            kind = kind_of(sheet, ending)
            yield SavedGame(_played(sheet, kind), names, _other_tags(sheet))
        except Refusal as refusal:
            yield BadGame(_("Game {n}: {reason}", n=title, reason=refusal.reason), kind and kind.game_id)


def _known(value: str) -> str:
    return value if value.strip("?.") else ""


def _other_tags(sheet: Sheet) -> dict[str, str]:
    """A count of moves would be wrong once the game is played on."""
    tags = {name: value for name, value in sheet.tags.items() if name not in (*DECISIVE, "PlyCount")}
    written = sheet.tags.get("Result", "")
    results = (written if written == DOUBLE_FORFEIT else result_of(written), sheet.result)
    tags["Result"] = next((result for result in results if result and result != UNKNOWN), "")
    return {name: value for name, value in tags.items() if _known(value)}


def _first(sheet: Sheet, kind: Kind) -> Moment:
    ours = dict(option.partition("=")[::2] for option in sheet.tags.get("StolekOptions", "").split())
    if sheet.tags.get("SetUp") == "1" and not sheet.tags.get("FEN"):
        raise InvalidRecord(_("The game starts from a position, but has no FEN tag."))
    return Moment.first(rules_of(kind.game_id)(2, {**kind.options, **ours}), sheet.tags.get("FEN") or None)


def _played(sheet: Sheet, kind: Kind) -> Moment:
    now, number = _first(sheet, kind), 1
    for written, word in _moves(sheet, kind):
        if written == 1 and number > 2:
            raise InvalidRecord(_("The moves are numbered from 1 again, but no result ends the game before."))
        number = written or number
        if now.count >= MAX_MOVES:
            raise InvalidRecord(_("A game may have at most {n} moves.", n=MAX_MOVES))
        seat = now.game.to_move(now.state)[0]
        try:
            now = _after(now, seat, word)
        except IllegalMove as refusal:
            raise InvalidRecord(_bad_move(number, seat, word, refusal.reason)) from None
        number += seat == 1 and now.game.to_move(now.state) != (1,)
    return now


def _after(now: Moment, seat: int, word: str) -> Moment:
    if word.startswith("{"):
        return now.after(word.strip("{}"))
    if word.startswith("/"):
        raise IllegalMove(_("A position cannot be set up in the middle of a game."))
    if not _LIKE_A_MOVE.search(word):
        raise IllegalMove(_("This is not a move."))
    return now.after_move(seat, word)


def _bad_move(number: int, seat: int, word: str, reason: Text) -> Text:
    move = f"{number}{'...' if seat else '.'} {quoted(word)}"
    return _("move {move}: {reason}", move=move, reason=reason)


def _moves(sheet: Sheet, kind: Kind) -> Iterator[tuple[int | None, str]]:
    """Each move without its annotations, after the number that is written before it."""
    line = " ".join(sheet.words)
    if kind is not CHESS:
        line = _PADDED_SEPARATOR.sub(r"\1", f" {line}").removesuffix(f" {DOUBLE_FORFEIT}")
    number, last = None, 0
    for word in _WORD.findall(line):
        if numbered := _NUMBER.match(word):
            number, word = int(numbered[1] or number or 0) or None, word[numbered.end() :]
        elif word.isdecimal() and len(word) < 6 and (kind is CHESS or int(word) == last + 1):
            number, word = int(word), ""
        last = number or last
        word = _GLYPHS.sub("", word)
        if not _REMARK.fullmatch(word):
            yield number, word
            number = None
