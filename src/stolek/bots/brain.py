"""What a computer player is given, and what it must answer."""

import time
from collections.abc import Collection, Mapping, Sequence
from math import inf
from random import Random
from time import monotonic
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias

from stolek.core.courtesies import Courtesies
from stolek.core.errors import InvalidSetup
from stolek.core.events import Event
from stolek.core.game import BLANK, Rules, View, rewards_memory
from stolek.core.match import ImaginedMatch, Match
from stolek.core.moment import Moment
from stolek.core.text import Text, _, quoted

LEVELS = ("random", "easy", "medium", "strong")
#: The further levels of a `graded` brain, the weakest first.
GRADES = tuple(f"level-{number}" for number in range(1, 9))
THINKING_SECONDS = 1.0
#: How often the easy player overlooks the sensible move.
OVERSIGHTS = 0.3
#: Seconds from a race's cue to the tap.
REACTIONS = {"random": (1.5, 4.0), "easy": (2.4, 4.0), "medium": (1.5, 2.8), "strong": (0.9, 1.7)}
PAUSE = (0.5, 0.9)

#: Pyodide has no such clock, and only one bot thinks there at a time.
processor_time = getattr(time, "thread_time", monotonic)


class Seen(NamedTuple, Generic[View]):
    """All that a bot knows."""

    seat: int
    view: View
    moves: Sequence[str]
    #: The events that the seat has seen, oldest first, for a brain that `remembers`.
    events: Sequence[Event]
    racing: bool
    #: Who has resigned, and who offers a draw.
    courtesies: Courtesies = Courtesies()


class NotYet(Exception):
    """A solver's table is being made elsewhere. Ask again when it is there."""


class Hint(NamedTuple):
    move: str
    reason: Text


class Budget:
    """So many seconds of this thread's work, however long a shared core takes over them, within a clock's."""

    def __init__(self, seconds: float = inf, clock_seconds: float = inf) -> None:
        self._enough = processor_time() + seconds
        self._due = monotonic() + clock_seconds
        self._next_look = -inf

    def is_spent(self) -> bool:
        # Asking for the processor's time is slow, so it waits until enough of the wall's has passed.
        if (now := monotonic()) >= self._next_look:
            self._next_look = min(self._due, now + (self._enough - processor_time()))
        return now >= self._next_look


UNLIMITED = Budget()


