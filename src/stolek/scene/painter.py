"""What a game's `scene.py` provides. A painter is only ever given views."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from stolek.core.errors import IllegalMove
from stolek.core.events import Event
from stolek.core.game import AnyGame, Rules, View
from stolek.core.text import Text, _
from stolek.language import Language
from stolek.scene.cast import Pose
from stolek.scene.dice import die
from stolek.scene.finale import CONFETTI, FINALE_MS, fountain
from stolek.scene.model import AnyMotion, Beat, Board, Scene
from stolek.scene.players import Player, stand_ins
from stolek.scene.reuse import Parts, lasting
from stolek.scene.svg import Svg

UPRIGHT, WIDE = (720, 940), (1360, 940)
COVER = (320, 220)

Either = TypeVar("Either")


class Stage(Struct, frozen=True):
    """The screen that a scene is painted for."""

    wide: bool
    say: Language
    players: Sequence[Player]
    #: The seat whose view this is; None for a screen that several people look at.
    viewer: int | None
    #: The legal moves of each seat that can act through this screen now.
    moves: Mapping[int, Sequence[str]]
    #: Of a game that is over, also by a resignation or a last round, which no view shows.
    ranks: Sequence[int] | None = None
    #: At a live table: the parts that are `reused`, and who makes them, if not this stage's own painter.
    parts: Parts | None = None
    keeper: object = None

    @property
    def is_over(self) -> bool:
        return self.ranks is not None


class Painter(ABC, Generic[Rules, View]):
    #: Steps of a two-player game (or of the fewest players) that lead to the rules page's picture.
    example: ClassVar[Sequence[str]] = ()
    #: Those that come before the deal, for the picture of the set-up.
    preliminaries: ClassVar[Sequence[str]] = ()
    #: The width and height of the upright layout and of the wide one. The tighter, the larger on a screen.
    extents: ClassVar[tuple[tuple[int, int], tuple[int, int]]] = (UPRIGHT, WIDE)
    #: Every seat sees what a spectator does, and no beat or caption depends on the moves.
    is_same_for_all: ClassVar[bool] = False
    #: The scene between a roll and its throw differs by more than the `finger`, so it is shown.
    has_prelude: ClassVar[bool] = True

    def __init__(self, game: Rules, stage: Stage) -> None:
        self.game = game
        self.stage = stage
        self.say = stage.say
        self.players = stage.players
        self.width, self.height = self.extents[stage.wide]

    @abstractmethod
    def cover(self) -> Svg:
        """The picture on the lid, filling COVER."""

    @abstractmethod
    def board(self) -> Board:
        """It may depend on the options and the stage, but not on the stage's moves."""

    @abstractmethod
    def scene(self, view: View) -> Scene:
        """The nodes, and a gesture for each of the stage's moves."""

    @abstractmethod
    def beats(self, event: Event, before: View, after: View) -> Iterable[Beat]:
        """Tell and show one event of the step that led from `before` to `after`."""

    @abstractmethod
    def prompt(self, view: View, seat: int) -> Text:
        """What this seat should do now, in a few words."""

    def lesson(self, view: View, seat: int) -> Text | None:
        """A sentence or two for a first game: what this step is for. Each is shown once on a device."""
        return None

    def explain(self, view: View, seat: int, taps: Sequence[str]) -> Text | None:
        """Why these taps lead to no move. The keys come from a client, and may be anything."""
        return None

    def seats_in_turn(self, view: View, seats: Sequence[int]) -> Sequence[int]:
        """Whose plates light up, and whom the headline names, while these seats move or throw."""
        return seats

    def why_over(self, view: View) -> Text | None:
        """What ended the game by its rules, and what decided it. It stands under the winner's name."""
        return None

    def why_ahead(self, view: View) -> Text | None:
        """What ranks a game that is stopped here, if the scores do not."""
        return None

    def finale(self, view: View) -> Iterable[Beat]:
        """Two or three seconds without words, after the last step's beats. Then the last scene is shown.

        The game may also have been resigned, stopped or drawn. Nobody is to be laughed at.
        """
        yield self.beat(FINALE_MS, None, *fountain(CONFETTI, (self.width / 2, self.height * 0.6), 330))

    def round_report(self, event: Event, before: View, after: View) -> Text | None:
        """If this event ends a round: how it went, and why. It is kept in the list of rounds.

        The views are a spectator's. It must not help with anything that players have to remember.
        """
        return None

    def caption(self, view: View, seat: int, score: float) -> Text | str:
        """What stands under a player's name."""
        return self.say(score)

    def describe(self, view: View) -> list[str]:
        """The view as lines of text, for a terminal."""
        return list(
            dict.fromkeys(node.label for node in self.scene(view).nodes if node.label and not node.when)
        )

    def notation(self, view: View, move: str) -> str:
        """A move as the move list of a game of skill shows it, given the view before it; or nothing."""
        return move

    def move_number(self, view: View) -> int | None:
        """The move list's number for the move to come, if the view knows it. Otherwise they count from 1."""
        return None

    def ends_turn(self, view: View, move: str) -> bool:
        """If not, the move list shows this move and the seat's next as one."""
        return True

    def die_face(self, face: int) -> tuple[Svg, str]:
        """The look and the name of a die's face, for tapping in a throw of real dice."""
        return die(face), str(face)

    def layout(self, upright: Either, wide: Either) -> Either:
        return wide if self.stage.wide else upright

    @lasting
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def name(self, seat: int) -> str:
        return self.players[seat].name

    @lasting
    def winners(self) -> list[int]:
        """Nobody while the game goes on, and everybody after a draw."""
        return [seat for seat, rank in enumerate(self.stage.ranks or ()) if rank == 1]

    def pose(self, seat: int, playing: Pose = "stand") -> Pose:
        """When the game is over, the winners cheer and the others applaud."""
        return "cheer" if seat in self.winners else "clap" if self.stage.is_over else playing

    def round_of(self, finished: int, rounds: int) -> str:
        """A game that was stopped has not begun the next."""
        number = max(finished, 1) if self.stage.is_over else min(finished + 1, rounds)
        return self.say(_("Round {number} of {rounds}", number=number, rounds=rounds))

    def beat(self, ms: int, say: Text | None, *motions: AnyMotion) -> Beat:
        return Beat(ms, self.say(say) if say else "", motions)

    def refusal(self, view: View, seat: int, move: str) -> Text | None:
        """The rules' reason against a move, if they have one."""
        try:
            self.game.read(view, seat, move)
        except IllegalMove as refused:
            return refused.reason
        return None


AnyPainter: TypeAlias = Painter[Any, Any]


def with_stand_ins(
    painter: type[AnyPainter],
    game: AnyGame,
    say: Language,
    wide: bool = False,
    viewer: int | None = None,
    moves: Mapping[int, Sequence[str]] | None = None,
    ranks: Sequence[int] | None = None,
) -> AnyPainter:
    """For a picture or a terminal, away from any table."""
    return painter(game, Stage(wide, say, stand_ins(say, game.players), viewer, moves or {}, ranks))
