"""Playing cards: their pips, the jack, queen and king, and their names."""

from functools import cache, lru_cache

from stolek.core.text import Text, _
from stolek.games.cards.kent.rules import DECK, rank_of
from stolek.scene.cast.cutting import COCOA, ovals
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.svg import (
    REMEMBERED,
    Svg,
    box,
    circle,
    ellipse,
    group,
    path,
    rect,
    stroke,
    symbol,
    tag,
    text,
    use,
)
from stolek.scene.things import card

BACK, SKIN = "#c9483b", "#f9cfa8"
#: Each suit's name, colour and outline, about 60 across.
SUIT_LOOKS = {
    "c": (
        _("clubs"),
        "#27305a",
        "M-4 4A15 15 0 1 1-11-9a15 15 0 1 1 22 0A15 15 0 1 1 4 4q0 18 9 26h-26q9-8 9-26z",
    ),
    "d": (_("diamonds"), "#d2352b", "M0-32Q10-14 25 0 10 14 0 32-10 14-25 0-10-14 0-32z"),
    "h": (
        _("hearts"),
        "#d2352b",
        "M0 30C-12 14-30 2-30-13-30-32-4-33 0-14 4-33 30-32 30-13 30 2 12 14 0 30z",
    ),
    "s": (
        _("spades"),
        "#27305a",
        "M0-32C10-17 28-8 28 6 28 22 8 23 3 12q1 13 9 19h-24q8-6 9-19C-8 23-28 22-28 6-28-8-10-17 0-32z",
    ),
}
#: Each number's pips: the heights of those that lie in pairs, and of those in the middle, from -1 to 1.
_PIPS = {
    "2": ((), (-0.7, 0.7)),
    "3": ((), (-1, 0, 1)),
    "4": ((-0.75, 0.75), ()),
    "5": ((-0.9, 0.9), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1.08, -0.36, 0.36, 1.08), (0,)),
    "10": ((-1.08, -0.36, 0.36, 1.08), (-0.72, 0.72)),
}


def _court(name: str, tint: str, behind: Svg, *before: Svg) -> Svg:
    """A portrait whose robe takes the suit's colour."""
    return symbol(
        f"court-{name}",
        path("M-60 86V0Q-60-32 0-32T60 0V86z", tint),
        behind,
        path("M-54 86Q-52 46-14 42H14Q52 46 54 86z", "currentColor"),
        ellipse(26, 27, SKIN, (0, 18)),
        path(ovals(17, 24, 5, 4), "#f59a8c"),
        path(ovals(10, 15, 3, 3.8), COCOA),
        *before,
    )


COURTS = {
    "j": _court(
        "j",
        "#d3edda",
        group(path("M-29 0H29Q38 34 26 38H-26Q-38 34-29 0z", "#a8602c"), stroke("M49 84V14", "#8a5527", 4)),
        path("M49-8 57 16 49 22 41 16z", "#8f99a6"),
        path("M-30 46-22 62-10 52 0 66 10 52 22 62 30 46 12 42Q0 48-12 42z", PAPER),
        stroke("M0 73h.1M0 81h.1", GOLD, 6),
        path("M6-12Q8-50 36-44 34-20 6-12z", GOLD),
        path("M-28 6Q-48-10-22-20 8-28 30-12 36-2 27 4 0-6-28 6z", "#2f8577"),
        stroke("M-7 30Q0 37 7 30", COCOA, 2.4),
    ),
    "q": _court(
        "q",
        "#ffdfe3",
        path("M0-16Q34-16 35 20 52 44 36 62H-36Q-52 44-35 20-34-16 0-16z", "#e58a2e"),
        path("M-19 43Q0 74 19 43z", SKIN),
        stroke("M-19 49Q0 72 19 49", PAPER, 6, stroke_dasharray="0 7"),
        path("M-28 16Q-28-12 0-12T28 16Q10 10 0-2-10 10-28 16z", "#e58a2e"),
        path("M-19-8-24-28-10-19 0-35 10-19 24-28 19-8Q0-13-19-8z", GOLD),
        circle(3.5, "#d2352b", (0, -18)),
        path("M-7 31Q0 28 7 31 0 40-7 31z", "#d2352b"),
        stroke("M38 84V68", "#4f9a55", 3),
        circle(10, PAPER, (38, 64)),
        circle(4, GOLD, (38, 64)),
    ),
    "k": _court(
        "k",
        "#ffefb8",
        path(ovals(25, 16, 10, 20), "#c9c8d6"),
        path("M-46 60Q-36 42-14 42H14Q36 42 46 60L14 70V86H-14V70z", PAPER),
        stroke("M-34 54v4M34 54v4M0 78v4", COCOA, 3),
        path("M-27 22Q-14 34 0 26 14 34 27 22 32 56 0 72-32 56-27 22z", "#dddbe6"),
        path("M0 26Q-12 22-22 34-8 40 0 31 8 40 22 34 12 22 0 26z", "#fff"),
        stroke("M-5 41Q0 45 5 41", COCOA, 2.4),
        circle(4.5, "#f0a98a", (0, 23)),
        path("M-28 4-33-30-16-16 0-40 16-16 33-30 28 4Q0-3-28 4z", "#f5b01e"),
        path(ovals(17, -6, 3), "#2f8577"),
        circle(5, "#d2352b", (0, -10)),
    ),
}
SUITS = [
    symbol(f"suit-{suit}", path(outline, colour)) for suit, (_name, colour, outline) in SUIT_LOOKS.items()
]

