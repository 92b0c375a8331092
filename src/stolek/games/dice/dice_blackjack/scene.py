"""What happens in the circus, in motions and in words."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _
from stolek.games.dice._shared.heaps import counted
from stolek.games.dice._shared.notation import STOP
from stolek.games.dice._shared.tokens import MIDDLE
from stolek.games.dice._shared.words import after_rounds
from stolek.games.dice.dice_blackjack import art, show, words
from stolek.games.dice.dice_blackjack.layout import CircusLayout, risk
from stolek.games.dice.dice_blackjack.rules import (
    GOAL,
    ROLLS,
    AllWentOver,
    DroppedOut,
    State,
    Stood,
    WentOver,
    WonRound,
)
from stolek.scene.model import Beat, Burst, Put, Shake


class CircusPainter(CircusLayout):
    example = ("0 roll", "* 6 6 2", "0 roll 1", "* 4", "0 stop", "1 roll", "* 5 6 5")
    measure = _("Most tokens")

    def finale(self, view: State) -> Iterable[Beat]:
        fliers = [(self.players[seat], self.feet[seat]) for seat in self.winners]
        gone = self.clearing(["carpet", "aim", "round", STOP, *ROLLS])
        yield self.beat(150, None, *gone, *map(Put, self.best_reading(view)))
        yield self.beat(
            1500, None, *map(self.away, self.winners), *show.cannonade(fliers, self.width, self.stature)
        )
        yield self.beat(1300, None, *self.applause(), *show.fireworks(self.width))

    def tell(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Stood(seat, total):
                name = self.name(seat)
                said = (
                    _("{name} has exactly 21!", name=name)
                    if total == GOAL
                    else _("{name} stops at {total}.", name=name, total=total)
                )
                cheers = [self.reaction(seat, glad=True)] if total == GOAL else []
                yield self.beat(1000 if cheers else 600, said, *self.marking(before, total), *cheers)
            case WentOver(total, fine):
                name = self.name(fine.giver)
                said = _("{total} is too much!", total=total)
                yield self.beat(
                    700,
                    said,
                    *self.marking(before, total),
                    Shake("hub"),
                    Burst(self.hub, art.pop(3, (0, -120))),
                    self.reaction(fine.giver, glad=False),
                )
                if fine.tokens:
                    said = _("{name} goes over and pays the bank a token.", name=name)
                    yield from self.heaps.paying(said, [fine], before.tokens.after(fine), 600)
            case WonRound(seat, total, payments):
                won = counted(sum(paid.tokens for paid in payments))
                said = _(
                    "{name} wins the round with {total} and takes {tokens}.",
                    name=self.name(seat),
                    total=total,
                    tokens=won,
                )
                yield from self.heaps.paying(
                    said, payments, after.tokens, 1200, self.reaction(seat, glad=True)
                )
            case AllWentOver():
                yield self.beat(1200, _("Everyone has gone over. The bank stays for the next round."))
            case DroppedOut(seat):
                said = _("{name} has no tokens left and is out.", name=self.name(seat))
                yield self.beat(1200, said, Put(self.performer(after.round.seats, seat)))

    def marking(self, before: State, total: int) -> list[Put]:
        return [
            Put(node, origin=self.hub)
            for node in (*self.reading(total), *self.markers(before.round.adding(total)))
        ]

    def round_report(self, event: Event, before: State, after: State) -> Text | None:
        if not (isinstance(event, WonRound | AllWentOver) and after.last):
            return None
        return words.report(self.names, event, after.last, after)

    def ending(self, view: State) -> Text:
        if self.needs_counting(view):
            return after_rounds(view.finished_rounds)
        return _("Only {name} has any tokens left.", name=self.name(view.turn))

    def needs_counting(self, view: State) -> bool:
        return len(view.round.seats) > 1

    def close_call(self, view: State) -> Text | None:
        return words.tie_break(view.last or view.round)

    def prompt(self, view: State, seat: int) -> Text:
        return _("Throw one, two or three dice, or stop.") if view.total else super().prompt(view, seat)

    def lesson(self, view: State, seat: int) -> Text:
        if not view.total and view.tokens.middle:
            return _(
                "Whoever goes over 21 pays a token to the bank. The winner of the round takes the bank too."
            )
        if not view.total:
            return _(
                "Get closest to 21 without going over, and everyone pays you a token. Start with three dice."
            )
        if view.total == view.to_beat:
            return _("An equal total is not enough: the earlier one wins.")
        if risk(view.total, 1):
            return _("Now even one die may be too much. Under each cup is its risk. Tap the hand to stop.")
        return _("Choose a cup to add one, two or three dice to your total. Or tap the hand to stop.")

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text:
        return self.prompt(view, seat)

    def caption(self, view: State, seat: int, score: float) -> Text:
        return counted(int(score)) if seat in view.round.seats else _("out")

    def describe(self, view: State) -> list[str]:
        nodes = [*self.markers(view.round), *self.notes(view), *self.reading(view.total)]
        return [self.heaps.label(MIDDLE, view.tokens), *(node.label for node in nodes if node.label)]
