"""What every dice game's picture shares: the dice, the cup, and how they are tapped."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeAlias, TypeVar

from stolek.core.events import Event, Rolled
from stolek.core.text import Text, _, sentences
from stolek.games.dice._shared import props
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import REROLL, ROLL, STOP, Faces, selections
from stolek.games.dice._shared.turns import DiceGame, State
from stolek.games.dice._shared.words import foremost, throws_left
from stolek.language import Language
from stolek.scene.dice import DIE_AREA, THROW_MS, die, throws, tilt, tumbles
from stolek.scene.model import Beat, Board, Gesture, Node, Take
from stolek.scene.painter import Painter
from stolek.scene.palette import IDLE, PAPER
from stolek.scene.reuse import reused
from stolek.scene.svg import NOTHING, Point, Svg, group, join, use
from stolek.scene.world import world

Rules = TypeVar("Rules", bound=DiceGame[Any])

#: The numbers of some dice.
Held: TypeAlias = tuple[int, ...]

CUP = "cup"


class Tray(NamedTuple):
    """Where a game's dice fall, and where its cup stands."""

    places: Sequence[Point]
    scale: float
    cup: Point
    prop_width: float = 200


@cache
def _die_label(say: Language, number: int, face: str) -> str:
    return say(_("Die {number}: {face}", number=number + 1, face=face))


@cache
def die_key(number: int) -> str:
    return f"die-{number}"


@cache
def picks_of(dice: Held) -> dict[Held, list[str]]:
    """Each choice among these dice, with its keys."""
    return {some: [die_key(number) for number in some] for some in [(), *selections(dice)]}


