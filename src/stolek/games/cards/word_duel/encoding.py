from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, counts, one_of, shares
from stolek.core.errors import InvalidSetup
from stolek.core.text import _
from stolek.games.cards.word_duel.deck import deck
from stolek.games.cards.word_duel.rules import BUZZ, NO, PASS, YES, View, WordDuel, is_vote


class WordDuelEncoding(Named[WordDuel, View]):
    def actions(self) -> Iterable[str]:
        if self.game.judge != "table":
            raise InvalidSetup(_("Typed words are no finite set of moves. Choose the option judge=table."))
        return [BUZZ, PASS, YES, NO]

    def fields(self, view: View, seat: int) -> Fields:
        table, seats, cards = view.table, self.seats(seat), deck(self.game.language).cards
        shown = counts(table.shown, dict.fromkeys(cards), self.game.players)
        speaker = one_of(table.speaker if is_vote(table) else None, seats)
        votes = [bytes((other, vote) in table.votes for vote in (YES, NO)) for other in seats]
        flips = shares([table.flips], self.game.flips or len(cards))
        yield "shown", "By letter, then by theme: cards face up, over the players.", shown
        yield "piles", "By seat: its share of the deck.", shares(self.around(view.piles, seat), len(cards))
        yield "pot", "Its share of the deck.", shares([view.pot], len(cards))
        yield "out", "By seat: it is out of this flip.", counts(table.out, seats)
        yield "speaker", "By seat: its word is voted on.", speaker
        yield "votes", "By seat: yes, and no.", votes
        yield "flips", "Over `flips`.", flips
