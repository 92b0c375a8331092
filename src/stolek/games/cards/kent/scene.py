"""What happens at the table in the garden, in motions and in words."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.cards._shared.decks import without
from stolek.games.cards._shared.telling import standings
from stolek.games.cards.kent import art, calls, faces, rules
from stolek.games.cards.kent.controls import Controls
from stolek.games.cards.kent.rules import (
    DOUBLE_KENT,
    GESTURES,
    READY,
    SEATS,
    View,
)
from stolek.scene.model import Beat, Burst, Emote, Put, Take
from stolek.scene.svg import group
from stolek.scene.things import cheer

#: How long a gesture shows on a face.
GESTURE_MS = 1300
_EXAMPLE_DEAL = (
    *("7c", "7d", "7h", "ks", "2c", "2d", "9h", "jc"),
    *("qh", "qs", "3d", "5c", "ah", "ad", "4s", "6h"),
)
_EXAMPLE_MIDDLE = ("10d", "7s", "3c", "qd")


class KentPainter(Controls):
    preliminaries = ("0 signal wink", "1 signal yawn")
    example = (
        *preliminaries,
        " ".join(
            ("*", *_EXAMPLE_DEAL, *_EXAMPLE_MIDDLE, *without(rules.DECK, _EXAMPLE_DEAL + _EXAMPLE_MIDDLE))
        ),
    )

    def beats(self, event: Event, before: View, after: View) -> Iterable[Beat]:
        match event:
            case rules.Agreed(team):
                yield self.beat(0, _("{names} have agreed on a signal.", names=self.team(team)))
            case rules.Whispered(signal):
                told = _("Your secret signal is {gesture}.", gesture=faces.LOOKS[signal].name)
                yield self.beat(0, told)
            case rules.Dealt():
                away = [Take(f"signal-{gesture}") for gesture in GESTURES]
                if before.table.called:
                    away += [Take(node.key) for node in self.last_call(before.table.called)]
                yield self.beat(1200, _("A new deal. Get ready…"), Take("sign"), *away)
            case rules.Got(hand):
                yield self.beat(
                    0, None, *(Put(card, origin=self.middle_centre) for card in self.cards("hand", hand))
                )
            case rules.Cleared():
                off = (self.width + 100, self.middle_centre[1])
                yield self.beat(0, _("Four new cards."), *(Take(card, off) for card in before.table.middle))
            case rules.Laid(middle):
                source = (-100, self.middle_centre[1])
                yield self.beat(0, None, *(Put(card, origin=source) for card in self.cards("table", middle)))
            case rules.Swapped(seat, given, taken):
                told = _(
                    "{name} swaps the {given} for the {taken}.",
                    name=self.name(seat),
                    given=art.card_name(given),
                    taken=art.card_name(taken),
                )
                laid = next(card for card in self.cards("table", after.table.middle) if card.key == given)
                moving = (Take(taken, self.face_at(seat)), Put(laid, origin=self.face_at(seat)))
                yield self.beat(0, told, *(() if seat == self.stage.viewer else moving))
            case rules.Readied(seat):
                yield self.beat(0, _("{name} wants new cards.", name=self.name(seat)))
            case rules.Gestured(seat, gesture):
                # No narration, which would stay on the screen and be told again after a reload.
                name = self.say(faces.LOOKS[gesture].name)
                look = group(
                    self.chair(seat),
                    faces.acting(self.players[seat], gesture, 108),
                    scale=self.face_size(seat),
                )
                yield Beat(
                    0,
                    motions=[Burst(self.face_at(seat), look, GESTURE_MS, rises=False)],
                    aside=f"{self.name(seat)}: {name}",
                )
            case rules.BeganDouble(seat):
                yield self.beat(0, calls.shouted(seat, DOUBLE_KENT, self.names))
            case rules.Called():
                yield from self.call(event, before)

    def call(self, called: rules.Called, before: View) -> Iterable[Beat]:
        x, y = self.middle_centre
        shout = self.shout(called.call)
        away = [Take(card) for card in before.table.middle + before.hand]
        yield self.beat(250, calls.shouted(called.seat, called.call, self.names), *away)
        yield self.beat(900, None, Put(shout, "pop"))
        yield self.beat(150, None, Take(shout.key))
        proof = list(calls.proof(called, self.players, (x, y), self.middle_size))
        for holder, told in calls.shown(called, self.names).items():
            laid = [Put(node, origin=self.face_at(seat)) for seat, node in proof if seat == holder]
            yield self.beat(1300, told, *laid)
        gains = [cheer(f"+{called.points}", self.face_at(seat)) for seat in SEATS[called.team :: 2]]
        mark = Burst((x, y + 20), group(calls.mark(called), scale=2.4))
        glad = [
            Emote(f"player-{seat}", self.sitter(before, seat, "glad")) for seat in SEATS[called.team :: 2]
        ]
        yield self.beat(2200, self.scoring(called), mark, *gains, *glad)

    def scoring(self, called: rules.Called) -> Text:
        told = ngettext(
            "{names} get a point.", "{names} get {n} points.", called.points, names=self.team(called.team)
        )
        return sentences(calls.verdict(called, self.names), told)

    def round_report(self, event: Event, before: View, after: View) -> Text | None:
        if isinstance(event, rules.Called):
            return sentences(calls.shouted(event.seat, event.call, self.names), self.scoring(event))
        return None

    def why_over(self, view: View) -> Text:
        return self.points(_("Points, of {n} to win", n=self.game.target), view)

    def why_ahead(self, view: View) -> Text:
        return self.points(_("Points"), view)

    def points(self, counted: Text, view: View) -> Text:
        return standings(counted, [self.say(self.team(team)) for team in (0, 1)], view.table.points)

    def team(self, team: int) -> list[str]:
        return self.names[team::2]

    def prompt(self, view: View, seat: int) -> Text:
        if view.table.stage == "agreeing":
            return _("Tap a gesture. Either of you may pick.")
        if view.table.doubling is not None:
            return rules.JOIN_IN
        if rules.is_four(view.hand):
            return (
                _("Will your partner notice?") if view.signalled else _("Four of a kind! Give your signal.")
            )
        return _("Swap cards, and watch the faces.")

    def lesson(self, view: View, seat: int) -> Text:
        if view.table.stage == "agreeing":
            return _(
                "You play with the partner opposite. Pick a secret gesture "
                "that will mean “I have four of a kind”."
            )
        if view.table.doubling is not None:
            return _("A double Kent counts only if both partners call it. Tap Double.")
        if view.signalled:
            return _(
                "Now your partner must call Kent. Make other gestures too, so that nobody guesses the signal."
            )
        if rules.is_four(view.hand):
            return _(
                "Four of a kind! Tap the gesture with the key. Everyone sees "
                "it, but only your partner knows it."
            )
        if any(view.table.points):
            return _(
                "Have you spotted the others' signal? Tap Stop, and then that "
                "gesture. A wrong call gives them a point."
            )
        return _(
            "Swap with the table at any time to get four of a kind. When "
            "you see your partner's signal, tap Kent."
        )

    def explain(self, view: View, seat: int, taps: Sequence[str]) -> Text | None:
        refused = READY in taps or view.table.doubling is not None
        return self.refusal(view, seat, READY) if refused else None

    def describe(self, view: View) -> list[str]:
        nodes = self.scene(view).nodes
        lines = [node.label for node in nodes if node.key.startswith(("table-", "hand-", "sign", "shout"))]
        ours = [self.gesture_key(view.signal, ours=True).label] if view.signal else []
        return lines + ours or [self.say(_("A new deal. Get ready…"))]

    def caption(self, view: View, seat: int, score: float) -> str:
        return f"{self.say(score)} / {self.game.target}"
