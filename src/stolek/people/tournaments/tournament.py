"""A tournament of people. Who has come, and on which device, is an evening without tables of its own."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from stolek.core.game import with_item
from stolek.core.options import Plain
from stolek.people.device import Device
from stolek.people.evening import Evening
from stolek.people.person import Person
from stolek.people.tournaments.rounds import Pairing, Score
from stolek.people.tournaments.screens import Devices
from stolek.people.tournaments.standings import Standing, buchholz, sonneborn_berger, standings

System: TypeAlias = Literal["swiss", "all-play-all"]

MOST_PLAYERS = 200
MOST_SWISS_ROUNDS = 15
MOST_AT_ONE_DEVICE = 4
MAX_TITLE_LENGTH = 60


class Terms(Struct, frozen=True):
    """What the organiser has chosen. Stored as JSON, so a new field needs a default."""

    game: str
    revision: int
    options: dict[str, Plain]
    position: str | None = None
    system: System = "swiss"
    #: Those planned for a Swiss tournament.
    rounds: int = 5
    clock: tuple[int, int] | None = None
    #: Rivals can sit down at one screen.
    one_room: bool = True
    hints: bool = False
    undo: bool = False
    last_rounds: bool = False
    stand_ins: bool = False


class Board(Struct, frozen=True):
    """One pairing of a round, with its table. A bye, or a forfeit that is known beforehand, has none."""

    first: str
    second: str | None
    table: str | None = None
    #: What the organiser has entered, or a bye is worth. It goes before the game's own result.
    ruling: Score | None = None
    result: Score | None = None
    #: These are known only in the last round: who acts for each seat, and how far the game has come.
    devices: Devices = (None, None)
    steps: int = 0
    rewinds: int = 0

    @property
    def players(self) -> tuple[str, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def score(self) -> Score | None:
        return self.ruling or self.result


class Place(NamedTuple):
    """A board, and where it stands. Both numbers count from 1."""

    round: int
    number: int
    board: Board


class Tournament(Struct, frozen=True, dict=True):
    evening: Evening
    #: Empty if it goes by its game's.
    title: str
    terms: Terms
    rounds: tuple[tuple[Board, ...], ...] = ()
    withdrawn: frozenset[str] = frozenset()
    #: Every game of the round stands still.
    paused: bool = False
    #: The winners have been announced.
    finished: bool = False
    #: When its last round began, or else when it was made, in seconds since 1970.
    played_at: float = 0

    @property
    def id(self) -> str:
        return self.evening.id

    def person(self, player: str) -> Person:
        return self.evening.members[player].person

    def device_of(self, player: str) -> str | None:
        return next(iter(self.evening.members[player].devices), None)

    def players_at(self, device: Device) -> list[str]:
        return [person.id for person in self.evening.people_of(device)]

    def is_organised_by(self, device: Device) -> bool:
        return device.family == self.evening.family

    @property
    def playing(self) -> list[str]:
        """All who have entered and not withdrawn, the first to have come first."""
        return [player for player in self.evening.members if player not in self.withdrawn]

    @cached_property
    def has_devices(self) -> bool:
        """Without any, it is played at real boards, or nobody has come yet."""
        return any(member.devices for member in self.evening.members.values())

    @cached_property
    def paired(self) -> frozenset[str]:
        """Those who have been in a round."""
        return frozenset(player for place in self.places() for player in place.board.players)

    @cached_property
    def pairings(self) -> list[list[Pairing]]:
        return [[Pairing(each.first, each.second, each.score) for each in boards] for boards in self.rounds]

    @cached_property
    def standings(self) -> list[Standing]:
        """Of those who have been in a round."""
        players = [player for player in self.evening.members if player in self.paired]
        return standings(
            players, self.pairings, buchholz if self.terms.system == "swiss" else sonneborn_berger
        )

    @cached_property
    def current(self) -> Sequence[Place]:
        """The boards of the last round."""
        return list(self.places(len(self.rounds)))

    @property
    def undecided(self) -> list[Place]:
        return [place for place in self.current if place.board.score is None]

    @cached_property
    def planned_rounds(self) -> int:
        """As far as can be told now: entries and withdrawals change it."""
        if self.terms.system == "swiss":
            players = len(self.playing)
            planned = min(self.terms.rounds, players - 1 + players % 2) if players > 1 else 0
            return max(len(self.rounds), planned)
        players = len(self.paired.union(self.playing))
        games = [sum(1 for side in each.card if side and side.rival) for each in self.standings]
        fewest = min(games) if len(games) == players > 0 else 0
        to_go = players * (players - 1) // 2 - sum(games) // 2
        return len(self.rounds) + (max(players - 1 - fewest, -(-to_go // (players // 2))) if to_go else 0)

    def places(self, only: int | None = None) -> Iterator[Place]:
        """Of all rounds, or of the one with this number."""
        for number, boards in enumerate(self.rounds, 1):
            if only in (None, number):
                yield from (Place(number, place, board) for place, board in enumerate(boards, 1))

    def game_at(self, round_number: int, number: int) -> Place | None:
        """A bye is no game."""
        games = (place for place in self.places(round_number) if place.board.second)
        return next((place for place in games if place.number == number), None)

    def place_of(self, player: str) -> Place | None:
        """In the last round."""
        return next((place for place in self.current if player in place.board.players), None)

    def table_for(self, device: Device, at: str | None = None) -> str | None:
        """Where a device should be, if it is `at` that table now.

        One that has several games takes them in order, so that no two devices wait for each other. It leaves
        for last a game whose other player has no device, and does not leave one that it is playing.
        """
        own = [place.board for place in self.undecided if device.id in place.board.devices]
        own.sort(key=lambda board: (None in board.devices, board.table != at))
        return own[0].table if own else None

    def with_board(self, place: Place) -> "Tournament":
        boards = with_item(self.rounds[place.round - 1], place.number - 1, place.board)
        return replace(self, rounds=with_item(self.rounds, place.round - 1, boards))
