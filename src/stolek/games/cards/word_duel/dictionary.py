"""The dictionary's verdict on a word. It is a step from outside, so a newer dictionary changes no record."""

from functools import cache
from io import StringIO
from random import Random
from threading import Lock
from typing import NamedTuple

from stolek.core.errors import IllegalMove
from stolek.core.text import _
from stolek.games.cards.word_duel.deck import deck
from stolek.games.cards.word_duel.spelling import plain

KNOWN, UNKNOWN = "known", "unknown"

_loading = Lock()


class Verdict(NamedTuple):
    language: str
    word: str
    theme: str | None

    def draw(self, rng: Random) -> str:
        """A word of the game's own lists needs no dictionary, so computer players never load it."""
        if plain(self.word) in _plain_words(self.language, self.theme):
            return KNOWN
        with _loading:
            dictionary = _dictionary(self.language)
        lemmas = dictionary.lemmas(self.word)
        if self.theme:
            lemmas &= set(deck(self.language).words(self.theme))
        return KNOWN if lemmas else UNKNOWN

    def check(self, outcome: str) -> None:
        if outcome not in (KNOWN, UNKNOWN):
            raise IllegalMove(_("The verdict on a word is “known” or “unknown”."))


class Dictionary:
    """Simplemma's word forms, without names and abbreviations in capitals."""

    def __init__(self, language: str) -> None:
        from simplemma.strategies.dictionaries import StreamDictionaryFactory

        self._lemmas = StreamDictionaryFactory().get_dictionary(language)
        # Two long lines of text, letter for letter alike but for the accents, take a fraction of the
        # memory of an index, and are searched in milliseconds.
        forms = StringIO()
        forms.writelines(f" {form}" for form in self._lemmas if form.isalpha() and form.islower())
        self._forms = forms.getvalue() + " "
        self._plain = self._forms.translate({ord(letter): plain(letter)[0] for letter in set(self._forms)})

    def lemmas(self, word: str) -> set[str]:
        """The base form of each word that is spelled like this, give or take the accents."""
        wanted, found, at = f" {plain(word)} ", set(), -1
        while (at := self._plain.find(wanted, at + 1)) >= 0:
            found.add(self._lemmas[self._forms[at + 1 : at + len(wanted) - 1]])
        return found


_dictionary = cache(Dictionary)


@cache
def _plain_words(language: str, theme: str | None) -> frozenset[str]:
    return frozenset(map(plain, deck(language).words(theme)))
