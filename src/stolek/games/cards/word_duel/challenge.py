"""What the cards on the table ask for."""

from functools import lru_cache
from typing import NamedTuple

from stolek.games.cards._shared.decks import Cards
from stolek.games.cards.word_duel.deck import THEMES, deck
from stolek.games.cards.word_duel.spelling import letters_used


class Challenge(NamedTuple):
    letters: Cards
    theme: str | None

    @classmethod
    def of(cls, shown: Cards) -> "Challenge":
        theme = next((card for card in shown if card in THEMES), None)
        return cls(tuple(card for card in shown if card not in THEMES), theme)

    @property
    def needed(self) -> int:
        """Letters alone ask for a word with two of them; a theme, for a word on it with one."""
        return 1 if self.theme else 2

    def has_letters(self, word: str) -> bool:
        return letters_used(word, self.letters) >= self.needed


@lru_cache(maxsize=64)
def answers(language: str, challenge: Challenge) -> tuple[str, ...]:
    """The right answers among the game's own words, all of them fit for children."""
    return tuple(filter(challenge.has_letters, deck(language).words(challenge.theme)))
