"""Most of a scene is as it was a step ago. A part that is marked here is made only when its inputs change.

A table has a keeper for each way in which its screens are painted: a painter that outlasts the steps, and so
is told no moves. Marked parts are made by the keeper, from their arguments and the rest of its stage.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache, wraps
from types import GeneratorType
from typing import TYPE_CHECKING, Any, TypeVar, cast

from stolek.scene.model import Gesture
from stolek.scene.svg import REMEMBERED

Method = TypeVar("Method", bound=Callable[..., object])


@lru_cache(2 * REMEMBERED)
def tapping(seat: int, move: str, *path: str) -> Gesture:
    """The same object each time, so a screen is not sent it again when others come and go around it."""
    return Gesture(seat, [move], list(path))


class Parts:
    """What a keeper has made. A part that is not asked for between two sweeps is forgotten."""

    def __init__(self) -> None:
        self.fresh: dict[Hashable, object] = {}
        self.stale: dict[Hashable, object] = {}

    def sweep(self) -> None:
        self.fresh, self.stale = {}, self.fresh


class NoMoves(Mapping[int, Sequence[str]]):
    """A keeper's, so that a part cannot depend on them unnoticed."""

    def __iter__(self) -> Iterator[int]:
        raise TypeError("A part that is reused must be given the moves as an argument.")

    def __len__(self) -> int:
        return sum(1 for _seat in self)

    def __getitem__(self, seat: int) -> Sequence[str]:
        return dict(self)[seat]


def reused(method: Method) -> Method:
    """For a painter's method whose arguments are hashable. What it yields is given as a list."""

    @wraps(method)
    def reuse(painter: Any, *arguments: Hashable, **named: Hashable) -> object:
        stage, key = painter.stage, (method, arguments, *named.items()) if named else (method, arguments)
        parts = stage.parts or Parts()
        if (part := parts.fresh.get(key)) is None:
            if (part := parts.stale.get(key)) is None:
                part = method(stage.keeper or painter, *arguments, **named)
            parts.fresh[key] = part = list(part) if type(part) is GeneratorType else part
        return part.copy() if type(part) is list else part

    return cast(Method, reuse)


if TYPE_CHECKING:
    from functools import cached_property as lasting
else:

    class lasting:  # noqa: N801
        """A painter's property that no step changes."""

        def __init__(self, method: Callable[[Any], object]) -> None:
            self._method, self._name, self.__doc__ = method, method.__name__, method.__doc__

        def __get__(self, painter: Any, _owner: type) -> object:
            if painter is None:
                return self
            keeper = painter.stage.keeper
            value = painter.__dict__[self._name] = (
                getattr(keeper, self._name) if keeper else self._method(painter)
            )
            return value


__all__ = ["NoMoves", "Parts", "lasting", "reused", "tapping"]