BLANK_CARD = symbol("blank-card", card())
DEFINITIONS = group(
    *SUITS,
    *COURTS.values(),
    symbol(
        "back",
        card(
            box(104, 154, "none", 6, stroke=PAPER, stroke_width=3),
            stroke("M0-66 42 0 0 66-42 0zM0-40 25 0 0 40-25 0z", "#fff9", 4),
            circle(9, GOLD),
            fill=BACK,
        ),
    ),
)


def _pips(rank: str, suit: str) -> Svg:
    paired, single = _PIPS[rank]
    size = {"2": 0.72, "3": 0.54, "4": 0.64, "5": 0.56, "6": 0.52}.get(rank, 0.46 if len(paired) < 4 else 0.4)
    across = 36 if single else 27
    places = [*((x, y) for y in paired for x in (-across, across)), *((0, y) for y in single)]
    pips = (tag("use", href=f"#suit-{suit}", x=round(x / size), y=round(y * 38 / size)) for x, y in places)
    return group(*pips, at=(0, 27), scale=size)


def playing_card(name: str) -> Svg:
    """For a board that has the `deck`."""
    return use(f"playing-{DECK.index(name)}")


@cache
def deck() -> Svg:
    return group(BLANK_CARD, *(symbol(f"playing-{n}", card_face(name)) for n, name in enumerate(DECK)))


def card_face(name: str) -> Svg:
    """The rank is large, since nothing else counts in this game."""
    rank, suit = rank_of(name), name[-1]
    colour = SUIT_LOOKS[suit][1]
    if rank in _PIPS:
        picture = group(rect(-60, -32, 120, 118, "#f7edd8", 10), _pips(rank, suit))
    elif rank == "a":
        wreath = circle(
            54,
            "#f7edd8",
            (0, 27),
            stroke=GOLD,
            stroke_width=7,
            stroke_dasharray="0 12.1",
            stroke_linecap="round",
        )
        picture = group(wreath, use(f"suit-{suit}", (0, 27), 1.25))
    else:
        picture = group(use(f"court-{rank}"), use(f"suit-{suit}", (45, -66), 0.5), color=colour)
    return group(use("blank-card"), picture, text(rank.upper(), 62, (-60, -62), colour, "start"))


@lru_cache(REMEMBERED)
def card_name(name: str) -> Text:
    """In Czech the suit is an adjective that agrees with the rank, so each rank is a text of its own."""
    suit = SUIT_LOOKS[name[-1]][0]
    return {
        "2": _("2 of {suit}", suit=suit),
        "3": _("3 of {suit}", suit=suit),
        "4": _("4 of {suit}", suit=suit),
        "5": _("5 of {suit}", suit=suit),
        "6": _("6 of {suit}", suit=suit),
        "7": _("7 of {suit}", suit=suit),
        "8": _("8 of {suit}", suit=suit),
        "9": _("9 of {suit}", suit=suit),
        "10": _("10 of {suit}", suit=suit),
        "j": _("jack of {suit}", suit=suit),
        "q": _("queen of {suit}", suit=suit),
        "k": _("king of {suit}", suit=suit),
        "a": _("ace of {suit}", suit=suit),
    }[rank_of(name)]
