"""A brain that somebody else has written, and what can go wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from sys import stdlib_module_names
from typing import Any, Literal, TypeAlias

from stolek.bots.brain import AnyBrain, Brain, Seen
from stolek.core.errors import IllegalMove, Refusal
from stolek.core.events import Event
from stolek.core.game import BLANK, AnyGame
from stolek.core.moment import tidy_action
from stolek.core.text import Text, _, printable, quoted

FaultKind: TypeAlias = Literal["crash", "hang", "illegal"]
LONGEST_CAUSE = 300


class Fault(Refusal):
    def __init__(self, bot: str, seat: int, kind: FaultKind, cause: Text) -> None:
        super().__init__(_("The bot “{name}” fails. {cause}", name=bot, cause=cause))
        self.bot, self.seat, self.kind, self.cause = bot, seat, kind, cause

    def __reduce__(self) -> tuple[Any, ...]:
        return Fault, (self.bot, self.seat, self.kind, self.cause)


class Outsider(Brain[AnyGame, Any]):
    """Asks it as `strong` is asked, and raises a Fault unless it gives a legal move.

    It taps as fast as the game's `usual` brain does, so that it cannot win a race by saying so.
    """

    def __init__(self, name: str, kind: type[AnyBrain], usual: AnyBrain) -> None:
        super().__init__(usual.game, usual.level, usual.rng, usual.seconds, usual.waits)
        self.name, self.kind, self.usual = name, kind, usual
        self.remember_as(kind.remembers, kind.memory_span)

    def remember_as(self, remembers: bool, span: int | None) -> None:
        """Unless it asks for the events, it gets as many as the game's own brain needs."""
        self.remembers, self.memory_span = remembers, span if remembers else self.usual.memory_span

    def choose(self, seen: Seen[Any]) -> str:
        move = self.answer(seen)
        if move in seen.moves and not move.endswith(BLANK):
            return move
        try:
            return self.game.read(seen.view, seen.seat, tidy_action(move))
        except IllegalMove as refusal:
            cause = _("It plays “{move}”. {reason}", move=quoted(move), reason=refusal.reason)
            raise Fault(self.name, seen.seat, "illegal", cause) from None

    def answer(self, seen: Seen[Any]) -> str:
        with self._blamed(seen.seat):
            move: object = self._brain.choose(seen._replace(moves=list(seen.moves)))
        if not isinstance(move, str):
            cause = _("It answers {given}, which is no text.", given=quoted(move))
            raise Fault(self.name, seen.seat, "illegal", cause)
        return str(move)

    def accepts_draw(self, seen: Seen[Any]) -> bool:
        with self._blamed(seen.seat):
            return bool(self._brain.accepts_draw(seen))

    def hesitation(self, seen: Seen[Any], move: str) -> float:
        return self.usual.hesitation(seen, move)

    def reconsiders(self, seen: Seen[Any], move: str, event: Event) -> bool:
        return self.usual.reconsiders(seen, move, event)

    @cached_property
    def _brain(self) -> AnyBrain:
        """Made only where it thinks, which is never in a server's own process."""
        return self.kind(self.game, self.level, self.rng, self.seconds, self.waits)

    @contextmanager
    def _blamed(self, seat: int) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise Fault(self.name, seat, "crash", _("It raises {error}", error=told(error))) from error


def told(error: BaseException) -> str:
    """In one line, with the last place that is outside Stolek and Python's own library."""
    from traceback import walk_tb

    places = [
        f" ({frame.f_code.co_filename}:{line})"
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in ("stolek", *stdlib_module_names)
    ]
    what = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    return printable(what[:LONGEST_CAUSE] + "".join(places[-1:]))
