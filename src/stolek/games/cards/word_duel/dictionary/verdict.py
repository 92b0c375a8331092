"""The dictionary's verdict on a word. It is a step from outside, so a newer dictionary changes no record."""

from collections.abc import Collection
from functools import cache
from random import Random
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from stolek.core.errors import IllegalMove
from stolek.core.own_words import OwnWord
from stolek.core.text import _
from stolek.games.cards.word_duel.deck import deck
from stolek.games.cards.word_duel.rudeness import is_rude
from stolek.games.cards.word_duel.spelling import plain

if TYPE_CHECKING:
    from stolek.games.cards.word_duel.dictionary.judge import Judge

KNOWN, UNKNOWN = "known", "unknown"

_loading = Lock()


class Verdict(NamedTuple):
    """Whether a word in small letters is in the dictionary of `en` or `cs`: `known` or `unknown`."""

    language: str
    word: str
    theme: str | None = None
    #: The family has let this word count before.
    is_own: bool = False

    def knowing(self, own: Collection[OwnWord]) -> "Verdict":
        fitting = (
            each for each in own if each.language == self.language and self.theme in (None, each.topic)
        )
        return self._replace(is_own=plain(self.word) in (plain(each.word) for each in fitting))

    def draw(self, rng: Random) -> str:
        """A word of the deck needs no dictionary, so computer players never load it."""
        if is_rude(self.word, self.language):
            return UNKNOWN
        if self.is_own or self.word in _deck_words(self.language, self.theme):
            return KNOWN
        with _loading:
            judge = _judge(self.language)
            counts = judge.is_on(self.word, self.theme) if self.theme else judge.is_word(self.word)
        return KNOWN if counts else UNKNOWN

    def check(self, outcome: str) -> None:
        if outcome not in (KNOWN, UNKNOWN):
            raise IllegalMove(_("The verdict on a word is “known” or “unknown”."))


@cache
def _judge(language: str) -> "Judge":
    from stolek.games.cards.word_duel.dictionary.judge import Judge

    return Judge(language)


@cache
def _deck_words(language: str, theme: str | None) -> frozenset[str]:
    return frozenset(deck(language).words(theme))
