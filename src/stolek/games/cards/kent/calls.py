"""A call in words, and the cards or the gesture that prove it right or wrong."""

from collections.abc import Iterator, Sequence

from stolek.core.text import Text, _
from stolek.games.cards._shared.layout import CROSS, TICK, in_row
from stolek.games.cards.kent import art, faces
from stolek.games.cards.kent.rules import DOUBLE_KENT, HAND, KENT, STOP_KENT, Called, partner_of
from stolek.scene.model import Node
from stolek.scene.palette import PAPER
from stolek.scene.players import Player
from stolek.scene.svg import Point, Svg, circle, group
from stolek.scene.things import badge

CALLS = {KENT: _("Kent!"), DOUBLE_KENT: _("Double Kent!"), STOP_KENT: _("Stop Kent!")}


def shouted(seat: int, call: str, names: Sequence[str]) -> Text:
    return _("{name} calls: {call}", name=names[seat], call=CALLS[call])


def verdict(called: Called, names: Sequence[str]) -> Text:
    """It names no gesture: which ones have been tried is for players to remember."""
    caller, partner = names[called.seat], names[partner_of(called.seat)]
    if called.fault:
        return {
            "partner-lacks-four": _("But {name} has no four of a kind.", name=partner),
            "caller-lacks-four": _("But {name} has no four of a kind.", name=caller),
            "no-signal": _("{name} has four of a kind, but has not signalled it.", name=partner),
            "no-own-signal": _("{name} has four of a kind, but has not signalled it.", name=caller),
            "called-alone": _("But {name} has not joined in.", name=partner),
            "other-signal": _("But that is not the others’ signal."),
        }[called.fault]
    return {
        KENT: _("Right: {name} has four of a kind.", name=partner),
        DOUBLE_KENT: _("Right: both have four of a kind."),
        STOP_KENT: _("Right: that is the others’ signal."),
    }[called.call]


def mark(called: Called) -> Svg:
    return CROSS if called.fault else TICK


def shown(called: Called, names: Sequence[str]) -> dict[int, Text]:
    """What each seat lays in the middle."""
    if called.named:
        gesture = faces.LOOKS[called.named].name
        return {
            called.seat: _(
                "{name} says that the signal is {gesture}.", name=names[called.seat], gesture=gesture
            )
        }
    return {
        holder: _(
            "{name} shows the {cards}.", name=names[holder], cards=[art.card_name(card) for card in hand]
        )
        for holder, hand in called.shown
    }


def proof(
    called: Called, players: Sequence[Player], centre: Point, card_size: float
) -> Iterator[tuple[int, Node]]:
    """Each thing that is laid in the middle, with the seat that it comes from."""
    if called.named:
        look = group(circle(104, PAPER), faces.acting(players[called.seat], called.named, 160))
        yield called.seat, Node("named", centre, look)
    for row, (holder, hand) in enumerate(called.shown):
        size = card_size / len(called.shown) ** 0.8
        middle = (centre[0], centre[1] + (row - (len(called.shown) - 1) / 2) * 200 * size)
        if len(called.shown) > 1:
            yield (
                holder,
                Node(f"holder-{holder}", in_row(-1, HAND, middle, 156 * size), badge(players[holder], 34)),
            )
        for place, card in enumerate(hand):
            at = in_row(place, HAND, middle, 156 * size)
            yield holder, Node(f"shown-{card}", at, art.playing_card(card), scale=size)
