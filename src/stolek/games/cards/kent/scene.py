"""Faces around a table, four cards in the middle, and below them a hand, the gestures and the calls."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.cards._shared.decks import without
from stolek.games.cards._shared.layout import in_row
from stolek.games.cards._shared.telling import standings
from stolek.games.cards.kent import art, calls, faces, rules
from stolek.games.cards.kent.calls import CALLS
from stolek.games.cards.kent.rules import (
    DOUBLE_KENT,
    GESTURES,
    KENT,
    READY,
    SEATS,
    STOP_KENT,
    View,
)
from stolek.games.cards.kent.seating import Seating
from stolek.scene.model import Beat, Burst, Emote, Gesture, Halfway, Node, Put, Scene, Take
from stolek.scene.palette import GOLD, IDLE, INK, PAPER
from stolek.scene.reuse import reused
from stolek.scene.svg import NOTHING, REMEMBERED, emoji, group, text, use
from stolek.scene.things import CARD_AREA, cheer, outlined, plaque

#: How long a gesture shows on a face.
GESTURE_MS = 1300
#: Each button's picture, words, paint and key.
BUTTONS = {
    READY: ("icon-new", _("New cards"), PAPER, "KeyN"),
    KENT: ("icon-horn", CALLS[KENT], GOLD, "KeyK"),
    DOUBLE_KENT: ("icon-horns", _("Double!"), "#ffe7a3", "KeyD"),
    STOP_KENT: ("icon-stop", _("Stop!"), "#ffcdc4", None),
}
_EXAMPLE_DEAL = (
    "7c",
    "7d",
    "7h",
    "ks",
    "2c",
    "2d",
    "9h",
    "jc",
    "qh",
    "qs",
    "3d",
    "5c",
    "ah",
    "ad",
    "4s",
    "6h",
)
_EXAMPLE_MIDDLE = ("10d", "7s", "3c", "qd")


class KentPainter(Seating):
    preliminaries = ("0 signal wink", "1 signal yawn")
    example = (
        *preliminaries,
        " ".join(
            ("*", *_EXAMPLE_DEAL, *_EXAMPLE_MIDDLE, *without(rules.DECK, _EXAMPLE_DEAL + _EXAMPLE_MIDDLE))
        ),
    )

    def scene(self, view: View) -> Scene:
        nodes = [self.player(view, seat) for seat in SEATS]
        if view.table.called and not self.stage.moves:
            nodes += self.last_call(view.table.called)
        elif view.table.stage == "agreeing" and not self.stage.is_over:
            nodes += self.agreeing(view)
        elif view.hand and not self.stage.is_over:
            nodes += self.gesture_keys(view.signal)
            nodes += self.buttons(self.stage.viewer in view.table.ready, view.table.doubling is not None)
        nodes += [*self.spots("table", view.table.middle), *self.spots("hand", view.hand)]
        nodes += [*self.cards("table", view.table.middle), *self.cards("hand", view.hand)]
        nodes += [self.cup(view)] if self.stage.is_over else []
        nodes += [self.question()] if view.hand else []
        nodes += [] if view.table.doubling is None else [self.shout(DOUBLE_KENT)]
        gestures = [each for seat, moves in self.stage.moves.items() for each in self.gestures(seat, *moves)]
        two_taps = any(len(gesture.path) > 1 for gesture in gestures)
        return Scene(nodes, gestures, halfway=self.halfway(view.hand, view.table.middle) if two_taps else ())

    @reused
    def gestures(self, seat: int, *moves: str) -> list[Gesture]:
        return [gesture for move in moves for gesture in taps(seat, move)]

    @reused
    def halfway(self, hand: Sequence[str], middle: Sequence[str]) -> list[Halfway]:
        take, give = _("Now tap the card on the table that you want."), _("Now tap the card that you give.")
        return [
            *(Halfway([f"hand-{card}"], self.say(take)) for card in hand),
            *(Halfway([f"table-{card}"], self.say(give)) for card in middle),
            Halfway([STOP_KENT], self.say(_("Tap their signal, or Stop again to think better of it."))),
        ]

    def last_call(self, called: rules.Called) -> list[Node]:
        """It stays on the table until the next deal, and after the last."""
        shouted = calls.shouted(called.seat, called.call, self.names)
        (x, y), words = self.middle_centre, self.say(shouted)
        look = plaque(470, 72, group(calls.mark(called), at=(-196, 0)), text(words, 32, (30, 0), within=380))
        label = self.say(sentences(shouted, *calls.shown(called, self.names).values()))
        proof = [node for _seat, node in calls.proof(called, self.players, (x, y), self.middle_size)]
        return [*proof, Node("call", (x, y + self.middle_size * 95 + 62), look, label)]

    @reused
    def spots(self, row: str, cards: Sequence[str]) -> list[Node]:
        return [self.spot(row, place, card) for place, card in enumerate(cards)]

    @reused
    def spot(self, row: str, place: int, card: str) -> Node:
        """What is tapped. The picture lies on it, so that it can be dragged and can glide between rows."""
        (at, size), name = self.card_at(row, place), art.card_name(card)
        label = (
            _("On the table: {card}", card=name) if row == "table" else _("In your hand: {card}", card=name)
        )
        return Node(f"{row}-{card}", at, label=self.say(label), area=CARD_AREA, mark="quiet", scale=size)

    @reused
    def cards(self, row: str, cards: Sequence[str]) -> Iterable[Node]:
        for place, card in enumerate(cards):
            at, size = self.card_at(row, place)
            yield Node(
                card, at, art.playing_card(card), scale=size, on=f"hand-{card}" if row == "hand" else None
            )

    def agreeing(self, view: View) -> Iterable[Node]:
        offered = [move.split()[1] for moves in self.stage.moves.values() for move in moves]
        if offered:
            title = self.say(_("Pick your team’s secret signal"))
        else:
            title = self.say(_("Your signal") if view.signal else _("The teams agree on their signals"))
        x, y = self.middle_centre
        yield Node(
            "sign",
            (x, y),
            group(emoji("🤫", 96, (0, -42)), text(title, 36, (0, 50), PAPER, within=660)),
            title,
        )
        for gesture in offered or filter(None, [view.signal]):
            row, column = divmod(GESTURES.index(gesture), 4)
            at = in_row(column, 4, (self.layout(418, x), 640 + row * 180), self.layout(148, 180))
            look = plaque(138, 156, use(f"own-{gesture}", scale=1.12))
            label = self.say(faces.LOOKS[gesture].name)
            yield Node(f"signal-{gesture}", at if offered else (x, 660), look, label, (144, 164, 28))

    @reused
    def gesture_keys(self, signal: str | None) -> list[Node]:
        return [self.gesture_key(gesture, ours=gesture == signal) for gesture in GESTURES]

    def gesture_key(self, gesture: str, ours: bool) -> Node:
        name, number = faces.LOOKS[gesture].name, GESTURES.index(gesture)
        look = group(
            use("our-saucer" if ours else "saucer"),
            use(f"own-{gesture}", (0, -2), 0.88),
            emoji("🔑", 36, (-35, -36)) if ours else NOTHING,
        )
        label = _("{gesture}: your signal", gesture=name) if ours else name
        in_two_rows = (60 + number % 4 * 109, 756 + number // 4 * 120)
        at = self.layout(in_two_rows, in_row(number, len(GESTURES), (680, 856), 164))
        return Node(
            f"gesture-{gesture}",
            at,
            look,
            self.say(label),
            (104, 108, 52),
            "quiet",
            scale=self.layout(1, 1.36),
        )

    @reused
    def buttons(self, is_ready: bool, joining: bool) -> Iterable[Node]:
        for number, (move, (picture, words, paint, _key)) in enumerate(BUTTONS.items()):
            label, waiting = self.say(words), move == READY and is_ready
            icon = emoji("⏳", 46, (0, -20)) if waiting else use(picture, (0, -20))
            face = (icon, text(label, 26, (0, 28), within=118))
            fill = (GOLD if move == DOUBLE_KENT else IDLE) if joining else IDLE if waiting else paint
            (x, y), size = self.layout(((514, 752), 1), ((1130, 560), 1.14))
            at = x + number % 2 * 134 * size, y + number // 2 * 120 * size
            yield Node(
                move, at, plaque(124, 102, *face, fill=fill), label, (130, 116, 26), "quiet", scale=size
            )

    @reused
    def question(self) -> Node:
        """Shown once Stop is tapped, until a gesture is."""
        words = self.say(_("Which gesture is their signal?"))
        look = plaque(620, 96, text(words, 34, within=590), fill="#ffcdc4")
        return Node("which", self.layout((360, 636), (680, 716)), look, words, when=[STOP_KENT])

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

    def shout(self, call: str) -> Node:
        words = self.say(CALLS[call])
        return Node("shout", self.middle_centre, outlined(words, 84, fill=GOLD, edge=INK), words)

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


@lru_cache(REMEMBERED)
def taps(seat: int, move: str) -> list[Gesture]:
    match move.split():
        case ["swap", mine, theirs]:
            path = [f"hand-{mine}", f"table-{theirs}"]
            return [Gesture(seat, [move], path), Gesture(seat, [move], path[::-1])]
        case ["stop-kent", gesture]:
            return [Gesture(seat, [move], [STOP_KENT, f"gesture-{gesture}"])]
        case ["gesture", gesture]:
            return [
                Gesture(seat, [move], [f"gesture-{gesture}"], hotkey=f"Digit{GESTURES.index(gesture) + 1}")
            ]
    return [
        Gesture(seat, [move], [move.replace(" ", "-")], hotkey=BUTTONS[move][3] if move in BUTTONS else None)
    ]
