"""The record: all that is needed to play a game again."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from stolek.core.errors import IllegalMove, IllegalStep, InvalidRecord, InvalidSetup
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.text import Text, _, quoted

FORMAT = 1
MAX_STEPS = 200_000
IMAGINED = "imagined"


class Record(NamedTuple):
    game: str
    players: int | None
    options: Mapping[str, object]
    steps: Sequence[str]
    revision: int | None = None
    position: str | None = None

    @classmethod
    def of(cls, moment: Moment) -> "Record":
        game = moment.game
        steps = [past.step for past in moment.history()[1:]]
        return cls(game.about.id, game.players, game.spelled_options(), steps, game.revision, moment.origin)

    @classmethod
    def from_json(cls, data: object) -> "Record":
        """Check the shape of decoded JSON. Fields that it does not know are ignored."""
        if not isinstance(data, Mapping):
            raise InvalidRecord(_("A record is a JSON object with the fields game, players and steps."))
        if data.get(IMAGINED) is True:
            raise InvalidRecord(_("An imagined match has no beginning, so it cannot be replayed."))
        number, text = _("a whole number"), _("text")
        version = _field(data, "format", int, number)
        if version not in (None, FORMAT):
            raise InvalidRecord(_("Record format {n} is not known. A newer Stolek may open it.", n=version))
        for name in ("game", "steps"):
            if data.get(name) is None:
                raise InvalidRecord(_("The record has no field “{name}”.", name=name))
        steps = _field(data, "steps", (list, tuple), _("a list of steps"))
        if len(steps) > MAX_STEPS:
            raise InvalidRecord(_("A record may hold at most {n} steps.", n=MAX_STEPS))
        return cls(
            game=_field(data, "game", str, text),
            players=_field(data, "players", int, number),
            options=_field(data, "options", Mapping, _("an object of names and values")) or {},
            steps=steps,
            revision=_field(data, "revision", int, number),
            position=_field(data, "position", str, text),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game,
            "revision": self.revision,
            "players": self.players,
            "options": dict(self.options),
            **({} if self.position is None else {"position": self.position}),
            "steps": list(self.steps),
        }

    def replay(self, rules: type[AnyGame]) -> Moment:
        try:
            now = Moment.first(rules(self.players, self.options, self.revision), self.position)
        except InvalidSetup as refusal:
            raise InvalidRecord(_("{game}: {reason}", game=self.game, reason=refusal.reason)) from None
        for number, step in enumerate(self.steps, start=1):
            try:
                now = now.after(step if isinstance(step, str) else "")
            except IllegalMove as refusal:
                where = {"game": self.game, "number": number, "step": quoted(step)}
                raise IllegalStep(
                    _("{game}, step {number} ({step}): {reason}", reason=refusal.reason, **where)
                ) from None
        return now


def _field(data: Mapping[str, Any], name: str, kind: type | tuple[type, ...], wanted: Text) -> Any:
    value = data.get(name)
    if kind is int and isinstance(value, float) and value.is_integer():
        return int(value)
    if value is not None and (isinstance(value, bool) or not isinstance(value, kind)):
        raise InvalidRecord(_("The field “{name}” must be {wanted}.", name=name, wanted=wanted))
    return value
