"""Events say what a step did. Narration, animation and a bot's memory all come from them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Event:
    #: The seats that may see this; None for everyone, spectators included.
    seen_by: tuple[int, ...] | None = field(default=None, kw_only=True)

    def is_seen_by(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


@dataclass(frozen=True)
class Rolled(Event):
    seat: int
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Courtesy(Event):
    """A seat resigned, ran out of time, or offered, accepted or declined a draw."""

    seat: int
    move: str
