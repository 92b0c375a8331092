"""Reads a Hunspell dictionary: words with flags, and the prefixes and suffixes that each flag allows.

It is ours because the ports of Hunspell cannot look up a word that is typed without its accents, and
take hundreds of megabytes for Czech. It reads one-letter flags, and at most one prefix and one suffix.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from stolek.games.cards.word_duel.dictionary.word_list import WordList
from stolek.games.cards.word_duel.spelling import plain


class Reading(NamedTuple):
    """One way to understand what was typed."""

    #: With its proper accents.
    form: str
    lemma: str


class Affix(NamedTuple):
    flag: str
    removes: str
    adds: str
    #: A pattern for that end of the word.
    condition: str


_NONE = Affix("", "", "", "")


class Hunspell:
    def __init__(self, words: WordList, affixes: str) -> None:
        self._words = words
        self._forbidden = "".join(re.findall(r"^FORBIDDENWORD (\S)", affixes, re.MULTILINE))
        #: By what they add, without accents.
        self._prefixes: dict[str, list[Affix]] = defaultdict(list, {"": [_NONE]})
        self._suffixes: dict[str, list[Affix]] = defaultdict(list, {"": [_NONE]})
        for kind, flag, removes, adds, condition in re.findall(
            r"^([PS])FX +(\S) +(\S+) +([^\s\d/]+|0)(?:/\S+)? +(\S+)", affixes, re.MULTILINE
        ):
            affix = Affix(flag, removes.strip("0"), adds.strip("0"), condition)
            (self._prefixes if kind == "P" else self._suffixes)[plain(affix.adds)].append(affix)

    def readings(self, word: str) -> Iterator[Reading]:
        typed = plain(word)
        for length in range(len(typed) - 1):
            if prefixes := self._prefixes.get(typed[:length]):
                yield from self._after(prefixes, typed[length:])

    def is_irregular(self, form: str) -> bool:
        """A form that no suffix can make is listed by itself, with nothing to tell whose form it is."""
        return (form, "") in self._words.like(form)

    def _after(self, prefixes: list[Affix], rest: str) -> Iterator[Reading]:
        for stem, suffixes in self._stems(rest).items():
            for lemma, flags in self._words.like(stem):
                if self._forbidden and self._forbidden in flags:
                    continue
                for suffix in suffixes:
                    if suffix.flag in flags and _fits(suffix, lemma):
                        form = lemma.removesuffix(suffix.removes) + suffix.adds
                        yield from (
                            Reading(prefix.adds + form, prefix.adds + lemma)
                            for prefix in prefixes
                            if prefix.flag in flags and not prefix.removes
                        )

    def _stems(self, typed: str) -> dict[str, list[Affix]]:
        stems = defaultdict(list)
        for length in range(1, len(typed) + 1):
            for suffix in self._suffixes.get(typed[length:], ()):
                stems[typed[:length] + plain(suffix.removes)].append(suffix)
        return stems


def _fits(suffix: Affix, lemma: str) -> bool:
    return lemma.endswith(suffix.removes) and bool(re.search(f"{suffix.condition}$", lemma))
