"""What all of a tournament's pages say about it."""

from functools import partial
from typing import Any, Literal

from starlette.requests import Request
from starlette.responses import Response

from stolek.core.text import Text, _, ngettext
from stolek.games import rules_of
from stolek.people.tournaments.rounds import Score
from stolek.people.tournaments.tournament import Board, System, Tournament
from stolek.web.http.addresses import invitation_base
from stolek.web.http.rendering import page, speaker
from stolek.web.pages.tournaments.watch import Visit

SYSTEMS: dict[System, Text] = {"swiss": _("Swiss system"), "all-play-all": _("All play all")}
TIE_BREAKS: dict[System, str] = {"swiss": "Buchholz", "all-play-all": "Sonneborn-Berger"}
#: How long a page waits before it asks again. Players of a large tournament wait longer, for they are many.
PAUSE_MS, PAUSE_MS_A_PLAYER = 1500, 20
#: What the organiser can enter, as a file writes it.
SCORES = {
    "1-0": Score(1, 0),
    "1/2-1/2": Score(0.5, 0.5),
    "0-1": Score(0, 1),
    "+:-": Score(1, 0, played=False),
    "-:+": Score(0, 1, played=False),
    "-:-": Score(0, 0, played=False),
}


def tournament_page(
    request: Request, template: str, visit: Visit, status: int = 200, **values: Any
) -> Response:
    tournament = visit.tournament
    about, say = rules_of(tournament.terms.game).about, speaker(request, tournament.terms.game)
    own = tournament.players_at(visit.me)
    common = {
        "tournament": tournament,
        "organises": visit.organises,
        "own": own,
        "pause": max(PAUSE_MS, PAUSE_MS_A_PLAYER * len(tournament.evening.members) if own else 0),
        "about": about,
        "title": tournament.title or say(about.title),
        "path": f"/tournaments/{tournament.id}",
        "address": invitation_base(request),
        "system": SYSTEMS[tournament.terms.system],
        "tie_break": TIE_BREAKS[tournament.terms.system],
        "stage": _stage(tournament),
        "with_fraction": with_fraction,
        "written": _written,
        "absence": partial(absence, visit),
        "problem": None,
    }
    return page(request, f"tournaments/{template}", say, status, **common | values)


def with_fraction(points: float) -> str:
    return f"{int(points) or ''}{'¼½¾'[round(points % 1 * 4) - 1]}" if points % 1 else str(int(points))


def _written(score: Score, seat: int) -> str:
    return with_fraction(score[seat]) if score.played else "+" if score[seat] else "−"


def _stage(tournament: Tournament) -> Text:
    number, planned = len(tournament.rounds), tournament.planned_rounds
    if tournament.finished:
        return _("Final standings")
    if not tournament.rounds:
        return _("The players are gathering")
    if tournament.paused and tournament.undecided:
        return _("Paused")
    # English needs no plural here, but Czech does.
    if tournament.undecided:
        return ngettext("Round {number} of {n}", "Round {number} of {n}", planned, number=number)
    return ngettext("After round {number} of {n}", "After round {number} of {n}", planned, number=number)


def absence(visit: Visit, player: str, board: Board | None = None) -> Literal["no-device", "away"] | None:
    """At a board, it is the device that they play that game on which counts."""
    if not visit.tournament.has_devices:
        return None
    device = board.devices[board.players.index(player)] if board else visit.tournament.device_of(player)
    return "no-device" if device is None else None if device in visit.present else "away"
