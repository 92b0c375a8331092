"""Entering a tournament, changing devices and leaving it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.text import _
from stolek.people.codes import new_id
from stolek.people.device import Device
from stolek.people.evening import Evening, Member
from stolek.people.names import as_compared, is_same_name, taken_twice
from stolek.people.person import Person
from stolek.people.tournaments.tournament import MOST_AT_ONE_DEVICE, MOST_PLAYERS, Tournament
from stolek.scene.players import FACES

OVER = _("This tournament is over.")
CLOSED = _("Entries are closed. Ask the organiser to add you.")
NOT_ENTERED = _("That player is no longer in the tournament.")


def listed(
    tournament: Tournament, names: Sequence[str], known: Sequence[Person], chance: Random
) -> Tournament:
    """The organiser adds those who are not in it yet. `known` are the family's people."""
    entered = {as_compared(member.person.name) for member in tournament.evening.members.values()}
    new = [name for name in names if as_compared(name) not in entered]
    if not new:
        raise InvalidSetup(_("Already on the list: {names}.", names=list(names[:5])))
    _check_room(tournament, len(new))
    by_name, evening = _by_name(known), tournament.evening
    for name in new:
        person = by_name.get(as_compared(name)) or Person(new_id(chance), name, spare_face(evening))
        evening = evening.with_person(person)
    return replace(tournament, evening=evening)


def joined(
    tournament: Tournament, device: Device, name: str, face: str, known: Sequence[Person], chance: Random
) -> Tournament:
    """A name that is on the list already means that player."""
    if not name:
        raise InvalidSetup(_("Type your name, so that the others can find you."))
    for member in tournament.evening.members.values():
        if is_same_name(member.person.name, name):
            return claimed(tournament, device, member.person.id)
    if tournament.evening.locked and not tournament.is_organised_by(device):
        raise InvalidSetup(CLOSED)
    _check_room(tournament, 1)
    person = replace(_by_name(known).get(as_compared(name)) or Person(new_id(chance), name, face), face=face)
    return claimed(replace(tournament, evening=tournament.evening.with_person(person)), device, person.id)


def claimed(tournament: Tournament, device: Device, player: str) -> Tournament:
    """A device takes a player who has none."""
    _check_entered(tournament, player)
    if tournament.device_of(player) == device.id:
        return tournament
    if tournament.device_of(player):
        taken = _(
            "The name {name} is taken. Add a letter to yours. If that player is you, "
            "ask the organiser to move you to this device.",
            name=tournament.person(player).name,
        )
        raise InvalidSetup(taken)
    if len(tournament.evening.people_of(device)) >= MOST_AT_ONE_DEVICE:
        raise InvalidSetup(_("At most {n} players can share one device.", n=MOST_AT_ONE_DEVICE))
    return _moved(replace(tournament, evening=tournament.evening.admitting(device)), player, device.id)


def released(tournament: Tournament, player: str) -> Tournament:
    """Their game waits, with its clock stopped, until another device takes them."""
    _check_entered(tournament, player)
    return _moved(tournament, player, None)


def disowned(tournament: Tournament, device: Device, player: str) -> Tournament:
    """A device gives up a name that was tapped or typed by mistake, before that player's first round."""
    may = player in tournament.players_at(device) and player not in tournament.paired
    return released(tournament, player) if may else tournament


def watching(tournament: Tournament, device: Device) -> Tournament:
    return replace(tournament, evening=tournament.evening.admitting(device))


def renamed(tournament: Tournament, player: str, name: str, known: Sequence[Person]) -> Tournament:
    _check_entered(tournament, player)
    if not name:
        raise InvalidSetup(_("A player needs a name."))
    if any(other.id != player and is_same_name(other.name, name) for other in known):
        raise taken_twice(name)
    person = replace(tournament.person(player), name=name)
    return replace(tournament, evening=tournament.evening.with_person(person))


def withdrawn(tournament: Tournament, player: str) -> Tournament:
    """Their results stand. One who has none is taken off the list."""
    if player in tournament.paired:
        return replace(tournament, withdrawn=tournament.withdrawn | {player})
    members = {key: each for key, each in tournament.evening.members.items() if key != player}
    return replace(tournament, evening=replace(tournament.evening, members=members))


def returned(tournament: Tournament, player: str) -> Tournament:
    return replace(tournament, withdrawn=tournament.withdrawn - {player})


def spare_face(evening: Evening) -> str:
    """The one least worn. No child is made a grandparent unasked."""
    worn = Counter(member.person.face for member in evening.members.values())
    return min((face for face in FACES if not face.startswith("grand")), key=worn.__getitem__)


def _moved(tournament: Tournament, player: str, to: str | None) -> Tournament:
    """A rival who has been playing at their screen comes along."""
    if (place := tournament.place_of(player)) and (board := place.board).table:
        seat = board.players.index(player)
        here, there = board.devices[seat], board.devices[1 - seat]
        is_hosting = there == here != tournament.device_of(board.players[1 - seat])
        rivals = to if is_hosting else there
        moved = replace(board, devices=(rivals, to) if seat else (to, rivals))
        tournament = tournament.with_board(place._replace(board=moved))
    member = Member(tournament.person(player), (to,) if to else ())
    return replace(tournament, evening=tournament.evening.with_member(member))


def _by_name(people: Sequence[Person]) -> dict[str, Person]:
    return {as_compared(person.name): person for person in reversed(people)}


def _check_entered(tournament: Tournament, player: str) -> None:
    if player not in tournament.evening.members:
        raise InvalidSetup(NOT_ENTERED)


def _check_room(tournament: Tournament, more: int) -> None:
    if tournament.finished:
        raise InvalidSetup(OVER)
    if (count := len(tournament.evening.members) + more) > MOST_PLAYERS:
        raise InvalidSetup(
            _(
                "A tournament can have at most {most} players, and that would be {n}.",
                most=MOST_PLAYERS,
                n=count,
            )
        )
