"""What a round has brought each pirate, and why."""

from collections.abc import Sequence

from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.cards.trezors.art import NAMES
from stolek.games.cards.trezors.loot import MAP, claim
from stolek.games.cards.trezors.rules import View


class Report:
    """Of the round between two views. It names no treasure that has gone overboard."""

    def __init__(self, names: Sequence[str], before: View, after: View) -> None:
        self.names = names
        self.picks = before.picks
        self.chests = [str(inside) for inside in before.chests]
        self.claims = [claim(str(card), self.chests) for card in before.picks]
        pirates = list(zip(before.pirates, after.pirates, strict=True))
        self.taken = [new.loot[len(old.loot) :] for old, new in pirates]
        self.hooks = [new.hooks - old.hooks for old, new in pirates]
        self.gains = [new.stars - old.stars for old, new in pirates]

    def told(self, wrong_taps: Sequence[int]) -> Text:
        """The best gain first. Pirates who have fared alike are named together."""
        alike: dict[tuple[int, str], tuple[Text, list[str]]] = {}
        for seat in sorted(range(len(self.names)), key=lambda seat: -self.gains[seat]):
            why = _("wrong chest") if seat in wrong_taps else self.fate(seat)
            why = _("a hook: {why}", why=why) if self.hooks[seat] > 0 else why
            alike.setdefault((self.gains[seat], str(why)), (why, []))[1].append(self.names[seat])
        return sentences(
            *(
                _("{names} {stars} ({why}).", names=names, stars=signed(gain), why=why)
                for (gain, _english), (why, names) in alike.items()
            )
        )

    def fate(self, seat: int) -> Text:
        """Of a pirate who has tapped no wrong chest."""
        wanted, taken = self.claims[seat], self.taken[seat]
        if taken:
            loot = NAMES[wanted] if len(taken) == 1 else _("{n}× {what}", n=len(taken), what=NAMES[wanted])
            if len(taken) > 1 and len(self.takers(wanted)) > 1:
                loot = _("{loot} for the quickest tap", loot=loot)
            return _("{loot}, pays off a hook", loot=loot) if self.hooks[seat] else loot
        if wanted not in self.chests:
            return _("no {treasure} there", treasure=NAMES[wanted])
        lost = self.lost_race(seat)
        return _("the map loses, {why}", why=lost) if self.picks[seat] == MAP else lost

    def lost_race(self, seat: int) -> Text:
        """Why a pirate has none of a treasure that was there."""
        wanted = self.claims[seat]
        if sum(taken.count(wanted) for taken in self.taken) < self.chests.count(wanted):
            return _("did not tap")
        takers = self.takers(wanted)
        return ngettext("{names} is quicker", "{names} are quicker", len(takers), names=takers)

    def takers(self, treasure: str) -> list[str]:
        return [name for name, taken in zip(self.names, self.taken, strict=True) if treasure in taken]


def signed(stars: int) -> str:
    return f"{stars:+}★".replace("-", "−") if stars else "0"