class Brain(Generic[Rules, View]):
    """Plays at random. A game with choices overrides `sensible` and `why`.

    A brain may be made anew for each move, in another process, so it keeps nothing between moves but caches.
    """

    #: The games that a bot from outside plays; None for all.
    game_ids: ClassVar[Collection[str] | None] = None
    #: Whether it is given the events. A strong one always is, where they help to `imagine`.
    remembers: bool = False
    #: How many steps back it remembers; None for all of them.
    memory_span: int | None = None
    #: Whether it plays the GRADES too.
    graded: ClassVar[bool] = False

    def __init__(
        self, game: Rules, level: str, rng: Random, seconds: float = THINKING_SECONDS, waits: bool = True
    ) -> None:
        self.game = game
        self.level = level
        self.rng = rng
        self.seconds = seconds
        #: Whether it may stop to compute a solver's table. Not while a person is waiting.
        self.waits = waits
        #: When the move is due, by the wall's clock. It binds even a level that takes no notice of `seconds`.
        self.clock_seconds = inf
        #: For the players, if the move that it has chosen is not this level's own.
        self.excuse: Text | None = None

    @property
    def longest_seconds(self) -> float:
        """If it thinks for much longer than this on a core of its own, it hangs."""
        return self.seconds

    def budget(self) -> Budget:
        """For a search that starts now."""
        return Budget(self.seconds, self.clock_seconds)

    @classmethod
    def levels(cls) -> list[str]:
        return [*LEVELS, *(GRADES if cls.graded else ()), *cls.engines()]

    @classmethod
    def has_level(cls, level: str) -> bool:
        """Looks for engines only if it must."""
        return level in LEVELS or (level in GRADES and cls.graded) or level in cls.engines()

    @classmethod
    def engines(cls) -> Mapping[str, Text]:
        """The labels of further levels, played by other programs that this machine has."""
        return {}

    def sensible(self, seen: Seen[View]) -> str:
        return self.at_random(seen)

    def naive(self, seen: Seen[View]) -> str:
        """What the easy player does when it pays attention."""
        return self.sensible(seen)

    def expert(self, seen: Seen[View]) -> str:
        """What the strong player does."""
        return self.sensible(seen)

    def careless(self, seen: Seen[View]) -> str:
        """What the easy player does when it overlooks something."""
        return self.at_random(seen)

    def at_random(self, seen: Seen[View]) -> str:
        move = self.rng.choice(seen.moves)
        return self.game.fill_blank(seen.view, move, self.rng) if move.endswith(BLANK) else move

    def imagine(self, seen: Seen[View]) -> Match:
        """A match to play on, which fits what the seat has seen. Each has secrets and dice of its own."""
        rng = Random(self.rng.getrandbits(64))
        if seen.events and not self.memory_span:
            state = self.game.recall(seen.view, seen.seat, seen.events, rng)
        else:
            state = self.game.imagine(seen.view, seen.seat, rng)
        return ImaginedMatch(Moment(self.game, state, seen.courtesies, events=seen.events), rng)

    def choose(self, seen: Seen[View]) -> str:
        if self.level == "random":
            return self.at_random(seen)
        if self.level == "easy":
            return self.careless(seen) if self.rng.random() < OVERSIGHTS else self.naive(seen)
        return self.expert(seen) if self.level == "strong" else self.sensible(seen)

    def hint(self, seen: Seen[View]) -> Hint:
        """Asked of a strong brain."""
        move = self.choose(seen)
        return Hint(move, self.why(seen, move))

    def why(self, seen: Seen[View], move: str) -> Text:
        """A short, true reason for the move that it has just chosen, said to the player."""
        return _("This is one of the moves that you can make.")

    def accepts_draw(self, seen: Seen[View]) -> bool:
        """Its answer to the other player's offer, whoever is to move. It takes a moment at most."""
        return False

    def hesitation(self, seen: Seen[View], move: str) -> float:
        """The seconds that a person would take over this move at a live table."""
        return self.rng.uniform(*(REACTIONS[self.level] if seen.racing else PAUSE))

    def reconsiders(self, seen: Seen[View], move: str, event: Event) -> bool:
        """Whether it drops the move that it hesitates over, when another seat's step shows it this event."""
        return False


class BriskBrain(Brain[Rules, View]):
    """Makes an only move without a thought, so a game's own methods are asked only when there is a choice."""

    def choose(self, seen: Seen[View]) -> str:
        return seen.moves[0] if len(seen.moves) == 1 else super().choose(seen)


AnyBrain: TypeAlias = Brain[Any, Any]


def observe(now: Moment, seat: int, brain: AnyBrain) -> Seen[Any]:
    remembers = brain.remembers or (brain.level == "strong" and rewards_memory(now.game))
    since = now.count - brain.memory_span if brain.memory_span else -1
    events = events_since(now, since, seat) if remembers else []
    return Seen(seat, now.view(seat), now.moves(seat), events, now.is_race, now.courtesies)


def events_since(now: Moment | None, count: int, seat: int) -> list[Event]:
    """What a seat has seen after the step with this count, oldest first.

    The first moment of an imagined match holds all that was seen before it.
    """
    events: list[Event] = []
    while now and now.count > count:
        events += reversed(now.events_seen_by(seat))
        now = now.previous
    return events[::-1]


def unknown_level(level: str, levels: Sequence[str], exists: bool = False) -> InvalidSetup:
    name, known = quoted(level), ", ".join(levels)
    if exists or level in GRADES:
        return InvalidSetup(
            _("The bot “{name}” does not play this game. Choose from: {known}.", name=name, known=known)
        )
    return InvalidSetup(_("There is no bot “{name}”. Choose from: {known}.", name=name, known=known))
