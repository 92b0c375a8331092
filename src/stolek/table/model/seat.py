"""A place at one table."""

from msgspec import Struct

from stolek.bots.brain import Brain
from stolek.bots.opponents import OPPONENTS, Opponent
from stolek.core.text import _
from stolek.games import brain_of
from stolek.language import Language
from stolek.people.names import shown_name
from stolek.people.person import Person
from stolek.scene.palette import PLAYER_COLOURS
from stolek.scene.players import CAST, Player, player

#: The bot that plays for a person who has resigned, is away or has not come.
STAND_IN = "medium"

OWN_SCREENS = _("In this game each person needs a screen of their own.")


class Seat(Struct, frozen=True):
    """With neither a person nor a bot it is free for anyone. With both, the bot stands in."""

    #: Worn at this table, whatever face the person chooses later.
    face: str
    colour: int
    person: Person | None = None
    bot: str | None = None
    #: Of a bot, or of a player in a file. A person's own name comes before it.
    name: str = ""
    hints: bool = False
    #: A hint has been shown.
    hinted: bool = False

    def __post_init__(self) -> None:
        if self.face not in CAST or self.colour not in range(len(PLAYER_COLOURS)):
            raise ValueError("a seat has an unknown face or colour")

    @property
    def child(self) -> bool:
        return self.person is not None and self.person.child

    @property
    def opponent(self) -> Opponent | None:
        return OPPONENTS.get(self.bot or "")

    @property
    def given_name(self) -> str:
        """Empty if it goes by its face."""
        return (self.person and self.person.name) or self.name

    def whole_name(self, say: Language) -> str:
        return self.given_name or self.player(say).name

    def player(self, say: Language) -> Player:
        return player(say, shown_name(self.given_name), self.face, self.colour)


def has_hints(game_id: str) -> bool:
    return brain_of(game_id) is not Brain
