"""Answers with a word from the game's own lists, after as long as a person needs to think and type."""

from stolek.bots.brain import Brain, Seen
from stolek.core.events import Event
from stolek.games.cards.word_duel.rules import PASS, SAY, DroppedOut, View, WordDuel, is_vote

#: All in seconds.
THINKING = {"random": (10.0, 26.0), "easy": (14.0, 26.0), "medium": (8.0, 17.0), "strong": (3.5, 8.0)}
ALONE = (1.5, 3.0)
ABSTAINING = 0.1


class Wordsmith(Brain[WordDuel, View]):
    def choose(self, seen: Seen[View]) -> str:
        """It can neither speak aloud nor judge what the lists do not know, so it leaves both to people."""
        return super().choose(seen) if SAY in seen.moves else PASS

    def sensible(self, seen: Seen[View]) -> str:
        words = self.game.fresh_answers(seen.view)
        return f"say {self.rng.choice(words)}" if words else PASS

    def careless(self, seen: Seen[View]) -> str:
        return PASS

    def hesitation(self, seen: Seen[View], move: str) -> float:
        if is_vote(seen.view.table) or SAY not in seen.moves:
            return ABSTAINING
        alone = len(seen.view.table.out) == self.game.players - 1
        return self.rng.uniform(*(ALONE if alone else THINKING[self.level]))

    def reconsiders(self, seen: Seen[View], move: str, event: Event) -> bool:
        """The last one left in a flip keeps nobody waiting."""
        return isinstance(event, DroppedOut) and len(seen.view.table.out) == self.game.players - 2
