"""The seats of small children, who start a race some way ahead."""

from stolek.core.options import Option
from stolek.core.text import _


class Seats(Option[tuple[int, ...]]):
    """Some seats, as `0,2`. The lobby does not ask for them: it knows who is a small child."""

    kind = "seats"

    def parse(self, given: object) -> tuple[int, ...]:
        listed = given if isinstance(given, list | tuple) else str(given).split(",")
        words = {str(word).strip().lower() for word in listed} - {"", "none"}
        if not all(word.isdecimal() and len(word) < 4 for word in words):
            raise self.refuse(given, _("seats counted from 0, such as 0,2"))
        return tuple(sorted({int(word) for word in words}))

    def spell(self, value: tuple[int, ...]) -> str:
        return ",".join(map(str, value))

    def tell(self, value: tuple[int, ...]) -> list[object]:
        return [_("player {number}", number=seat + 1) for seat in value]

    def check(self, value: tuple[int, ...], players: int) -> None:
        if value and value[-1] >= players:
            raise self.refuse(self.spell(value), _("seats from 0 to {last}", last=players - 1))
