"""Plays one reading of a score sheet through the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from stolek.core.courtesies import DRAW
from stolek.core.errors import IllegalMove, InvalidRecord, Refusal
from stolek.core.moment import Moment
from stolek.core.text import Text, _, quoted
from stolek.formats.budget import StepBudget
from stolek.formats.portable.alphabets import Alphabet, has_unknown_letter, in_english
from stolek.formats.portable.kinds import CHESS, CZECH, Kind
from stolek.formats.portable.movetext import LIKE_A_MOVE, NULL_MOVE, Written
from stolek.formats.portable.numbering import black_is_numbered_first, labels, not_whites
from stolek.formats.portable.recognition import RUSSIAN_OR_BRAZILIAN, not_played
from stolek.formats.portable.results import (
    BLACK_WON,
    DOUBLE_FORFEIT,
    SCORE,
    WHITE_WON,
    kept_result,
    result_of,
    squeezed,
)
from stolek.formats.portable.russian import is_russian_capture
from stolek.formats.portable.sheets import Sheet
from stolek.formats.portable.sides import with_side
from stolek.games import rules_of
from stolek.games.boards._shared.duel import WHITE

#: That both sides can have together, where no tag says that it is a result.
MOST_POINTS = 12

_NULL_MOVE = _("This is not a move. It is a null move, which stands for one that is left out. Put that in.")
_UNKNOWN_LETTERS = _("The pieces’ letters are not those of one known language. Use K, Q, R, B and N.")
_FILES, _PROMOTIONS = str.maketrans("12345678", "abcdefgh"), str.maketrans("1234", "qrbn")


class Played(NamedTuple):
    now: Moment
    #: A last word that looked like a move, but was the result.
    score: str = ""


class Failed(NamedTuple):
    fault: Text
    #: How far it got; -1 if the position cannot be used.
    steps: int


class Reading(NamedTuple):
    sheet: Sheet
    kind: Kind
    moves: Sequence[Written]
    fen: str | None
    alphabet: Alphabet
    #: By rules that let it go on past a draw which needs no claim, as players who have not noticed one do.
    plays_on: bool = False

    def played(self, budget: StepBudget) -> Played | Failed:
        now = None
        try:
            now = self._first(self.fen)
            own, seat = [move for move in self.moves if not move.is_step], _seat(now)
            if black_is_numbered_first(own, seat) and self._suits_white(own[0]):
                raise InvalidRecord(not_whites(own[0]))
            numbers, label = labels(own, seat, self.fen is not None), "1."
            for move in self.moves:
                budget.spend(1)
                if own and move is own[-1] and self._is_result(now, own):
                    return Played(now, move.text)
                label = label if move.is_step else next(numbers)
                now = self._after_or_why_not(now, move, label)
        except Refusal as refusal:
            if now and self._may_play_on(now):
                return self._replace(plays_on=True).played(budget)
            return Failed(refusal.reason, now.count if now else -1)
        written = result_of(self.sheet.tags.get("Result", "")) or self.sheet.result
        if written in (WHITE_WON, BLACK_WON) and self._may_play_on(now):
            # The players took it for a win, as after resigning to a bare king.
            again = self._replace(plays_on=True).played(budget)
            if isinstance(again, Played) and again.now.ranks != DRAW:
                return again
        return Played(now)

    def _may_play_on(self, now: Moment) -> bool:
        return self.kind is CHESS and now.ranks == DRAW and not self.plays_on

    def _first(self, fen: str | None) -> Moment:
        ours = dict(option.partition("=")[::2] for option in self.sheet.tags.get("StolekOptions", "").split())
        ours |= {"draws": "always-claim"} if self.plays_on else {}
        revision = self.sheet.tags.get("StolekRevision", "1" if self.plays_on else "")
        older = int(revision) if revision.isdecimal() and len(revision) < 6 else None
        return Moment.first(rules_of(self.kind.game_id)(2, {**self.kind.options, **ours}, older), fen)

    def _suits_white(self, move: Written) -> bool:
        try:
            return self._is_legal(self._first(with_side(self.fen or "", WHITE)), move)
        except Refusal:
            return False

    def _is_result(self, now: Moment, moves: Sequence[Written]) -> bool:
        """Whether the last of them is none: `0-0` is also a double forfeit, and `7-3` a count of points."""
        last, tag = moves[-1], kept_result(self.sheet.tags.get("Result", ""))
        if not SCORE.fullmatch(score := squeezed(last.text)):
            return (
                last.number is None and score == squeezed(self.sheet.tags.get("Result", "")) and "--" in score
            )
        is_tagged, is_ended = score == squeezed(tag), self.sheet.result is not None
        lacks_number = last.number is None and _seat(now) == WHITE and any(m.number for m in moves[-3:-2])
        if not is_tagged and sum(map(int, score.split("-"))) > MOST_POINTS:
            return False
        if not self._is_legal(now, last):
            is_forfeit = score == DOUBLE_FORFEIT and (self.kind is not CHESS or len(moves) == 1)
            return is_tagged or is_forfeit or (lacks_number and not is_ended)
        if lacks_number and not (tag or is_ended):
            raise InvalidRecord(
                _(
                    "Line {line}: {move} may be a move or the result. "
                    "Write its number before it, or give the result in a Result tag.",
                    line=last.line,
                    move=last.text,
                )
            )
        return is_tagged and last.number is None and (lacks_number or not is_ended)

    def _is_legal(self, now: Moment, move: Written) -> bool:
        try:
            self._after(now, move)
        except IllegalMove:
            return False
        return True

    def _after_or_why_not(self, now: Moment, move: Written, label: str) -> Moment:
        try:
            return self._after(now, move)
        except IllegalMove as refusal:
            reason = refusal.reason
        if self.kind is CZECH and "GameType" not in self.sheet.tags and is_russian_capture(now, move.text):
            reason = not_played(RUSSIAN_OR_BRAZILIAN).reason
        numbered = f"{label} {quoted(move.text)}"
        raise InvalidRecord(_("move {move}: {reason}", move=numbered, reason=reason))

    def _after(self, now: Moment, move: Written) -> Moment:
        text = move.text
        if move.is_step:
            return now.after(text.strip("{}"))
        if NULL_MOVE.fullmatch(text):
            raise IllegalMove(_NULL_MOVE)
        if text.startswith("/"):
            raise IllegalMove(_("A position cannot be set up in the middle of a game."))
        if not (LIKE_A_MOVE.search(text) or text.isdecimal()):
            raise IllegalMove(_("This is not a move. A remark belongs in curly brackets."))
        if self.kind is CHESS:
            if has_unknown_letter(text, self.alphabet):
                raise IllegalMove(_UNKNOWN_LETTERS)
            text = _from_digits(text) if text.isdecimal() else in_english(text, self.alphabet)
        return now.after_move(_seat(now), text)


def _seat(now: Moment) -> int:
    return now.game.to_move(now.state)[0]


def _from_digits(move: str) -> str:
    """Correspondence players write e2-e4 as 5254, and a promotion as a fifth digit."""
    squares = (sign if place % 2 else sign.translate(_FILES) for place, sign in enumerate(move[:4]))
    return "".join(squares) + move[4:].translate(_PROMOTIONS)
