"""Tokens on screen: stacks with their number, and tokens that fly from one heap to another."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.props import spread
from stolek.games.dice._shared.tokens import MIDDLE, Paid, Tokens
from stolek.language import Language
from stolek.scene.materials import SHADE
from stolek.scene.model import Beat, Emote, Node, Put, Take
from stolek.scene.palette import PAPER, WOOD
from stolek.scene.svg import (
    REMEMBERED,
    Point,
    Svg,
    circle,
    ellipse,
    group,
    join,
    path,
    stroke,
    symbol,
    text,
    use,
)

STACK, MOST_STACKS = 5, 4
STACK_STEP, THICKNESS, NUMBER_WIDTH = 27, 5, 50
MOST_FLYING = 6


def token(top: str, side: str) -> Svg:
    """Defines the look of a game's tokens."""
    return symbol(
        "token",
        path("M-19 0v6a19 9 0 0 0 38 0v-6z", side),
        stroke("M-12 8v4M0 10v4M12 8v4", PAPER, 4, stroke_linecap="butt"),
        ellipse(19, 9, top, stroke=side),
        ellipse(11, 5, "none", stroke=PAPER, stroke_width=2),
    )


def stacks(count: int) -> Svg:
    high = max(STACK, ceil(count / MOST_STACKS))
    feet = spread((0, 8), ceil(count / high), STACK_STEP, 3)
    return join(
        use("token", (feet[n // high][0], feet[n // high][1] - n % high * THICKNESS)) for n in range(count)
    )


@lru_cache(REMEMBERED)
def heap(count: int) -> Svg:
    """At most 170 wide and 70 high."""
    number = group(circle(25, SHADE, (2, 4)), circle(25, PAPER, stroke=WOOD, stroke_width=2), text(count, 31))
    if not count:
        return number
    width = min(ceil(count / STACK), MOST_STACKS) * STACK_STEP
    return group(group(stacks(count), at=(-NUMBER_WIDTH / 2, 0)), group(number, at=(width / 2 + 7, 0)))


def counted(tokens: int) -> Text:
    return ngettext("{n} token", "{n} tokens", tokens)


class Heaps(NamedTuple):
    say: Language
    names: Sequence[str]
    #: Of each seat's heap, and of the MIDDLE.
    places: Mapping[int, Point]
    middle_name: Text
    #: Of the seats' heaps.
    scale: float = 1

    def label(self, place: int, tokens: Tokens) -> str:
        owner = self.middle_name if place == MIDDLE else self.names[place]
        return self.say(_("{owner}: {tokens}", owner=owner, tokens=counted(tokens.of(place))))

    def nodes(self, tokens: Tokens) -> list[Node]:
        return [
            Node(
                f"heap-{place}",
                at,
                heap(tokens.of(place)),
                self.label(place, tokens),
                scale=1 if place == MIDDLE else self.scale,
            )
            for place, at in self.places.items()
        ]

    def paying(
        self, said: Text, payments: Sequence[Paid], after: Tokens, ms: int, *reactions: Emote
    ) -> Iterable[Beat]:
        flying = [
            (Node(f"flying-{paid.giver}-{n}", (x, y - 20), use("token"), scale=1.5), self.places[paid.giver])
            for paid in payments
            for n, (x, y) in enumerate(spread(self.places[paid.taker], min(paid.tokens, MOST_FLYING), 22, 8))
        ]
        yield Beat(ms, self.say(said), (*(Put(node, origin=origin) for node, origin in flying), *reactions))
        yield Beat(300, "", (*(Take(node.key) for node, _origin in flying), *map(Put, self.nodes(after))))
