"""What happens on screen in a race with ladders."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TypeVar

from stolek.core.events import Event
from stolek.core.text import _
from stolek.games.race.ladders.game import LadderRace, Led, Overshot, State
from stolek.games.race.painter import TrackPainter
from stolek.scene.model import Beat, Burst, Shake, Walk
from stolek.scene.svg import emoji

Ladders = TypeVar("Ladders", bound=LadderRace)


class LadderPainter(TrackPainter[Ladders, State]):
    @abstractmethod
    def setback(self, led: Led) -> Iterable[Beat]: ...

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
