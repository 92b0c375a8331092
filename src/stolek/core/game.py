"""The protocol that every game's rules follow."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from stolek.core.errors import IllegalMove, InvalidSetup
from stolek.core.events import Event
from stolek.core.options import PRESET, Choice, Option, Plain, Preset
from stolek.core.outside import Chance, Timer
from stolek.core.text import Text, _, quoted

State = TypeVar("State")
View = TypeVar("View")
Result: TypeAlias = tuple[State, Sequence[Event]]

#: Ends a listed move that stands for free text, such as `say …`.
BLANK = "…"


class About(NamedTuple):
    """What the lid of the box says."""

    id: str
    title: Text
    tagline: Text
    min_players: int
    max_players: int
    min_age: int
    minutes: tuple[int, int]
    #: Raised when rules or decks change. Old records keep theirs, so the rules branch on `Game.revision`.
    revision: int = 1
    dice: bool = False
    draw_offers: bool = False
    #: A game of pure skill: its moves are listed to step through, and two may play it with a clock.
    skill: bool = False
    #: Each person needs a screen of their own.
    own_screens: bool = False


class Game(ABC, Generic[State, View]):
    """The rules of a game for one number of players and one set of options.

    States and views are immutable values. Nothing here reads a clock, a random source or a file.
    """

    about: ClassVar[About]
    presets: ClassVar[Mapping[str, Preset]] = {}

    def __init__(
        self,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        revision: int | None = None,
    ) -> None:
        self.players = self._count(players)
        self.revision = self.about.revision if revision is None else revision
        if not 1 <= self.revision <= self.about.revision:
            raise InvalidSetup(
                _("Revision {n} of these rules is not known. A newer Stolek may open it.", n=self.revision)
            )
        vars(self).update(self._choose(options or {}))
        self.prepare()

    def prepare(self) -> None:
        """Work out what follows from the options. Raise InvalidSetup if they do not fit together."""

    # The course of the game

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def to_move(self, state: State) -> tuple[int, ...]:
        """The seats that may move: none while chance is due, or after the end."""

    @abstractmethod
    def play(self, state: State, seat: int, move: str) -> Result[State]:
        """Make a move that `read` has accepted."""

    @abstractmethod
    def scores(self, state: State) -> tuple[float, ...]:
        """Public to everyone."""

    @abstractmethod
    def ranks(self, state: State) -> tuple[int, ...] | None:
        """None until the game is over."""

    def final_scores(self, state: State, ranks: tuple[int, ...]) -> tuple[float, ...]:
        """The scores of a game that ended with these ranks, perhaps by resignation or agreement."""
        return self.scores(state)

    def can_win(self, state: State, seat: int) -> bool:
        """Whether a seat could still win. If not, the other's fallen flag is only a draw."""
        return True

    def standing(self, state: State) -> tuple[int, ...]:
        """The ranks of a game that is stopped here, at bedtime. Saved games depend on it."""
        return ranks_by(self.scores(state))

    def round(self, state: State) -> Hashable:
        """Changes when everyone has had an equal go, so that the game can be stopped fairly.

        None means that it is enough for the turn to come round to an earlier seat.
        """
        return None

    # What a seat sees and may do

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """Built from what this seat may see. None is a spectator."""

    @abstractmethod
    def moves(self, view: View, seat: int) -> Sequence[str]:
        """The legal moves of a seat that is to move."""

    def read(self, view: View, seat: int, move: str) -> str:
        """The listed spelling of a move, or IllegalMove."""
        spelled = self.spell(move)
        if spelled not in self.moves(view, seat):
            raise IllegalMove(self.why_not(view, seat, spelled) or _("That move is not possible now."))
        return spelled

    def spell(self, move: str) -> str:
        return move.lower()

    def why_not(self, view: View, seat: int, move: str) -> Text | None:
        """The rule that this move breaks, in words for a child."""
        return None

    def fill_blank(self, view: View, move: str, rng: Random) -> str:
        """Some playable move for a listed one that ends in BLANK."""
        raise NotImplementedError

    def imagine(self, view: View, seat: int | None, rng: Random) -> State:
        """A whole state that fits the view, with the secrets guessed."""
        raise NotImplementedError

    # Chance and time

    def chance(self, state: State) -> Chance | None:
        return None

    def happen(self, state: State, outcome: str) -> Result[State]:
        """Take an outcome that the due chance has checked."""
        raise NotImplementedError

    def timer(self, state: State) -> Timer | None:
        return None

    def time_out(self, state: State) -> Result[State]:
        raise NotImplementedError

    # How a live table runs it

    def phase(self, state: State) -> Hashable:
        """Equal for states in which several seats answer one question; None when any step ends it."""
        return None

    def is_race(self, state: State) -> bool:
        """Whether this phase's moves are ordered by reaction time."""
        return False

    def needs_privacy(self, state: State) -> bool:
        """Whether a seat must see its secrets to move, so that a shared screen needs a curtain."""
        return False

    def is_forced(self, moves: Sequence[str]) -> bool:
        """Whether these legal moves are a single one that the table may play for a person."""
        return False

    def rest_after(self, move: str) -> float:
        """The seconds that a seat must let pass before another move that needs a rest."""
        return 0

    # Positions

    def start_from(self, position: str) -> State:
        raise InvalidSetup(_("This game cannot start from a position."))

    def position(self, state: State) -> str | None:
        return None

    def perft(self, state: State, depth: int) -> int:
        """The number of move sequences of this length, ignoring repetition and move-count draws."""
        raise InvalidSetup(_("Move sequences are counted only in games without chance or secrets."))

    # Setting up

    @classmethod
    def declared_options(cls) -> Mapping[str, Option[Any]]:
        return _declared_options(cls)

    @classmethod
    def proposals(cls, language: str, one_room: bool) -> Mapping[str, Plain]:
        """What the lobby proposes instead of defaults. In `one_room`, only people play, at one screen."""
        return {}

    def spelled_options(self) -> dict[str, Plain]:
        return {name: option.spell(getattr(self, name)) for name, option in self.declared_options().items()}

    def changed_options(self) -> list[Text]:
        return [
            _("{option}: {value}", option=option.label, value=option.tell(value))
            for name, option in self.declared_options().items()
            if (value := getattr(self, name)) != option.default
        ]

    def _count(self, players: int | None) -> int:
        least, most = self.about.min_players, self.about.max_players
        if players is None:
            return min(max(least, 2), most)
        if type(players) is not int or not least <= players <= most:
            allowed = least if least == most else f"{least}–{most}"
            raise InvalidSetup(
                _("This game is for {allowed} players, not {given}.", allowed=allowed, given=quoted(players))
            )
        return players

    def _choose(self, options: Mapping[str, object]) -> dict[str, object]:
        declared = self.declared_options()
        given = dict(options)
        if self.presets and PRESET in given:
            given = {**self.presets[self.preset_option().parse(given.pop(PRESET))].options, **given}
        for name in given:
            if name not in declared:
                known = ", ".join([*([PRESET] if self.presets else []), *declared]) or "–"
                raise InvalidSetup(
                    _("There is no option “{name}”. This game has: {known}.", name=quoted(name), known=known)
                )
        return {
            name: option.parse(given[name]) if name in given else option.default
            for name, option in declared.items()
        }

    @classmethod
    def preset_option(cls) -> Choice:
        """The choice among the presets of a game that has some."""
        option = Choice(_("Rules"), {name: preset.label for name, preset in cls.presets.items()})
        option.name = PRESET
        return option


class OpenGame(Game[State, State]):
    """A game without secrets: everyone sees the whole state."""

    def view(self, state: State, seat: int | None) -> State:
        return state

    def imagine(self, view: State, seat: int | None, rng: Random) -> State:
        return view


AnyGame: TypeAlias = Game[Any, Any]
Rules = TypeVar("Rules", bound=AnyGame)


def has_races(game: AnyGame) -> bool:
    """Whether any of this game's moves can be ordered by reaction time."""
    return type(game).is_race is not Game.is_race


def ranks_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """Ranks from 1, the highest merit first. Equal merits share a rank."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


Item = TypeVar("Item")


def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


@cache
def _declared_options(game: type) -> dict[str, Option[Any]]:
    # A subclass may replace an inherited option by another, or by a fixed value.
    members = {name: member for base in reversed(game.__mro__) for name, member in vars(base).items()}
    return {name: member for name, member in members.items() if isinstance(member, Option)}