class DicePainter(Painter[Rules, State]):
    """A move is made by tapping the node whose key is the move, unless `key_of` names another."""

    is_same_for_all = True
    #: What the first place is for.
    measure: ClassVar[Text] = _("Most points")

    @property
    @abstractmethod
    def tray(self) -> Tray: ...

    @abstractmethod
    def tell(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        """The beats of any event but a throw."""

    @abstractmethod
    def ending(self, view: State) -> Text:
        """What has ended the game."""

    def table(self, backdrop: str, scenery: Svg, *art: Svg) -> Board:
        """Every dice game keeps the score on the table: on a sheet, as tokens, or as a picture."""
        whole = group(world(backdrop, scenery), props.DEFINITIONS, *art)
        return Board(self.width, self.height, whole, backdrop, shows_scores=True)

    def is_over(self, view: State) -> bool:
        return self.stage.is_over or self.game.ranks(view) is not None

    @reused
    def open_moves(self, view: State) -> Sequence[str]:
        """Of the player whose turn it is, whichever screen they sit at."""
        return () if view.hand.flying or self.is_over(view) else self.game.moves(view, view.turn)

    def can_throw(self, view: State) -> bool:
        return view.hand.flying or any(move.startswith((ROLL, REROLL)) for move in self.open_moves(view))

    def last_round(self, results: Iterable[tuple[int, Svg]], at: Point, height: float) -> Node:
        """Each seat's result, the best first. It takes the place of the dice when the game is over."""
        rows = [(self.players[seat], result) for seat, result in results]
        look = props.listing(self.say(_("The last round")), rows, height) if rows else NOTHING
        return Node("last-round", at, look)

    @reused
    def round_ribbon(self, finished: int, rounds: int, at: Point = (136, 30), width: float = 260) -> Node:
        said = self.round_of(finished, rounds)
        return Node("round", at, props.notice(said, width), said)

    def clearing(self, keys: Iterable[str]) -> list[Take]:
        """Makes room for a finale: the dice and the cup go, and whichever of these are there."""
        return [Take(key) for key in (CUP, *map(die_key, range(len(self.tray.places))), *keys)]

    # The dice

    def face(self, face: int) -> Svg:
        return die(face)

    def face_name(self, face: int) -> object:
        return face

    def dice(self, view: State) -> list[Node]:
        """When there is nothing to do but throw, tapping a die throws too."""
        return self.lying(view.hand._replace(flying=False), list(self.open_moves(view)) == [ROLL])

    @reused
    def lying(self, hand: Hand, are_cup: bool) -> list[Node]:
        return [self.die(hand, number, are_cup) for number in range(len(hand.dice))]

    def die(self, hand: Hand, number: int, is_cup: bool = False) -> Node:
        face = hand.dice[number]
        return Node(
            die_key(number),
            self.tray.places[number],
            # Until they are thrown, the dice must not be taken for a result.
            self.face(face) if hand.throws else group(use("die"), group(self.face(face), opacity=0.25)),
            label=_die_label(self.say, number, self.say(self.face_name(face))) if hand.throws else "",
            area=DIE_AREA,
            mark="quiet" if is_cup else "halo",
            stands_for=CUP if is_cup else None,
            turn=tilt(number, hand.dice) / 2,
            scale=self.tray.scale,
        )

    def kept_die(self, hand: Hand, number: int, at: Point, scale: float) -> Node:
        face = hand.dice[number]
        return Node(die_key(number), at, self.face(face), self.say(_("Kept: {face}", face=face)), scale=scale)

    @reused
    def locks(self, held: Held) -> Svg:
        """In the middle of the upper edge, where no face has a pip."""
        size, dice = self.tray.scale, (self.tray.places[number] for number in held)
        return join(use("held", (x, y - 60 * size)) for x, y in dice)

    # Things to tap

    def prop(self, key: str, at: Point, picture: Svg, under: Text | Svg, label: Text, ready: bool) -> Node:
        look = self.captioned(picture, under, ready)
        return Node(key, at, look, self.say(label), area=(self.tray.prop_width, props.PROP_HEIGHT, 28))

    def captioned(self, picture: Svg, under: Text | Svg, ready: bool) -> Svg:
        caption = self.words(under, ready) if isinstance(under, Text) else under
        return group(group(picture, at=props.PICTURE_AT, scale=1 if ready else 0.78), caption)

    def words(self, words: Text, ready: bool = True) -> Svg:
        return props.caption(self.say(words), self.tray.prop_width, PAPER if ready else IDLE)

    def cup(self, view: State, left: int = 0, under: Svg | None = None) -> Node:
        return self.shaker(left, under, self.can_throw(view))

    @reused
    def shaker(self, left: int, under: Svg | None, ready: bool) -> Node:
        caption = _("Throw") if under is None else under
        label = _("Throw the dice. {left}", left=throws_left(left)) if left else _("Throw the dice")
        return self.prop(CUP, self.tray.cup, props.cup(left), caption, label, ready)

    def key_of(self, move: str) -> str:
        return CUP if move == ROLL else move

    def gestures(self, view: State) -> list[Gesture]:
        return [
            Gesture(view.turn, [move], [self.key_of(move)]) for move in self.stage.moves.get(view.turn, ())
        ]

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        tapped = taps[-1] if taps else STOP
        return self.refusal(view, seat, ROLL if tapped == CUP else tapped)

    # Telling

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        if not isinstance(event, Rolled):
            return self.tell(event, before, after)
        landed = before.hand.landed(event.faces)
        falling = tumbles((self.die(landed, number) for number in landed.loose), self.face)
        return [self.beat(THROW_MS, self.throws(event.seat, event.faces), *falling)]

    def throws(self, seat: int, faces: Faces) -> Text:
        return throws(self.name(seat), faces)

    def prompt(self, view: State, seat: int) -> Text:
        return _("Tap the cup to throw.")

    def needs_counting(self, view: State) -> bool:
        """Not if the ending itself leaves only one to win."""
        return True

    def close_call(self, view: State) -> Text | None:
        """What decided the last round, if the throws on show do not make that plain."""
        return None

    def why_over(self, view: State) -> Text:
        close_call = self.close_call(view)
        return sentences(
            self.ending(view),
            self.why_ahead(view) if self.needs_counting(view) else None,
            close_call and sentences(_("The last round is close."), close_call),
        )

    def why_ahead(self, view: State) -> Text:
        scores = self.game.scores(view)
        if len(scores) == 1:
            return _("In all: {score}.", score=self.caption(view, 0, scores[0]))
        return foremost(self.measure, self.names, scores, self.game.standing(view))
