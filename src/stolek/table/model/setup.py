"""How a table is laid: its game, its seats, its settings and its evening."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from stolek.core.game import AnyGame, with_item
from stolek.core.moment import Moment
from stolek.core.odds import turned
from stolek.core.options import Plain
from stolek.core.record import Record
from stolek.games import rules_of
from stolek.language import Language
from stolek.people.codes import new_id
from stolek.people.device import Device
from stolek.people.evening import Evening, Member
from stolek.people.tournaments.rounds import Score
from stolek.scene.players import Player
from stolek.table.model.seat import Seat
from stolek.table.model.source import Source

#: The kind of option that is not asked for, but lists the seats of small children.
SEATS_KIND = "seats"


class Settings(Struct, frozen=True):
    """How this table plays, apart from the rules. Stored as JSON, so every field has a default."""

    real_dice: bool = False
    #: Each player's seconds, and those added for each move.
    clock: tuple[int, int] | None = None
    #: A game from a file. It can be stepped through, and is played on only at a new table.
    imported: bool = False
    #: Of a game from a file, and of those that are played on from it.
    source: Source | None = None
    undo: bool = True
    #: Whether a last round may be called, and whether a bot may stand in for a person.
    last_rounds: bool = True
    stand_ins: bool = True
    quick: bool = False
    paused: bool = False
    #: The count of steps at which the last round was called.
    last_round: int | None = None
    #: The table was laid with steps already made.
    played_on: bool = False
    #: The seats that a bot or another person has played for a time, instead of their own person.
    relieved: tuple[int, ...] = ()

    def is_own_work(self, seat: int) -> bool:
        """Whether its person has played a seat from the first step, in a game that was not cut short."""
        return not self.played_on and seat not in self.relieved and self.last_round is None


class TournamentGame(Struct, frozen=True):
    """What a tournament says about one of its tables. It alone changes that table's evening."""

    id: str
    round: int
    board: int
    #: The result that the organiser has entered. It stops the game.
    ruling: Score | None = None
    #: The tournament has gone on from this round, so an ending can no longer be taken back.
    is_past: bool = False
    paused: bool = False
    #: The winners have been announced.
    finished: bool = False


class Setup(Struct, frozen=True, dict=True):
    id: str
    evening: Evening
    game: str
    revision: int
    options: dict[str, Plain]
    position: str | None
    seats: tuple[Seat, ...]
    settings: Settings
    #: How often steps were taken back. It tells a phase from an earlier one at the same count.
    rewinds: int = 0
    #: The guests' devices that have taken this table off their families' lists.
    hidden_by: frozenset[str] = frozenset()
    tournament: TournamentGame | None = None

    @classmethod
    def new(
        cls, now: Moment, evening: Evening, seats: Sequence[Seat], settings: Settings, chance: Random
    ) -> "Setup":
        game = now.game
        options = game.spelled_options()
        relieved = tuple(number for number, seat in enumerate(seats) if seat.person and seat.bot)
        settings = replace(settings, played_on=now.count > 0, relieved=relieved)
        return cls(
            new_id(chance), evening, game.about.id, game.revision, options, now.origin, tuple(seats), settings
        )

    @cached_property
    def is_paused(self) -> bool:
        """A tournament pauses all the games of its round at once."""
        return (
            self.tournament.paused and not self.tournament.is_past
            if self.tournament
            else self.settings.paused
        )

    @cached_property
    def ruling(self) -> Score | None:
        return self.tournament.ruling if self.tournament else None

    @cached_property
    def is_halted(self) -> bool:
        return self.is_paused or self.settings.imported or bool(self.ruling)

    @cached_property
    def members(self) -> tuple[Member | None, ...]:
        """By seat. None for a bot, a free seat, and a person who has been removed from the evening."""
        return tuple(self.evening.members.get(seat.person.id) if seat.person else None for seat in self.seats)

    @cached_property
    def devices(self) -> tuple[tuple[str, ...], ...]:
        """By seat: the ids of the devices that act for it."""
        return tuple(member.devices if member else () for member in self.members)

    @cached_property
    def unplayed(self) -> tuple[int, ...]:
        """The seats that neither a bot nor a device plays."""
        return tuple(
            number for number, seat in enumerate(self.seats) if not (seat.bot or self.devices[number])
        )

    @property
    def sitting_out(self) -> list[Member]:
        return [member for member in self.evening.members.values() if member not in self.members]

    @cached_property
    def _seats_of_device(self) -> dict[str, list[int]]:
        seats: dict[str, list[int]] = {}
        for number, devices in enumerate(self.devices):
            for device in devices:
                seats.setdefault(device, []).append(number)
        return seats

    def held_by(self, device: Device) -> Sequence[int]:
        return self._seats_of_device.get(device.id, ())

    @cached_property
    def has_stand_ins(self) -> bool:
        """Whether a bot, or a device that has displaced theirs, plays for somebody."""
        seats = zip(self.seats, self.members, strict=True)
        return any(member and (seat.bot or member.displaced) for seat, member in seats)

    @property
    def own_seats(self) -> list[Seat]:
        """Without the names of a file's players, which stay with that game."""
        source = self.settings.source
        return [
            replace(seat, name="") if source and seat.name == source.short_name(number) else seat
            for number, seat in enumerate(self.seats)
        ]

    @property
    def turned_odds(self) -> str | None:
        """In a game with piece odds, the position that gives them to the other seat."""
        return turned(rules_of(self.game).piece_odds, self.position)

    def is_unaided(self, seat: int) -> bool:
        is_helped = self.position or self.rewinds or self.seats[seat].hinted
        return not is_helped and self.settings.is_own_work(seat)

    def with_relief(self, number: int) -> "Setup":
        relieved = tuple(sorted({*self.settings.relieved, number}))
        return replace(self, settings=replace(self.settings, relieved=relieved))

    def seat_of(self, person: str) -> int | None:
        seats = enumerate(self.seats)
        return next((number for number, seat in seats if seat.person and seat.person.id == person), None)

    @cached_property
    def _of_people(self) -> tuple[int, ...]:
        seats = () if self.ruling else enumerate(self.seats)
        return tuple(number for number, seat in seats if self.devices[number] and not seat.bot)

    def played_by_people(self, now: Moment) -> Sequence[int]:
        """The seats that a person is playing now."""
        resigned = now.courtesies.resigned
        return [seat for seat in self._of_people if seat not in resigned] if resigned else self._of_people

    def waiting_seats(self, now: Moment) -> list[int]:
        """Those for which the game waits until someone joins."""
        if not self.unplayed or now.over or self.settings.imported or self.ruling:
            return []
        return [number for number in self.unplayed if number not in now.courtesies.resigned]

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return replace(self, seats=with_item(self.seats, number, seat))

    @cached_property
    def _players(self) -> dict[Language, tuple[Player, ...]]:
        return {}

    def players(self, say: Language) -> tuple[Player, ...]:
        if say not in self._players:
            self._players[say] = tuple(seat.player(say) for seat in self.seats)
        return self._players[say]

    def record(self, steps: Sequence[str]) -> Record:
        return Record(self.game, len(self.seats), self.options, steps, self.revision, self.position)


def with_head_starts(
    rules: type[AnyGame], options: Mapping[str, object], children: Sequence[bool]
) -> dict[str, object]:
    """`children` says of each seat whether a small child sits there."""
    seats = ",".join(str(number) for number, child in enumerate(children) if child)
    asking = [name for name, option in rules.declared_options().items() if option.kind == SEATS_KIND]
    return {**options, **dict.fromkeys(asking, seats)}
