"""Setting a game up: its number of players, its options and the revision of its rules."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar

from stolek.core.about import About
from stolek.core.errors import InvalidSetup
from stolek.core.options import PRESET, Choice, Option, Plain, Preset
from stolek.core.text import Text, _, quoted


class Configuration:
    """A base of every `Game`. A game may set `presets`, and override `prepare` and `proposals`."""

    about: ClassVar[About]
    presets: ClassVar[Mapping[str, Preset]] = {}

    def __init__(
        self,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        revision: int | None = None,
    ) -> None:
        self.players = self.checked_players(players)
        self.revision = self.about.revision if revision is None else revision
        if not 1 <= self.revision <= self.about.revision:
            raise InvalidSetup(
                _("Revision {n} of these rules is not known. A newer Stolek may open it.", n=self.revision)
            )
        vars(self).update(self._choose(options or {}))
        self.prepare()

    def prepare(self) -> None:
        """Work out what follows from the options. Raise InvalidSetup if they do not fit together."""

    @classmethod
    def declared_options(cls) -> Mapping[str, Option[Any]]:
        game: type = cls
        return _declared_options(game)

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

    @classmethod
    def checked_players(cls, players: object) -> int:
        """None is the usual number. Raises InvalidSetup."""
        least, most = cls.about.min_players, cls.about.max_players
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


@cache
def _declared_options(game: type) -> dict[str, Option[Any]]:
    # A subclass may replace an inherited option by another, or by a fixed value.
    members = {name: member for base in reversed(game.__mro__) for name, member in vars(base).items()}
    return {name: member for name, member in members.items() if isinstance(member, Option)}
