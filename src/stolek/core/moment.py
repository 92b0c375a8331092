"""A game after some steps. The one place where a step is checked and applied."""

from collections.abc import Sequence
from random import Random
from sys import intern
from typing import Any, Final

from stolek.core.courtesies import COURTESIES, Courtesies
from stolek.core.errors import IllegalMove
from stolek.core.events import Courtesy, Event
from stolek.core.game import BLANK, AnyGame
from stolek.core.outside import TIMEOUT, Chance, Throw, Timer
from stolek.core.text import _, quoted

MAX_STEP_LENGTH = 2000


class Moment:
    """Immutable, and linked to the moment before it, so taking a step back is `previous`."""

    __slots__ = (
        *("_moves", "action", "actor", "count", "courtesies", "events", "game"),
        *("origin", "phase", "previous", "ranks", "state", "to_move"),
    )

    def __init__(
        self,
        game: AnyGame,
        state: object,
        courtesies: Courtesies,
        origin: str | None = None,
        previous: "Moment | None" = None,
        actor: int | None = None,
        action: str = "",
        events: Sequence[Event] = (),
    ) -> None:
        self.game: Final = game
        self.state: Final[Any] = state
        self.courtesies: Final = courtesies
        #: The position that the game started from, if not the usual one.
        self.origin: Final = origin
        self.previous: Final = previous
        #: The seat whose move led here. None after chance or a timeout, and at the first moment.
        self.actor: Final = actor
        #: That move, or the outcome. Empty at the first moment.
        self.action: Final = intern(action)
        self.events: Final = tuple(events)
        self.count: Final[int] = previous.count + 1 if previous else 0
        self.ranks: Final = courtesies.ranks(game.players, game.ranks(state))
        self.to_move: Final = () if self.ranks else game.to_move(state)
        #: The count of steps at which the question now being answered was put.
        self.phase: Final[int] = previous.phase if previous and self._same_question(previous) else self.count
        self._moves: dict[int, Sequence[str]] | None = None

    @classmethod
    def first(cls, game: AnyGame, position: str | None = None) -> "Moment":
        state = game.start() if position is None else game.start_from(position)
        return cls(game, state, Courtesies(), None if position is None else game.position(state))

    def __deepcopy__(self, memo: object) -> "Moment":
        return self

    @property
    def step(self) -> str:
        """What led here, as a record spells it."""
        return f"{'*' if self.actor is None else self.actor} {self.action}" if self.action else ""

    @property
    def over(self) -> bool:
        return self.ranks is not None

    @property
    def scores(self) -> tuple[float, ...]:
        return self.game.final_scores(self.state, self.ranks) if self.ranks else self.game.scores(self.state)

    @property
    def chance(self) -> Chance | None:
        return None if self.ranks or self.to_move else self.game.chance(self.state)

    @property
    def timer(self) -> Timer | None:
        return None if self.ranks else self.game.timer(self.state)

    @property
    def is_race(self) -> bool:
        """Whether the moves now possible are ordered by reaction time."""
        return bool(self.to_move) and self.game.is_race(self.state)

    @property
    def needs_privacy(self) -> bool:
        """Whether a seat must see its secrets to move."""
        return self.game.needs_privacy(self.state)

    @property
    def position(self) -> str | None:
        return self.game.position(self.state)

    @property
    def rest(self) -> float:
        """The seconds that the seat which has just moved must let pass before another move with a rest."""
        return 0 if self.actor is None else self.game.rest_after(self.action)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def moves(self, seat: int) -> Sequence[str]:
        if (known := self._moves) and seat in known:
            return known[seat]
        if seat not in self.to_move:
            return ()
        known = self._moves = known or {}
        moves = known[seat] = self.game.moves(self.view(seat), seat)
        return moves

    def forget_moves(self) -> None:
        """They take more memory than all else, and are listed again if somebody asks."""
        self._moves = None

    def forget_state(self) -> None:
        """If somebody asks for it or its events, this step is taken again."""
        if self.previous and type(self) is Moment:
            self.__class__ = _Forgetful
            for name in _Forgetful.FORGOTTEN:
                delattr(self, name)

    def forced_move(self, seat: int) -> str | None:
        """The single move that a table may play for the person at this seat."""
        moves = self.moves(seat)
        return moves[0] if moves and self.game.is_forced(moves) else None

    def throwing_move(self, seat: int) -> str | None:
        """The seat's only legal move, if it leads to a throw of that seat's dice."""
        moves = self.moves(seat)
        if len(moves) != 1 or moves[0].endswith(BLANK):
            return None
        chance = self.after_move(seat, moves[0]).chance
        return moves[0] if isinstance(chance, Throw) and chance.seat == seat else None

    def events_seen_by(self, seat: int | None) -> list[Event]:
        return [event for event in self.events if event.is_seen_by(seat)]

    def history(self) -> list["Moment"]:
        """Every moment from the first to this one."""
        moments = [self]
        while previous := moments[-1].previous:
            moments.append(previous)
        return moments[::-1]

    def at(self, count: int) -> "Moment":
        """The moment after that many steps, or the nearest that there is."""
        now = self
        while now.previous and now.count > count:
            now = now.previous
        return now

    def after(self, step: str) -> "Moment":
        """Take a step as a record spells it: `SEAT MOVE` or `* OUTCOME`."""
        actor, action = (*step.split(maxsplit=1), "", "")[:2]
        if actor == "*" and action:
            return self.after_outcome(action)
        if not (action and actor.isdecimal() and len(actor) < 4):
            raise IllegalMove(_("A step is a seat and a move (0 roll), or a star and an outcome (* 6 3)."))
        return self.after_move(int(actor), action)

    def after_move(self, seat: int, move: str) -> "Moment":
        game = self.game
        if self.ranks:
            raise IllegalMove(_("The game is over."))
        if type(seat) is not int or not 0 <= seat < game.players:
            raise IllegalMove(_("There is no seat {seat} at this table.", seat=quoted(seat)))
        if move not in self.moves(seat) or move.endswith(BLANK):
            move = tidy_action(move)
            if move.lower() in COURTESIES:
                return self._after_courtesy(seat, move.lower())
            if seat not in self.to_move:
                raise IllegalMove(_("It is not your turn."))
            move = game.read(self.view(seat), seat, move)
        state, events = game.play(self.state, seat, move)
        courtesies = self.courtesies.after_move_by(seat)
        return Moment(game, state, courtesies, self.origin, self, seat, move, events)

    def after_outcome(self, outcome: str) -> "Moment":
        outcome = tidy_action(outcome)
        if self.ranks:
            raise IllegalMove(_("The game is over."))
        if outcome == TIMEOUT and self.timer:
            state, events = self.game.time_out(self.state)
        elif chance := self.chance:
            chance.check(outcome)
            state, events = self.game.happen(self.state, outcome)
        elif outcome == TIMEOUT:
            raise IllegalMove(_("No time is running now."))
        else:
            raise IllegalMove(_("Nothing is to be thrown or dealt now."))
        return Moment(self.game, state, self.courtesies, self.origin, self, None, outcome, events)

    def advanced(self, rng: Random) -> "Moment":
        """Supply chance and timeouts until a seat can move or the game is over."""
        now = self
        while not (now.to_move or now.ranks):
            chance = now.chance
            now = now.after_outcome(chance.draw(rng) if chance else TIMEOUT)
        return now

    def _after_courtesy(self, seat: int, move: str) -> "Moment":
        courtesies = self.courtesies.after(self.game, self.state, seat, move)
        events = [Courtesy(seat, move)]
        return Moment(self.game, self.state, courtesies, self.origin, self, seat, move, events)

    def _same_question(self, previous: "Moment") -> bool:
        if self.courtesies is not previous.courtesies and self.state is previous.state:
            return True
        question = self.game.phase(self.state)
        return question is not None and question == self.game.phase(previous.state)


class _Forgetful(Moment):
    """A class of its own, since `__getattr__` would slow down every moment."""

    __slots__ = ()
    FORGOTTEN = ("state", "events")

    def __getattr__(self, name: str) -> object:
        if name not in self.FORGOTTEN or self.previous is None:
            raise AttributeError(name)
        again = self.previous.after(self.step)
        for each in self.FORGOTTEN:
            setattr(self, each, getattr(again, each))
        return getattr(again, name)


def tidy_action(action: str) -> str:
    if not isinstance(action, str):
        raise IllegalMove(_("A move is text, such as “roll”."))
    if len(action) > MAX_STEP_LENGTH:
        raise IllegalMove(_("A step may be at most {n} characters long.", n=MAX_STEP_LENGTH))
    return " ".join(action.split())
