"""Laying the tables of a tournament's round."""

from random import Random

from msgspec.structs import replace

from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.games import replayed
from stolek.people.evening import Evening, Member
from stolek.people.tournaments.tournament import Board, Terms, Tournament
from stolek.scene.players import FACES
from stolek.table.model.seat import Seat, has_hints
from stolek.table.model.setup import Settings, Setup
from stolek.table.model.stored import NewTable


def first_moment(terms: Terms) -> Moment:
    return replayed(Record(terms.game, 2, terms.options, [], terms.revision, terms.position))


def last_rounds_tables(tournament: Tournament, chance: Random) -> list[NewTable]:
    terms, now, laid = tournament.terms, first_moment(tournament.terms), []
    settings = Settings(
        clock=terms.clock, undo=terms.undo, last_rounds=terms.last_rounds, stand_ins=terms.stand_ins
    )
    hints = terms.hints and has_hints(terms.game)
    for board in (place.board for place in tournament.current if place.board.table):
        first, second = map(tournament.person, board.players)
        faces = first.face, next(face for face in (second.face, *FACES) if face != first.face)
        seats = [Seat(faces[seat], seat, person, hints=hints) for seat, person in enumerate((first, second))]
        evening = evening_at(tournament, board)
        laid.append(NewTable(replace(Setup.new(now, evening, seats, settings, chance), id=evening.id), now))
    return laid


def evening_at(tournament: Tournament, board: Board) -> Evening:
    """It lets in the organisers, and the players wherever they sit. It has its table's id."""
    whole, seated = tournament.evening, list(zip(board.players, board.devices, strict=True))
    members = {
        player: Member(tournament.person(player), (device,) if device else ()) for player, device in seated
    }
    devices = filter(None, (*board.devices, *map(tournament.device_of, board.players)))
    guests = {device: whole.guests[device] for device in devices}
    return Evening(board.table or "", whole.family, guests=guests, members=members)
