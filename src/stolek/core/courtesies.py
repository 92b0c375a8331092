"""Resigning, draw offers and a fallen flag: steps that are possible at any time, and never listed."""

from typing import NamedTuple

from stolek.core.errors import IllegalMove
from stolek.core.game import AnyGame, ranks_by
from stolek.core.text import _

RESIGN = "resign"
OFFER_DRAW = "offer-draw"
ACCEPT_DRAW = "accept-draw"
DECLINE_DRAW = "decline-draw"
#: The seat's clock has run out. A live table takes this step itself.
FLAG = "flag"
COURTESIES = (RESIGN, OFFER_DRAW, ACCEPT_DRAW, DECLINE_DRAW, FLAG)


class Courtesies(NamedTuple):
    resigned: tuple[int, ...] = ()
    offered_by: int | None = None
    drawn: bool = False

    def open_to(self, game: AnyGame, seat: int) -> list[str]:
        if seat in self.resigned:
            return []
        if not game.about.draw_offers or self.offered_by == seat:
            return [RESIGN]
        return [RESIGN, OFFER_DRAW] if self.offered_by is None else [RESIGN, ACCEPT_DRAW, DECLINE_DRAW]

    def after(self, game: AnyGame, state: object, seat: int, move: str) -> "Courtesies":
        if move == FLAG:
            if not game.about.skill or game.players != 2:
                raise IllegalMove(_("This game is not played with a clock."))
            return Courtesies((seat,)) if game.can_win(state, 1 - seat) else Courtesies(drawn=True)
        if move not in self.open_to(game, seat):
            if seat in self.resigned:
                raise IllegalMove(_("You have already resigned."))
            if not game.about.draw_offers:
                raise IllegalMove(_("A draw cannot be agreed in this game."))
            if move == OFFER_DRAW:
                raise IllegalMove(_("A draw has already been offered."))
            raise IllegalMove(_("Nobody has offered you a draw."))
        if move == RESIGN:
            return Courtesies((*self.resigned, seat))
        return Courtesies(self.resigned, seat if move == OFFER_DRAW else None, drawn=move == ACCEPT_DRAW)

    def after_move_by(self, seat: int) -> "Courtesies":
        """Moving on declines an offer."""
        return self if self.offered_by in (None, seat) else self._replace(offered_by=None)

    def ranks(self, players: int, by_the_rules: tuple[int, ...] | None) -> tuple[int, ...] | None:
        if self.drawn:
            return (1,) * players
        if not self.resigned:
            return by_the_rules
        if by_the_rules is None and len(self.resigned) < players - 1:
            return None
        ranks = by_the_rules or (1,) * players
        stayed = [self.resigned.index(seat) if seat in self.resigned else players for seat in range(players)]
        return ranks_by([(stay, -rank) for stay, rank in zip(stayed, ranks, strict=True)])
