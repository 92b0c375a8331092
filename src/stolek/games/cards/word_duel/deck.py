"""Each language's cards and the words of its themes. A card is named by its letter or its theme."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from stolek.games.cards._shared.decks import Cards, DataFile
from stolek.games.cards.word_duel.spelling import LONGEST, SHORTEST, plain, tidy

THEMES = ("animals", "food", "home", "nature", "body", "school", "play", "town")


class Deck(NamedTuple):
    cards: Cards
    themes: Mapping[str, tuple[str, ...]]

    def words(self, theme: str | None) -> tuple[str, ...]:
        """Those of a theme, or of them all."""
        return self.themes[theme] if theme else tuple(word for each in self.themes.values() for word in each)


def load(file: DataFile) -> Deck:
    letters = file.all_under("letters")
    file.require(
        len(letters) == 38 and all(len(letter) == 1 and "a" <= letter <= "z" for letter in letters),
        "38 letters from a to z",
    )
    themes = {theme: file.all_under(theme) for theme in THEMES}
    for theme, words in themes.items():
        file.require(
            len(set(map(plain, words))) == len(words) >= 100, f"at least 100 different words for {theme}"
        )
        file.require(
            all(word.isalpha() and word == tidy(word) and SHORTEST <= len(word) <= LONGEST for word in words),
            f"only words of {SHORTEST} to {LONGEST} small letters for {theme}",
        )
    return Deck(letters + THEMES * 2, themes)


@cache
def deck(language: str) -> Deck:
    return load(DataFile(__file__, f"deck.{language}.txt"))
