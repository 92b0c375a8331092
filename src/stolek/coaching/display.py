"""What the coach shows on one screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from stolek.coaching.arrows import arrow_for, gesture_for
from stolek.core.moment import Moment
from stolek.core.text import Text
from stolek.games import painter_of
from stolek.language import Language
from stolek.scene.model import Beat, Node
from stolek.scene.painter import AnyPainter, Stage
from stolek.scene.pictures import with_definitions
from stolek.scene.players import Player
from stolek.scene.svg import Point, emoji_file
from stolek.table.frames.narration import beats_of, captions_of
from stolek.table.frames.standing import seat_line
from stolek.table.model.seat import Seat
from stolek.table.outbox import Outbox
from stolek.table.protocol import Button, Card, Frame, Hinted


class Sight(NamedTuple):
    """A moment as it is to be shown."""

    now: Moment
    #: The seat that may move on this screen.
    acting: int | None = None
    #: A moment after a move that is drawn as an arrow, and its colour.
    arrow: tuple[Moment, str] | None = None
    #: More to lay on the board, given where its nodes are.
    extras: Callable[[Mapping[str, Point]], Sequence[Node]] | None = None


class Display:
    def __init__(
        self, outbox: Outbox, say: Language, seats: Sequence[Seat], wide: bool, pace: float, epoch: int
    ) -> None:
        """`epoch` tells this link's phases from an earlier one's."""
        self.outbox, self.say, self.seats, self.wide = outbox, say, seats, wide
        self.players: list[Player] = [seat.player(say) for seat in seats]
        #: The seat from whose side the game is seen.
        self.viewer: int | None = None
        #: In a review: the game's count of steps, and the one that the graph points at.
        self.steps: tuple[int, int] | None = None
        self.sight: Sight | None = None
        self._pace, self._epoch, self._shown = pace, epoch, 0
        self._board_for: object = None

    @property
    def phase(self) -> str:
        return f"{self._epoch}.{self._shown}"

    def painter(self, now: Moment, acting: int | None = None) -> AnyPainter:
        moves = {} if acting is None else {acting: now.moves(acting)}
        stage = Stage(self.wide, self.say, self.players, self.viewer, moves, now.ranks)
        return painter_of(now.game.about.id)(now.game, stage)

    def show(self, sight: Sight, before: Sequence[Beat] = ()) -> None:
        """It stands still, after these beats."""
        self.sight, self._shown = sight, self._shown + 1
        now, painter = sight.now, self.painter(sight.now, sight.acting)
        view = now.view(self.viewer)
        scene = painter.scene(view)
        more = list(sight.extras({node.key: node.at for node in scene.nodes})) if sight.extras else []
        if sight.arrow and (earlier := sight.arrow[0].previous):
            drawn = arrow_for(self.painter(earlier, sight.arrow[0].actor), *sight.arrow)
            more += drawn.nodes
            if drawn.picks is not None and earlier is now and sight.acting is None:
                scene = replace(scene, picked=drawn.picks)
        board_for, captions = (self.wide, self.viewer, type(now.game)), captions_of(painter, view, now)
        frame = Frame(
            step=self.steps[0] if self.steps else now.count,
            review=self.steps[1] if self.steps else None,
            phase=self.phase,
            seats=[
                replace(
                    seat_line(seat, number, painter, now, captions[number]), active=number == sight.acting
                )
                for number, seat in enumerate(self.seats)
            ],
            scene=replace(scene, nodes=[*scene.nodes, *more]),
            headline="",
            board=None if board_for == self._board_for else with_definitions(painter.board(), self.players),
            beats=[replace(beat, ms=round(beat.ms * self._pace)) for beat in before],
        )
        self._board_for = board_for
        self.outbox.put(frame)

    def play(self, sight: Sight, then: Sequence[Beat] = ()) -> None:
        """The step that led there is played first."""
        self.show(sight, [*beats_of(self.painter(sight.now), sight.now), *then])

    def turn(self, wide: bool) -> None:
        self.wide = wide
        if self.sight:
            self.show(self.sight)

    def suggest(self, moves: Sequence[str]) -> None:
        """The taps that make them glow."""
        if self.sight and self.sight.acting is not None:
            now = self.sight.now
            gestures = self.painter(now, self.sight.acting).scene(now.view(self.viewer)).gestures
            self.outbox.put(Hinted(self.phase, "", gesture_for(gestures, moves)))

    def tell(self, card: Card) -> None:
        self.outbox.put(card)

    def button(
        self, label: Text, picture: str, action: str = "", path: str = "", primary: bool = False
    ) -> Button:
        return Button(self.say(label), action, path, emoji_file(picture), primary=primary)
