"""Events say what a step did. Narration, animation and a bot's memory all come from them."""

from typing import ClassVar, dataclass_transform

_set = object.__setattr__


@dataclass_transform(frozen_default=True)
class _Value:
    """As a frozen dataclass. Importing and building those would take longer than starting a game."""

    __match_args__: ClassVar[tuple[str, ...]] = ()
    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        own = tuple(cls.__annotations__)
        cls._fields += own
        setattr(cls, "__match_args__", cls.__match_args__ + (() if kw_only else own))  # noqa: B010

    def __init__(self, *values: object, **named: object) -> None:
        # Without touching `__dict__`, which would double the memory of a long game's events.
        for name, value in zip(self.__match_args__, values):  # noqa: B905
            _set(self, name, value)
        if named or len(values) != len(self.__match_args__):
            given = self.__dict__
            given.update(named)
            known = {name for name in self._fields if hasattr(self, name)}
            if len(known) < len(self._fields) or len(known & given.keys()) < len(values) + len(named):
                raise TypeError(f"{type(self).__name__} takes these fields: {', '.join(self._fields)}.")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed.")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed.")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._fields)
        return f"{type(self).__name__}({fields})"

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self._fields)


class Event(_Value, kw_only=True):
    """A subclass lists its fields as a dataclass does, and is as immutable."""

    #: The seats that may see this; None for everyone, spectators included.
    seen_by: tuple[int, ...] | None = None

    def is_seen_by(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


class Rolled(Event):
    seat: int
    faces: tuple[int, ...]


class Wasted(Event):
    """A throw moved nothing, or a turn was missed. A table does not linger over it."""


class Courtesy(Event):
    """A seat resigned, ran out of time, or offered, accepted or declined a draw."""

    seat: int
    move: str
