"""How the organiser takes a tournament from round to round. Doing anything twice does no harm."""

from collections.abc import Sequence
from hashlib import sha256
from random import Random

from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.text import _
from stolek.games import rules_of
from stolek.people.codes import new_id
from stolek.people.tournaments.entries import OVER
from stolek.people.tournaments.pairing import all_play_all_round, swiss_round
from stolek.people.tournaments.rounds import Pairing, Score
from stolek.people.tournaments.screens import Devices, sitting_together
from stolek.people.tournaments.tournament import Board, Place, Terms, Tournament


def next_pairings(tournament: Tournament) -> list[Pairing]:
    _check_between_rounds(tournament)
    playing, rounds = tournament.playing, tournament.pairings
    if len(playing) < 2:
        raise InvalidSetup(_("A round needs at least two players."))
    if tournament.terms.system == "swiss":
        later = tournament.planned_rounds - len(rounds) - 1
        pairings = swiss_round(_by_lot(tournament, playing), rounds, later)
    else:
        field = _by_lot(tournament, [*tournament.paired.union(playing)])
        pairings = [_forfeited(tournament, each) for each in all_play_all_round(field, rounds)]
    if not pairings:
        raise InvalidSetup(_("In another round, somebody would meet a rival again. Announce the winners."))
    return pairings


def with_round(
    tournament: Tournament, paired_for: Tournament, pairings: Sequence[Pairing], chance: Random
) -> Tournament:
    """Pairing takes a while, so it is done beforehand."""
    if len(tournament.rounds) > len(paired_for.rounds):
        return tournament
    _check_between_rounds(tournament)
    if (tournament.playing, tournament.pairings) != (paired_for.playing, paired_for.pairings):
        raise InvalidSetup(_("A player or a result has just changed. Start the round again."))
    games = [each for each in pairings if each.score is None]
    own: list[Devices] = [
        (tournament.device_of(first), tournament.device_of(second or first))
        for first, second, _score in games
    ]
    can_share = tournament.terms.one_room and not rules_of(tournament.terms.game).about.own_screens
    seated = zip(games, sitting_together(own) if can_share else own, strict=True)
    # Ids that begin alike are stored side by side, so a round is written to few of the database's pages.
    start = new_id(chance, 3)
    boards = [
        Board(each.first, each.second, start + new_id(chance, 9), devices=devices) for each, devices in seated
    ]
    others = [Board(each.first, each.second, ruling=each.score) for each in pairings if each.score]
    others.sort(key=lambda board: board.second is None)
    return replace(tournament, rounds=(*tournament.rounds, (*boards, *others)), paused=False)


def without_round(tournament: Tournament, number: str) -> Tournament:
    """Its games go with it. Only a round that is being played can be cancelled."""
    if number != str(len(tournament.rounds)) or not tournament.undecided:
        return tournament
    return replace(tournament, rounds=tournament.rounds[:-1], paused=False)


def with_terms(tournament: Tournament, title: str, terms: Terms) -> Tournament:
    """They hold from the next round."""
    if tournament.rounds and terms.system != tournament.terms.system:
        raise InvalidSetup(_("Who plays whom cannot be changed after the first round has begun."))
    return replace(tournament, title=title, terms=terms)


def ruled(tournament: Tournament, round_number: int, number: int, score: Score | None) -> Tournament:
    """Without a score, the game at that board's table decides again."""
    if (place := tournament.game_at(round_number, number)) is None:
        raise InvalidSetup(_("There is no such game."))
    if score is None and not can_unrule(tournament, place):
        raise InvalidSetup(_("That game can no longer be played, so it needs a result."))
    ruling = None if score == place.board.result else score
    return tournament.with_board(place._replace(board=replace(place.board, ruling=ruling)))


def can_unrule(tournament: Tournament, place: Place) -> bool:
    is_open = place.round == len(tournament.rounds) and not tournament.finished
    return place.board.result is not None or (is_open and place.board.table is not None)


def finished(tournament: Tournament) -> Tournament:
    if not tournament.finished:
        _check_between_rounds(tournament)
    if not tournament.rounds:
        raise InvalidSetup(_("No round has been played yet."))
    return replace(tournament, finished=True)


def _check_between_rounds(tournament: Tournament) -> None:
    if tournament.finished:
        raise InvalidSetup(OVER)
    if waiting := [place.number for place in tournament.undecided]:
        raise InvalidSetup(_("Every game needs a result first. Table {n} has none.", n=waiting[0]))


def _by_lot(tournament: Tournament, players: Sequence[str]) -> list[str]:
    """In the same order in every round."""
    return sorted(players, key=lambda player: sha256(f"{tournament.id} {player}".encode()).digest())


def _forfeited(tournament: Tournament, pairing: Pairing) -> Pairing:
    """Whoever has withdrawn loses their remaining games, so that all the others still have as many."""
    first, second = (player not in tournament.withdrawn for player in pairing[:2])
    if pairing.score or (first and second):
        return pairing
    return pairing._replace(score=Score(float(first), float(second), played=False))
