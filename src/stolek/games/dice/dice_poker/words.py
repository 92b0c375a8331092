"""The hands in words, and what decides between two of them."""

from stolek.core.text import Text, _
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice.dice_poker.hands import Kind, as_compared, kind_of

NAMES = {
    Kind.NOTHING: _("Nothing"),
    Kind.PAIR: _("Pair"),
    Kind.TWO_PAIRS: _("Two pairs"),
    Kind.THREE_ALIKE: _("Three alike"),
    Kind.STRAIGHT: _("Straight"),
    Kind.FULL_HOUSE: _("Full house"),
    Kind.FOUR_ALIKE: _("Four alike"),
    Kind.FIVE_ALIKE: _("Five alike"),
}
#: By the size of the group that is compared first.
LARGEST = {
    1: _("The highest die decides"),
    2: _("The higher pair decides"),
    3: _("The higher three decide"),
    4: _("The higher four decide"),
    5: _("The higher five decide"),
}


def beating(name: str, best: Faces, other: str, second: Faces) -> Text:
    """Why a round's best hand beats the next."""
    hand, lower = NAMES[kind_of(best)], NAMES[kind_of(second)]
    if hand != lower:
        return _(
            "“{hand}” ({name}) beats “{lower}” ({other}).", hand=hand, name=name, lower=lower, other=other
        )
    return _(
        "{hand}: {name} {best}, {other} {second}. {decision}",
        hand=hand,
        name=name,
        best=in_a_row(best),
        other=other,
        second=in_a_row(second),
        decision=decision(best, second),
    )


def in_a_row(faces: Faces) -> str:
    return "\N{NO-BREAK SPACE}".join(map(str, as_compared(faces)))


def decision(best: Faces, second: Faces) -> Text:
    """Between two hands of one kind."""
    for place, (high, low) in enumerate(zip(as_compared(best), as_compared(second), strict=True)):
        if high != low:
            return _("{decider}: {high} beats {low}.", decider=decider(best, place), high=high, low=low)
    return _("Of equal hands, the earlier wins.")


def decider(faces: Faces, place: int) -> Text:
    alike = faces.count(as_compared(faces)[place])
    if not place:
        return LARGEST[alike]
    if alike == 1:
        return _("It comes down to one die")
    is_full = kind_of(faces) == Kind.FULL_HOUSE
    return _("It comes down to the pair") if is_full else _("It comes down to the second pair")
