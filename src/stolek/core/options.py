"""Options are declared once, as attributes of a game. The lobby, the commands and the docs read them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, NamedTuple, Self, TypeAlias, TypeVar, overload

from stolek.core.errors import InvalidOption
from stolek.core.text import Text, _, quoted

Plain: TypeAlias = bool | int | str | None
Value = TypeVar("Value")

PRESET = "rules"
#: The preset with which a long game is over soon. The lobby offers it beside the full game.
QUICK = "quick"


class Option(ABC, Generic[Value]):
    """On a game's class this is the declaration; on a game, the chosen value."""

    kind: ClassVar[str]

    def __init__(self, label: Text, default: Value) -> None:
        self.label = label
        self.default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, game: None, owner: type) -> Self: ...
    @overload
    def __get__(self, game: object, owner: type) -> Value: ...
    def __get__(self, game: object, owner: type) -> Self | Value:
        return self if game is None else self.default

    @abstractmethod
    def parse(self, given: object) -> Value:
        """The value meant by JSON or by typed text; raises InvalidSetup."""

    @abstractmethod
    def spell(self, value: Value) -> Plain:
        """The value as a record holds it."""

    def tell(self, value: Value) -> object:
        """The value as a player reads it."""
        return self.spell(value)

    def limits(self) -> dict[str, object]:
        """What the catalogue says about the allowed values."""
        return {}

    def refuse(self, given: object, allowed: Text | str, in_a_form: Text | None = None) -> InvalidOption:
        """`in_a_form` is needed where `allowed` lists values that a form shows by their labels."""
        reason = _(
            "The option {name} cannot be “{given}”. Allowed: {allowed}.",
            name=self.name,
            given=quoted(given),
            allowed=allowed,
        )
        takes = _("“{label}” takes {allowed}.", label=self.label, allowed=allowed)
        return InvalidOption(reason, self.name, in_a_form or takes)


class Flag(Option[bool]):
    kind = "flag"

    def __init__(self, label: Text, default: bool = False) -> None:
        super().__init__(label, default)

    def parse(self, given: object) -> bool:
        word = str(given).strip().lower()
        if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
            raise self.refuse(given, "true, false", _("Tick “{label}”, or leave it empty.", label=self.label))
        return word in ("true", "yes", "on", "1")

    def spell(self, value: bool) -> Plain:
        return value

    def tell(self, value: bool) -> Text:
        return _("yes") if value else _("no")


class Number(Option[int]):
    kind = "number"

    def __init__(self, label: Text, default: int, least: int, most: int) -> None:
        super().__init__(label, default)
        self.least = least
        self.most = most

    def parse(self, given: object) -> int:
        digits = "".join(str(given).split()).removesuffix(".0")
        if not (digits.isdecimal() and len(digits) < 12 and self.least <= int(digits) <= self.most):
            raise self.refuse(given, _("a whole number from {a} to {b}", a=self.least, b=self.most))
        return int(digits)

    def spell(self, value: int) -> Plain:
        return value

    def limits(self) -> dict[str, object]:
        return {"min": self.least, "max": self.most}


class Limit(Option[int | None]):
    """A number, or no limit at all."""

    kind = "limit"

    def __init__(self, label: Text, least: int, most: int, default: int | None = None) -> None:
        super().__init__(label, default)
        self.number = Number(label, least, least, most)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = self.number.name = name

    def parse(self, given: object) -> int | None:
        if str(given).strip().lower() in ("", "none", "null"):
            return None
        try:
            return self.number.parse(given)
        except InvalidOption as refusal:
            in_a_form = _("{takes} For no limit, leave it empty.", takes=refusal.in_a_form)
            raise InvalidOption(refusal.reason, self.name, in_a_form) from None

    def spell(self, value: int | None) -> Plain:
        return value

    def tell(self, value: int | None) -> object:
        return _("no limit") if value is None else value

    def limits(self) -> dict[str, object]:
        return self.number.limits()


class Choice(Option[str]):
    """One of a few named values; the first is the default."""

    kind = "choice"

    def __init__(self, label: Text, choices: Mapping[str, Text]) -> None:
        super().__init__(label, next(iter(choices)))
        self.choices = choices

    def parse(self, given: object) -> str:
        word = str(given).strip().lower()
        if word not in self.choices:
            in_a_form = _(
                "For “{label}”, choose one of these: {choices}.",
                label=self.label,
                choices=_cited(self.choices),
            )
            raise self.refuse(given, ", ".join(self.choices), in_a_form)
        return word

    def spell(self, value: str) -> Plain:
        return value

    def tell(self, value: str) -> Text:
        return self.choices[value]

    def limits(self) -> dict[str, object]:
        return {"choices": list(self.choices)}


class Several(Option[tuple[str, ...]]):
    """One or more of some named values, written with commas. The default is all of them."""

    kind = "several"

    def __init__(self, label: Text, choices: Mapping[str, Text]) -> None:
        super().__init__(label, tuple(choices))
        self.choices = choices

    def parse(self, given: object) -> tuple[str, ...]:
        listed = given if isinstance(given, list | tuple) else str(given).split(",")
        words = {str(word).strip().lower() for word in listed} - {""}
        if not words or not words <= self.choices.keys():
            in_a_form = _(
                "For “{label}”, tick at least one of these: {choices}.",
                label=self.label,
                choices=_cited(self.choices),
            )
            raise self.refuse(
                given, _("one or more of {choices}", choices=", ".join(self.choices)), in_a_form
            )
        return tuple(choice for choice in self.choices if choice in words)

    def spell(self, value: tuple[str, ...]) -> Plain:
        return ",".join(value)

    def tell(self, value: tuple[str, ...]) -> list[Text]:
        return [self.choices[choice] for choice in value]

    def limits(self) -> dict[str, object]:
        return {"choices": list(self.choices)}


class Preset(NamedTuple):
    """Several options under one name, chosen with `rules=NAME`. A game's first preset is its default."""

    label: Text
    options: Mapping[str, Plain]


def quick(**options: Plain) -> dict[str, Preset]:
    """The preset `quick`, to go among a game's others."""
    return {QUICK: Preset(_("Quick game"), options)}


def _cited(choices: Mapping[str, Text]) -> list[Text]:
    return [_("“{label}”", label=label) for label in choices.values()]
