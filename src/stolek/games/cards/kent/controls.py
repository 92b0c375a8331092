"""Faces around a table, four cards in the middle, and below them a hand, the gestures and the calls."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from stolek.core.text import _, sentences
from stolek.games.cards._shared.layout import in_row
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
from stolek.scene.model import Gesture, Halfway, Node, Scene
from stolek.scene.palette import GOLD, IDLE, INK, PAPER
from stolek.scene.reuse import reused
from stolek.scene.svg import NOTHING, REMEMBERED, emoji, group, text, use
from stolek.scene.things import CARD_AREA, outlined, plaque

#: Each button's picture, words, paint and key.
BUTTONS = {
    READY: ("icon-new", _("New cards"), PAPER, "KeyN"),
    KENT: ("icon-horn", CALLS[KENT], GOLD, "KeyK"),
    DOUBLE_KENT: ("icon-horns", _("Double!"), "#ffe7a3", "KeyD"),
    STOP_KENT: ("icon-stop", _("Stop!"), "#ffcdc4", None),
}


class Controls(Seating):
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

    def shout(self, call: str) -> Node:
        words = self.say(CALLS[call])
        return Node("shout", self.middle_centre, outlined(words, 84, fill=GOLD, edge=INK), words)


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
