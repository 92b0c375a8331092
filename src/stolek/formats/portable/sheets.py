"""Splits a file into score sheets: each game's tags, and the words of its main line.

python-chess has a reader too, but it passes over whatever it cannot understand, and a move must never be.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from stolek.core.errors import InvalidRecord
from stolek.core.text import Text, _, quoted

MAX_LINE = 1_000_000
#: The characters in a game's tags and main line. Comments and variations are not kept, so they are free.
MAX_GAME = 1_000_000
MAX_NESTING = 100

#: The tags that decide what is played, or by whom, in their usual spelling.
DECISIVE = ("White", "Black", "Result", "FEN", "SetUp", "Variant", "GameType", "StolekOptions")
ROSTER = ("Event", "Site", "Date", "Round")
_SPELLINGS = {name.lower(): name for name in (*DECISIVE, *ROSTER)}

WHITE_WON, BLACK_WON, DRAWN, UNKNOWN = "1-0", "0-1", "1/2-1/2", "*"
_RESULTS = {
    WHITE_WON: r"[12] *[-–:] *0",
    BLACK_WON: r"0 *[-–:] *[12]",
    DRAWN: r"1 *[-–:] *1|(?:1/2|½|0[.,]5)(?: *[-–:] *(?:1/2|½|0[.,]5))?",
    UNKNOWN: r"\*",
}
# Not every program escapes quotes and backslashes, and a word processor curls the quotes.
_VALUE = r'"(?P<value>(?:[^\\]|\\.)*?|.*(?="\s*\]\s*$))"|[“„](?P<curled>.*?)[”“]'
_TAG = rf"\[\s*(?P<name>[A-Za-z][A-Za-z0-9_]*)\s*(?:{_VALUE})\s*\]"
_TOKEN = re.compile(
    rf"(?P<tag>{_TAG})|(?P<broken>\[.*)|;.*|(?P<sign>[{{()])"
    rf"|(?P<result>{'|'.join(_RESULTS.values())})(?![^\s{{;\[)])|(?P<word>[^\s{{();\[]+)"
)
_FIRST_TAG = re.compile(r'\s*\[Event\s+".*"\s*\]\s*$')
_STEP = re.compile(r"\[%stolek ([^\[\]{}]*)\]")


@dataclass
class Sheet:
    tags: dict[str, str] = field(default_factory=dict)
    #: A step of Stolek's own, which a file carries in a comment, is one word in braces.
    words: list[str] = field(default_factory=list)
    #: The result written after the moves.
    result: str | None = None
    #: The first thing that is wrong with it.
    fault: Text | None = None


def result_of(written: str) -> str | None:
    """Any way to write a result, as PGN writes it."""
    return next((result for result, form in _RESULTS.items() if re.fullmatch(form, written.strip())), None)


def read_sheets(pieces: Iterator[str]) -> Iterator[Sheet]:
    scanner = _Scanner()
    for line in _lines(pieces):
        yield from scanner.scan(line)
    yield from scanner.finish()


def _lines(pieces: Iterator[str]) -> Iterator[str]:
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        yield from lines
        if len(rest) > MAX_LINE:
            raise InvalidRecord(_("A line may be at most {n} characters long.", n=MAX_LINE))
    yield rest


class _Scanner:
    def __init__(self) -> None:
        self._line = 0
        self._after_gap = False
        self._begin()

    def _begin(self) -> None:
        self._sheet = Sheet()
        self._size = 0
        self._in_moves = False
        #: The lines on which the open comment and the open variations began.
        self._comment: int | None = None
        self._variations: list[int] = []

    def scan(self, line: str) -> Iterator[Sheet]:
        self._line += 1
        if self._comment and _FIRST_TAG.match(line):
            yield from self.finish()
        at = len(line) if line.lstrip().startswith("%") and not self._comment else 0
        while at < len(line):
            if self._comment:
                at = self._pass_comment(line, at)
            elif token := _TOKEN.search(line, at):
                at = token.end()
                yield from self._take(token)
            else:
                break
        self._after_gap = not line.strip()

    def finish(self) -> Iterator[Sheet]:
        if self._comment:
            self._fail(_("The comment that begins on line {line} is not closed.", line=self._comment))
        if self._variations:
            self._fail(_("The variation that begins on line {line} is not closed.", line=self._variations[0]))
        sheet = self._sheet
        self._begin()
        if sheet.tags or sheet.words or sheet.fault:
            yield sheet

    def _pass_comment(self, line: str, start: int) -> int:
        end = line.find("}", start)
        if end < 0:
            end = len(line)
        else:
            self._comment = None
        for step in _STEP.findall(line, start, end):
            self._add_word(f"{{{step}}}")
        return end + 1

    def _take(self, token: re.Match[str]) -> Iterator[Sheet]:
        if token["tag"]:
            name = _SPELLINGS.get(token["name"].lower(), token["name"])
            if self._in_moves or self._heads_another_game(name):
                yield from self.finish()
            self._add_tag(name, re.sub(r'\\(["\\])', r"\1", token["value"] or token["curled"] or "").strip())
        elif token["broken"]:
            if self._in_moves and token.start() == 0:
                yield from self.finish()
            self._fail(
                _("Line {line} has a tag that cannot be read: {tag}", line=self._line, tag=quoted(token[0]))
            )
        elif token["sign"]:
            self._take_sign(token["sign"])
        elif token["result"] and not self._variations:
            self._sheet.result = result_of(token["result"])
            yield from self.finish()
        elif token["word"]:
            self._add_word(token["word"])

    def _heads_another_game(self, name: str) -> bool:
        """A game may have tags alone, so that only a repeated one shows where the next begins."""
        tags = self._sheet.tags
        return name in tags and (self._after_gap or (len(tags) > 1 and name == next(iter(tags))))

    def _take_sign(self, sign: str) -> None:
        if sign == "{":
            self._comment = self._line
        elif sign == ")" and self._variations:
            self._variations.pop()
        elif sign == ")":
            self._fail(_("Line {line} closes a variation that was never opened.", line=self._line))
        elif len(self._variations) < MAX_NESTING:
            self._in_moves = True
            self._variations.append(self._line)
        else:
            self._fail(_("Variations may be nested at most {n} deep.", n=MAX_NESTING))

    def _add_tag(self, name: str, value: str) -> None:
        if not self._has_room(name + value):
            return
        if self._sheet.tags.setdefault(name, value) != value and name in DECISIVE:
            self._fail(_("The tag {name} is given twice, with different values.", name=name))

    def _add_word(self, word: str) -> None:
        self._in_moves = True
        if not self._variations and self._has_room(word):
            self._sheet.words.append(word)

    def _has_room(self, text: str) -> bool:
        self._size += len(text) + 1
        if self._size > MAX_GAME:
            self._fail(_("A game’s tags and moves may be at most {n} characters long.", n=MAX_GAME))
        return self._size <= MAX_GAME

    def _fail(self, cause: Text) -> None:
        self._sheet.fault = self._sheet.fault or cause
