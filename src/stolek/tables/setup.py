"""How a table is laid: its game, its seats, and who may use them."""

import secrets
import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from typing import NewType

from msgspec import Struct
from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.game import with_item
from stolek.core.moment import Moment
from stolek.core.options import Plain
from stolek.core.record import Record
from stolek.core.text import _
from stolek.language import Language
from stolek.scene.players import Player, player

#: The hash of a browser's secret token. The token itself is stored nowhere but in that browser.
Device = NewType("Device", str)

MAX_NAME_LENGTH = 20
#: No vowels, so that a code spells no word, and no letters that sound or look alike.
CODE_LETTERS = "BCDFGHJKLMNPRSTVXZ"
CODE_LENGTH = 6

OWN_SCREENS = _("In this game each person needs a screen of their own.")


class Seat(Struct, frozen=True):
    """A seat with neither a bot nor a holder waits for someone to join."""

    face: str
    colour: int
    name: str = ""
    bot: str | None = None
    holder: Device | None = None

    @property
    def is_free(self) -> bool:
        return self.bot is None and self.holder is None


class Settings(Struct, frozen=True):
    """How this table plays, apart from the rules. Stored as JSON, so every field has a default."""

    real_dice: bool = False
    #: Each player's seconds, and those added for each move.
    clock: tuple[int, int] | None = None
    #: A game from a file. It can be stepped through, and is played on only at a new table.
    imported: bool = False


class Setup(Struct, frozen=True):
    id: str
    #: What people type or scan to join. It passes on to a rematch.
    code: str | None
    host: Device
    game: str
    revision: int
    options: dict[str, Plain]
    position: str | None
    seats: tuple[Seat, ...]
    settings: Settings
    rematch: str | None = None
    #: How often steps were taken back. It tells a phase from an earlier one at the same count.
    rewinds: int = 0

    @classmethod
    def new(cls, now: Moment, host: Device, seats: Sequence[Seat], settings: Settings) -> "Setup":
        game = now.game
        return cls(
            id=secrets.token_urlsafe(12),
            code=new_code(),
            host=host,
            game=game.about.id,
            revision=game.revision,
            options=game.spelled_options(),
            position=now.origin,
            seats=tuple(seats),
            settings=settings,
        )

    @property
    def is_full(self) -> bool:
        return not any(seat.is_free for seat in self.seats)

    def held_by(self, device: Device) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == device]

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return replace(self, seats=with_item(self.seats, number, seat))

    def players(self, say: Language) -> list[Player]:
        return [player(say, seat.name, seat.face, seat.colour) for seat in self.seats]

    def record(self, steps: Sequence[str]) -> Record:
        return Record(self.game, len(self.seats), self.options, steps, self.revision, self.position)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def device_of(token: str) -> Device:
    return Device(sha256(token.encode()).hexdigest())


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()[: CODE_LENGTH + 1]


def shortened_name(found: str) -> str:
    """A name from a file, which nobody can be asked to type again."""
    name = _visible(found)
    return name if len(name) <= MAX_NAME_LENGTH else name[: MAX_NAME_LENGTH - 1] + "…"


def tidy_name(typed: str) -> str:
    name = _visible(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise InvalidSetup(_("A name can have at most {n} letters.", n=MAX_NAME_LENGTH))
    return name


def _visible(text: str) -> str:
    # The joiner is invisible too, but emoji are built with it.
    words = unicodedata.normalize("NFC", text).split()
    return "".join(letter for letter in " ".join(words) if letter.isprintable() or letter == "\u200d")
