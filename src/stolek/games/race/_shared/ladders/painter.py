"""What happens on screen in a race with ladders."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar, TypeVar

from stolek.core.events import Event
from stolek.core.text import Text, _
from stolek.games.race._shared.ladders.own_board import Link
from stolek.games.race._shared.ladders.rules import LadderRace, Led, Overshot, State
from stolek.games.race._shared.track.painter import TrackPainter
from stolek.scene.model import Beat, Burst, Shake, Walk
from stolek.scene.svg import emoji

Ladders = TypeVar("Ladders", bound=LadderRace)

LONGEST_THROW = 6


def spoken(links: Iterable[Link]) -> list[Text] | Text:
    return [_("from {start} to {end}", start=start, end=end) for start, end in links] or _("none")


class LadderPainter(TrackPainter[Ladders, State]):
    #: The first lesson, and the one about setbacks.
    goal: ClassVar[Text]
    warning: ClassVar[Text]

    @abstractmethod
    def setback(self, led: Led) -> Iterable[Beat]: ...

    def lesson(self, view: State, seat: int) -> Text:
        game, square = self.game, view.squares[seat]
        within_reach = [
            end - start for start, end in game.leads_to.items() if 0 < start - square <= LONGEST_THROW
        ]
        if self.is_at_start(view, seat):
            return self.goal
        if square + LONGEST_THROW > game.length:
            if game.bounces:
                return _("You must land on the finish exactly. If you throw more, you go the rest backward.")
            return _("You must land on the finish exactly. If you throw more, you stay where you are.")
        if any(gain > 0 for gain in within_reach):
            return _("A ladder is near! Stop at its foot, and you climb to its top.")
        return self.warning if within_reach else self.goal

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Led(seat, origin, square) if square > origin:
                up = _("A ladder! {name} climbs to {square}.", name=self.name(seat), square=square)
                yield self.beat(450, up, Burst(self.place(origin), emoji("✨", 110)))
                yield self.beat(900, None, Walk(f"pawn-{seat}", [self.place(square)], hop=False))
            case Led():
                yield from self.setback(event)
            case Overshot(seat, needed):
                stays = _("Too much: {name} needs {needed} and stays.", name=self.name(seat), needed=needed)
                yield self.beat(400, stays, Shake(f"pawn-{seat}"))
            case _:
                yield from super().beats(event, before, after)
