"""What happens in the wood, in motions and in words."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.cards._shared.layout import fan
from stolek.games.cards._shared.telling import standings
from stolek.games.cards.owls import art, rules
from stolek.games.cards.owls.layout import PLACE_NAMES, STOCK, WoodLayout, is_last
from stolek.games.cards.owls.rules import DRAW, HAND, View
from stolek.scene.finale import arc, firework
from stolek.scene.model import Beat, Emote, Fly, Node, Put, Spot, Take
from stolek.scene.svg import use
from stolek.scene.things import cheer, star

NOBODY_CAN_LAY = _("The pile is empty and nobody can lay an owl.")


class OwlsPainter(WoodLayout):
    example = (
        "* red-blue green-white yellow-purple red-yellow green-blue blue-white red-green",
        "0 play red-blue 0",
        "0 play green-white 2",
        "0 done",
        "* red-purple yellow-white",
    )

    def beats(self, event: Event, before: View, after: View) -> Iterable[Beat]:
        match event:
            case rules.Dealt(first):
                told = _("The first card is the {owl}.", owl=art.owl_name(first))
                yield self.beat(600, told, Put(self.place(after, rules.MIDDLE), origin=self.stock_at))
            case rules.Got():
                hand = [self.in_hand(after, number) for number in range(len(after.hand))]
                yield self.beat(500, None, *(Put(card, origin=self.stock_at) for card in hand))
            case rules.Laid(seat, owl, place):
                yield from self.laying(before, seat, owl, place)
            case rules.WonPile(seat, place, cards):
                told = ngettext(
                    "Hoo! {name} wins {n} owl.", "Hoo! {name} wins {n} owls.", cards, name=self.name(seat)
                )
                yield self.beat(800, told, Take(f"place-{place}", self.player_at(seat)))
                glad = Emote(f"player-{seat}", self.sitter(after, seat, "cheer"))
                gain = cheer(f"+{cards}", self.place_at(place))
                yield self.beat(
                    700, None, Put(self.place(after, place)), Put(self.player(after, seat)), glad, gain
                )
            case rules.Drew(seat, cards, could_not_lay):
                stuck = _("{name} has no owl that fits, and draws one.", name=self.name(seat))
                yield self.beat(0, stuck if could_not_lay else None, Put(self.stock(after)))
                if seat != self.stage.viewer:
                    drawn = Node("drawn", self.stock_at, fan(use("back"), cards, 100), scale=0.7)
                    yield self.beat(
                        900 if could_not_lay else 450, None, Put(drawn), Take("drawn", self.player_at(seat))
                    )
            case rules.Skipped(seat):
                told = _("{name} has no owl that fits.", name=self.name(seat))
                yield self.beat(700, told, Emote(f"player-{seat}", self.sitter(after, seat, "droop"), "sink"))
            case rules.NobodyCanLay():
                yield self.beat(1200, NOBODY_CAN_LAY)

    def finale(self, view: View) -> Iterable[Beat]:
        """The moon swells, and a flock flies across it."""
        (x, y), size = (self.width / 2, 470), self.layout(2.6, 2.9)
        home = Spot(self.moon().at, scale=self.moon().scale)
        moon = Fly(use("full-moon"), [home, *[Spot((x, y), scale=size)] * 6, home])
        flock = [
            Fly(
                use("flying-owl"),
                arc(
                    (x - 380, y + 60 + n * 83 % 240),
                    (x + 380, y - 130 + n * 83 % 240),
                    90,
                    16,
                    (0.5, 1 - n % 3 / 5),
                ),
                (round(0.08 + n * 0.06, 2), round(0.5 + n * 0.06, 2)),
            )
            for n in range(7)
        ]
        yield self.beat(
            2200,
            None,
            *(Put(self.player(view, seat)) for seat in range(self.game.players)),
            Put(Node("hand", (self.width / 2, 790))),
            Put(self.moon(shown=False)),
            moon,
            *flock,
        )
        yield self.beat(
            700,
            None,
            Put(self.moon()),
            *([Put(self.family(), "pop")] if view.stage == "over" and not view.hand else []),
            *(Emote(f"player-{seat}") for seat in self.winners),
            *(spark for seat in self.winners for spark in firework(star(16), self.player_at(seat), 140)),
        )

    def laying(self, before: View, seat: int, owl: str, place: int) -> Iterable[Beat]:
        told = _(
            "{name} lays the {owl} {where}.",
            name=self.name(seat),
            owl=art.owl_name(owl),
            where=PLACE_NAMES[place],
        )
        own = seat == self.stage.viewer
        key = f"{owl}-{before.hand.count(owl) - 1}" if own else "laid"
        flying = Node(key, self.place_at(place), art.owl_card(owl), scale=self.zoom)
        yield self.beat(200 if own else 550, told, Put(flying, origin=self.player_at(seat)))
        yield self.beat(0, None, Put(self.owl_pile(place, owl, before.heights[place] + 1)), Take(key))

    def prompt(self, view: View, seat: int) -> Text:
        if not rules.lays(view.hand, view.tops):
            return _("Nothing more fits.") if view.laid else _("Nothing fits. Draw a card.")
        if is_last(view):
            return _("Lay your last owl, and win the pile under it!")
        return _("Lay another owl, or stop.") if view.laid else _("Lay an owl beside one of its colours.")

    def lesson(self, view: View, seat: int) -> Text:
        if not rules.lays(view.hand, view.tops):
            if view.laid and len(view.hand) < HAND <= len(view.hand) + view.stock:
                return _("Nothing more fits, so your turn ends, and you draw back up to three cards.")
            if view.laid:
                return _("Nothing more fits, so your turn ends.")
            return _("When no owl fits, tap the pile to draw one. That ends your turn.")
        if is_last(view):
            return _("This is your third and last owl. You win the whole pile that you lay it on!")
        if view.laid + len(view.hand) != HAND:
            return _("You may lay up to three owls, but only a hand of exactly three can win a pile.")
        if view.laid:
            return _("Lay all three owls in one turn, and you win a pile. You may also stop sooner.")
        if None in view.tops:
            return _(
                "Win the most owls. Lay one on an empty place; it must "
                "share a colour with each owl beside it."
            )
        return _(
            "Now owls go on top of the piles. Only the neighbours matter, "
            "and in the middle there are two to suit."
        )

    def explain(self, view: View, seat: int, taps: Sequence[str]) -> Text | None:
        held = [tap.removeprefix("hold-").rpartition("-")[0] for tap in taps if tap.startswith("hold-")]
        last = taps[-1] if taps else ""
        if last == STOCK:
            return self.refusal(view, seat, DRAW)
        if last.startswith("place-"):
            move = f"play {held[0]} {last.removeprefix('place-')}" if held else None
            if move:
                return self.refusal(view, seat, move)
            can_lay = rules.lays(view.hand, view.tops)
            return _("First choose an owl from your hand.") if can_lay else self.prompt(view, seat)
        if not last.startswith("hold-"):
            return None
        if None in view.tops:
            return _("An empty place must be filled first, and this owl does not fit there.")
        return _("This owl shares no colour with the owl that it would sit beside.")

    def why_over(self, view: View) -> Text:
        return sentences(NOBODY_CAN_LAY, self.why_ahead(view))

    def why_ahead(self, view: View) -> Text:
        return standings(_("Owls won"), self.names, view.won)

    def caption(self, view: View, seat: int, score: float) -> Text:
        return ngettext("{n} owl", "{n} owls", int(score))
