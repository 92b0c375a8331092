"""Remembers the cards that it has seen flipped. All but the strong one forget them again, as people do."""

from collections import Counter

from stolek.bots.brain import Brain, Seen
from stolek.bots.chances import how_often
from stolek.core.text import Text, _
from stolek.games.cards._shared.decks import without
from stolek.games.cards.geomemorix.art import NAMES
from stolek.games.cards.geomemorix.deck import ROUND_CARDS, symbols_of
from stolek.games.cards.geomemorix.rules import (
    DRAW,
    RETRY,
    Flipped,
    Geomemorix,
    Open,
    View,
    flips_needed,
    meets,
)

#: The chance that a card seen once is still remembered after each later flip.
RETENTION = {"easy": 0.6, "medium": 0.75, "strong": 1.0}
#: Each time it sees a card again, it forgets it this much more slowly.
PRACTICE = 0.2


class Memoriser(Brain[Geomemorix, View]):
    remembers = True

    def sensible(self, seen: Seen[View]) -> str:
        table, known = seen.view.table, self.recall(seen)
        if table.stage == "choosing":
            return RETRY if table.discards and is_sure(known, table.discards[-1]) else DRAW
        face_down = [place for place, card in enumerate(seen.view.rounds) if card is None]
        hits = [place for place in face_down if place in known and meets(known[place], table.task)]
        unknown = [place for place in face_down if place not in known]
        return f"flip {self.rng.choice(hits or unknown or face_down)}"

    def expert(self, seen: Seen[View]) -> str:
        table = seen.view.table
        return DRAW if DRAW in seen.moves and can_end_ahead(table) else self.sensible(seen)

    def recall(self, seen: Seen[View]) -> dict[int, str]:
        flips = [event for event in seen.events if isinstance(event, Flipped)]
        times = Counter(flip.place for flip in flips)
        last = {flip.place: (len(flips) - 1 - number, flip.card) for number, flip in enumerate(flips)}
        return {
            place: card
            for place, (age, card) in last.items()
            if self.rng.random() < RETENTION[self.level] ** (age / (1 + PRACTICE * (times[place] - 1)))
        }

    def why(self, seen: Seen[View], move: str) -> Text:
        table, known = seen.view.table, self.recall(seen)
        if move == RETRY:
            return _("The cards that the failed task needs have all been face up before.")
        if move == DRAW:
            if table.discards and can_end_ahead(table):
                return _("This is the last new task. If you win it, the game ends with you in the lead.")
            if table.discards:
                return _("The failed task needs a card that nobody has seen yet, so take a new one.")
            return _("Turn up a task.")
        if card := known.get(int(move.split()[1])):
            symbols = [NAMES[symbol] for symbol in symbols_of(card)]
            return _("This card has been face up before. It shows: {symbols}.", symbols=symbols)
        unseen = without(ROUND_CARDS, known.values())
        fits = sum(meets(card, table.task) for card in unseen) / len(unseen)
        return _("No card seen so far helps. One that nobody has seen fits {often}.", often=how_often(fits))


def is_sure(known: dict[int, str], task: str) -> bool:
    return sum(meets(card, task) for card in known.values()) >= flips_needed(task)


def can_end_ahead(table: Open) -> bool:
    return len(table.pile) == 1 and table.won[table.turn] == max(table.won)
