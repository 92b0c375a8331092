"""A long list of words that is searched without regard to accents."""

import re
from collections import defaultdict
from collections.abc import Iterator

from stolek.games.cards.word_duel.spelling import plain

#: Lines that follow each other and start with the same two small letters, or with a word of one.
_RUN = re.compile(r"(\n[a-z][a-z ]).*(?:\1.*)*+")
#: No other thread runs during one call on a text, so a long one is taken so many letters at a time.
PIECE = 20_000


class WordList:
    """Lines of `word` or `word/notes`, roughly sorted. Names, which have a capital, are never found.

    Two long texts, letter for letter alike but for the accents, take a fraction of the memory of a `dict`.
    """

    def __init__(self, *text: str) -> None:
        """The text may come in pieces."""
        self._lines = "".join(["\n", *text, "\n"])
        pieces = (self._lines[at : at + PIECE] for at in range(0, len(self._lines), PIECE))
        self._plain = "".join(map(_unaccented, pieces))
        self._runs: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for run in _RUN.finditer(self._plain):
            self._runs[run[1]].append(run.span())

    def like(self, word: str) -> Iterator[tuple[str, str]]:
        """Each word that is spelled like this, give or take the accents, with its notes."""
        for wanted in (f"\n{plain(word)}{after}" for after in " \n"):
            for start, end in self._runs.get(wanted[:3], ()):
                at = start - 1
                while (at := self._plain.find(wanted, at + 1, end + 1)) >= 0:
                    line = self._lines[at + 1 : self._lines.index("\n", at + 1)]
                    found, _slash, notes = line.partition("/")
                    yield found, notes


def _unaccented(lines: str) -> str:
    letters = {ord(letter): plain(letter)[:1] or letter for letter in set(lines)}
    return lines.translate(letters | {ord("/"): " "})
