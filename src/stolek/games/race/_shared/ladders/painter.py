"""What happens on screen in a race with ladders."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, TypeVar

from stolek.core.events import Event, Rolled
from stolek.core.text import Text, _
from stolek.games.race._shared.ladders.own_board import Link
from stolek.games.race._shared.ladders.rules import LadderRace, Led, Overshot, State
from stolek.games.race._shared.track.lines import along
from stolek.games.race._shared.track.painter import TrackPainter
from stolek.games.race._shared.track.rules import ROLL
from stolek.scene.model import Beat, Walk

Ladders = TypeVar("Ladders", bound=LadderRace)

LONGEST_THROW = 6


def spoken(links: Iterable[Link]) -> list[Text] | Text:
    return [_("from {start} to {end}", start=start, end=end) for start, end in links] or _("none")


def in_turns(*throws_of: Sequence[int]) -> list[str]:
    """The steps of an example in which each seat has these throws."""
    turns = sorted((turn, seat, face) for seat, own in enumerate(throws_of) for turn, face in enumerate(own))
    return [step for _turn, seat, face in turns for step in (f"{seat} {ROLL}", f"* {face}")]


class LadderPainter(TrackPainter[Ladders, State]):
    #: The first lesson, and the one about setbacks.
    goal: ClassVar[Text]
    warning: ClassVar[Text]

    @abstractmethod
    def setback(self, view: State, led: Led) -> Iterable[Beat]: ...

    def moves_nothing(self, rolled: Rolled, before: State, after: State) -> bool:
        return not self.game.bounces and before.squares[rolled.seat] + rolled.faces[0] > self.game.length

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
                rungs = along(self.place(origin), self.place(square), 70 * self.zoom)[1:]
                yield self.beat(450, up, self.acting(before, seat, "cheer"))
                yield self.beat(
                    900, None, Walk(f"pawn-{seat}", rungs, look=self.figure(before, seat, "cheer"))
                )
            case Led():
                yield from self.setback(before, event)
            case Overshot(seat, needed):
                stays = _("Too much: {name} needs {needed} and stays.", name=self.name(seat), needed=needed)
                sad = self.passing_mood(seat, "sad")
                yield self.beat(0, stays, sad, self.acting(before, seat, "droop"))
            case _:
                yield from super().beats(event, before, after)
