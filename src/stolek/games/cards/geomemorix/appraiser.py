"""The coach's numbers for Geomemorix. Every flip is public, so all seats know the same."""

from collections.abc import Collection, Mapping, Sequence

from stolek.bots.appraisal import Appraiser
from stolek.bots.brain import Seen
from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games.cards._shared.decks import without
from stolek.games.cards.geomemorix.bot import is_sure
from stolek.games.cards.geomemorix.deck import ROUND_CARDS
from stolek.games.cards.geomemorix.memories import memories, shown
from stolek.games.cards.geomemorix.playouts import Flip, Position, bits, shares_after
from stolek.games.cards.geomemorix.rules import DRAW, RETRY, Geomemorix, State, View, meets


class Examiner(Appraiser[Geomemorix, View]):
    noise = 0.02

    def chances(self, now: Moment) -> Sequence[float]:
        seen = self.seen(now, now.state.table.turn)
        return self._shares(seen, self.brain().choose(seen) if seen.moves else DRAW)

    def values(self, seen: Seen[View], asked: Collection[str] = ()) -> Mapping[str, float]:
        """A miss may happen to change who gets the last turn, but is never held to be better than trying."""
        sound = self.brain().choose(seen)
        par = self._shares(seen, sound)[seen.seat]
        return {move: min(par, self._shares(seen, move)[seen.seat]) for move in (sound, *seen.moves)}

    def fault(self, seen: Seen[View], move: str, values: Mapping[str, float]) -> Text:
        table = seen.view.table
        if move == RETRY and is_sure(shown(seen.events), table.discards[-1]):
            return _("This makes the game longer, though you can end it in the lead.")
        if move == RETRY:
            return _("The failed task needs a card that nobody has seen yet.")
        if move == DRAW:
            return _("You pass over a task whose cards have all been face up before.")
        if kind_of(seen, move) == "wrong":
            return _("This card has been face up before, and it does not fit.")
        if kind_of(seen, move) == "blind":
            return _("You are guessing, though a card that fits has been face up before.")
        return super().fault(seen, move, values)

    def merit(self, seen: Seen[View], move: str) -> Text:
        if seen.view.table.stage == "choosing":
            is_sound = move == self.brain().choose(seen)
        else:
            known = shown(seen.events)
            helps = any(
                meets(known[at], seen.view.table.task) for at in known.keys() - seen.view.table.flipped
            )
            is_sound = kind_of(seen, move) == "sound" and (place_of(move) in known or not helps)
        return super().merit(seen, move) if is_sound else _("This hardly changes your chances.")

    def _shares(self, seen: Seen[View], move: str) -> Sequence[float]:
        game, table = self.game, seen.view.table
        flip = kind_of(seen, move) if table.stage == "flipping" else "sound"
        if table.stage != "flipping":
            table = game.play(State(table), seen.seat, move)[0].table
        known, remembering = bits(shown(seen.events).values()), memories(seen.events, game.players)
        return shares_after(Position(game.streak, game.keep_failed, table, known, remembering), flip)


def kind_of(seen: Seen[View], move: str) -> Flip:
    """A guess is sound if the task cannot be won without one, or if it cannot miss."""
    known, task = shown(seen.events), seen.view.table.task
    if card := known.get(place_of(move)):
        return "sound" if meets(card, task) else "wrong"
    may_miss = not all(meets(card, task) for card in without(ROUND_CARDS, known.values()))
    return "blind" if may_miss and is_sure(known, task) else "sound"


def place_of(move: str) -> int:
    return int(move.split()[1])
