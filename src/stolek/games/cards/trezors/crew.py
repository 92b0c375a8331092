"""The ship with its pirates and their loot, and the hoard that the winner gets."""

from abc import ABC
from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.cards.trezors import art, ship
from stolek.games.cards.trezors.loot import STARS
from stolek.games.cards.trezors.rules import LAID_OUT, WAIT, Trezors, View
from stolek.scene.cast import Pose
from stolek.scene.finale import fountain
from stolek.scene.model import Beat, Board, Emote, Node, Put, Take
from stolek.scene.painter import COVER, Painter
from stolek.scene.svg import Point, Svg, group, rect, use


class Crew(Painter[Trezors, View], ABC):
    def cover(self) -> Svg:
        drawn = ("chest-body", "open", "gold", "chalice", "diamond", "crown", "ring", "coin", "skull", "hat")
        return group(
            *(art.SYMBOLS[name] for name in drawn),
            rect(0, 0, *COVER, ship.SKY),
            rect(0, 76, 320, 60, ship.SEA),
            group(ship.sail(380, 130), at=(160, 0), scale=0.5),
            rect(0, 116, 320, 40, ship.HULL),
            rect(0, 112, 320, 9, ship.RED),
            rect(0, 152, 320, 68, ship.DECK),
            *(
                art.pirate(player, "cheer", 140, (x, 204))
                for player, x in zip(self.players, (52, 268), strict=False)
            ),
            group(art.HOARD, at=(160, 146), scale=0.68),
        )

    def board(self) -> Board:
        deck = ship.ship(self.width, self.height, *self.layout((92, 168), (116, 226)))
        return Board(self.width, self.height, group(deck, *art.SYMBOLS.values()), ship.DECK)

    def heap_at(self, seat: int) -> Point:
        return (seat + 0.5 - self.game.players / 2) * self.heap_width + self.width / 2, self.layout(414, 566)

    @property
    def heap_width(self) -> float:
        return min(self.layout(350, 420), (self.width - 12) / self.game.players)

    @property
    def locker_width(self) -> float:
        return min(self.heap_width - 12, 270)

    def pirate(self, seat: int, pose: Pose) -> Node:
        """Behind their loot. The winners stand beside the hoard."""
        (x, y), size = self.heap_at(seat), self.layout(0.92, 1.06)
        at = x - self.locker_width / 5, y - self.layout(6, 16)
        if seat in self.winners:
            number, size = (
                self.winners.index(seat),
                self.layout(1.4, 1.16) * (1 if len(self.winners) < 3 else 0.6),
            )
            away = self.layout(160, 200) + size * (74 + number // 2 * 110)
            at = self.width / 2 + (away if number % 2 else -away), self.height - 20 - 100 * size
        return Node(f"pirate-{seat}", at, art.pirate(self.players[seat], pose, 200, (0, 100)), scale=size)

    def hoard(self, look: Svg) -> Node:
        return Node(
            "hoard", (self.width / 2, self.height - self.layout(150, 130)), look, scale=self.layout(1.5, 1.3)
        )

    def heap(self, view: View, seat: int) -> Node:
        """A pirate's treasures and hooks."""
        pirate, player, width = view.pirates[seat], self.players[seat], self.locker_width
        things = [use(treasure, scale=0.56) for treasure in sorted(pirate.loot, key=STARS.__getitem__)[::-1]]
        things += [art.HOOK] * pirate.hooks
        gap = min(52, (width - 56) / max(1, len(things) - 1))
        look = group(
            *(group(thing, at=(width / 2 - 28 - n * gap, 44)) for n, thing in enumerate(things)),
            group(art.locker(player, width), at=(0, 68)),
        )
        loot = [art.NAMES[treasure] for treasure in pirate.loot] or _("no treasure")
        label = _("{name}: {loot}; hooks: {hooks}", name=player.name, loot=loot, hooks=pirate.hooks)
        return Node(f"heap-{seat}", self.heap_at(seat), look, self.say(label))

    def finale(self, view: View) -> Iterable[Beat]:
        """A great chest rattles, bursts open and overflows."""
        seats, hoard = range(self.game.players), self.hoard(use("closed"))
        cleared = [WAIT, "my-card", *(f"{kind}-{seat}" for kind in ("pick", "hand") for seat in seats)]
        cleared += [f"pad-{seat}-{n}" for seat in seats for n in range(LAID_OUT + 1)]
        cleared += [f"card-{name}" for name in art.NAMES]
        crew = [Put(self.pirate(seat, self.pose(seat))) for seat in seats]
        yield self.beat(450, None, *map(Take, cleared), *crew, Put(hoard, "pop"))
        yield self.beat(450, None, Emote(hoard.key, manner="sway"))
        loot = [use(name, scale=0.9) for treasure in STARS for name in (treasure, "coin")]
        dance = [Emote(f"pirate-{seat}", manner="jump" if seat in self.winners else "sway") for seat in seats]
        spout = fountain(loot, (hoard.at[0], hoard.at[1] - 40), self.layout(380, 520), 24)
        yield self.beat(2000, None, Put(self.hoard(art.HOARD), "pop"), *dance, *spout)
