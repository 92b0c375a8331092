"""How a table is laid: its game, its seats, and who may use them."""

import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from typing import NewType

from msgspec import Struct
from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame, with_item
from stolek.core.moment import Moment
from stolek.core.options import Plain
from stolek.core.record import Record
from stolek.core.text import _
from stolek.language import Language
from stolek.scene.palette import PLAYER_COLOURS
from stolek.scene.players import FACES, Player, player

#: The hash of a browser's secret token. The token itself is stored nowhere but in that browser.
Device = NewType("Device", str)

MAX_NAME_LENGTH = 20
#: No vowels, so that a code spells no word, and no letters that sound or look alike.
CODE_LETTERS = "BCDFGHJKLMNPRSTVXZ"
CODE_LENGTH = 7
#: The kind of option that is not asked for, but lists the seats of small children.
SEATS_KIND = "seats"

OWN_SCREENS = _("In this game each person needs a screen of their own.")


class Seat(Struct, frozen=True, dict=True):
    """With neither a bot nor a holder it waits for someone to join. With both, the bot stands in."""

    face: str
    colour: int
    name: str = ""
    bot: str | None = None
    holder: Device | None = None
    #: A second device that plays the same seat.
    partner: Device | None = None
    child: bool = False
    hints: bool = False

    def __post_init__(self) -> None:
        if self.face not in FACES or self.colour not in range(len(PLAYER_COLOURS)):
            raise ValueError("a seat has an unknown face or colour")

    @cached_property
    def devices(self) -> frozenset[Device]:
        return frozenset(device for device in (self.holder, self.partner) if device)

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
    undo: bool = True
    quick: bool = False
    paused: bool = False
    #: Nobody new can join by the table's code.
    locked: bool = False
    #: The count of steps at which the last round was called.
    last_round: int | None = None


class Setup(Struct, frozen=True, dict=True):
    id: str
    #: What people type or scan to join. It passes on to the next table.
    code: str | None
    #: The id of the first of the tables that these people have gone through together.
    evening: str
    host: Device
    game: str
    revision: int
    options: dict[str, Plain]
    position: str | None
    seats: tuple[Seat, ...]
    settings: Settings
    #: The table that the people went on to.
    rematch: str | None = None
    #: How often steps were taken back. It tells a phase from an earlier one at the same count.
    rewinds: int = 0

    @classmethod
    def new(cls, now: Moment, host: Device, seats: Sequence[Seat], settings: Settings) -> "Setup":
        game = now.game
        table_id = secrets.token_urlsafe(12)
        return cls(
            id=table_id,
            evening=table_id,
            code=new_code(),
            host=host,
            game=game.about.id,
            revision=game.revision,
            options=game.spelled_options(),
            position=now.origin,
            seats=tuple(seats),
            settings=settings,
        )

    @cached_property
    def is_full(self) -> bool:
        return not any(seat.is_free for seat in self.seats)

    def held_by(self, device: Device) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if device in seat.devices]

    def people(self, now: Moment) -> list[int]:
        """The seats that a person is playing now."""
        seats = enumerate(self.seats)
        return [
            number
            for number, seat in seats
            if seat.holder and not seat.bot and number not in now.courtesies.resigned
        ]

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return replace(self, seats=with_item(self.seats, number, seat))

    def players(self, say: Language) -> list[Player]:
        return [player(say, seat.name, seat.face, seat.colour) for seat in self.seats]

    def record(self, steps: Sequence[str]) -> Record:
        return Record(self.game, len(self.seats), self.options, steps, self.revision, self.position)


def winners(ranks: Sequence[int]) -> list[int]:
    """Nobody wins a draw, or a game played alone."""
    return [seat for seat, rank in enumerate(ranks) if rank == 1 < max(ranks)]


def with_head_starts(
    rules: type[AnyGame], options: Mapping[str, object], seats: Sequence[Seat]
) -> dict[str, object]:
    children = ",".join(str(number) for number, seat in enumerate(seats) if seat.child)
    asking = [name for name, option in rules.declared_options().items() if option.kind == SEATS_KIND]
    return {**options, **dict.fromkeys(asking, children)}


def new_token() -> str:
    return secrets.token_urlsafe(32)


def device_of(token: str) -> Device:
    return Device(sha256(token.encode()).hexdigest())


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(length))


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()[: 2 * CODE_LENGTH]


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
