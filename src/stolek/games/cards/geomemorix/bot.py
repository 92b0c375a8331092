"""Remembers the cards that it has seen flipped, and forgets them again as a person does."""

from collections import Counter

from stolek.bots.brain import Brain, Seen
from stolek.games.cards.geomemorix.rules import DRAW, RETRY, Flipped, Geomemorix, View, flips_needed, meets

#: The chance that a card seen once is still remembered after each later flip.
RETENTION = {"easy": 0.6, "medium": 0.75, "strong": 0.97}
#: Each time it sees a card again, it forgets it this much more slowly.
PRACTICE = 0.2


class Memoriser(Brain[Geomemorix, View]):
    remembers = True

    def sensible(self, seen: Seen[View]) -> str:
        table, known = seen.view.table, self.recall(seen)
        if table.stage == "choosing":
            failed = table.discards[-1] if table.discards else None
            is_sure = failed and sum(meets(card, failed) for card in known.values()) >= flips_needed(failed)
            return RETRY if is_sure else DRAW
        face_down = [place for place, card in enumerate(seen.view.rounds) if card is None]
        hits = [place for place in face_down if place in known and meets(known[place], table.task)]
        unknown = [place for place in face_down if place not in known]
        return f"flip {self.rng.choice(hits or unknown or face_down)}"

    def recall(self, seen: Seen[View]) -> dict[int, str]:
        flips = [event for event in seen.events if isinstance(event, Flipped)]
        times = Counter(flip.place for flip in flips)
        last = {flip.place: (len(flips) - 1 - number, flip.card) for number, flip in enumerate(flips)}
        return {
            place: card
            for place, (age, card) in last.items()
            if self.rng.random() < RETENTION[self.level] ** (age / (1 + PRACTICE * (times[place] - 1)))
        }
