"""Choosing a tournament's game and terms, and changing the terms."""

from collections.abc import Awaitable, Callable, Mapping

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame
from stolek.core.text import _
from stolek.games import FAMILIES, family_of, game_ids, language_of, rules_of
from stolek.people.evening import Evening
from stolek.people.family import Memory
from stolek.people.names import visible
from stolek.people.tournaments.organising import with_terms
from stolek.people.tournaments.tournament import MAX_TITLE_LENGTH, MOST_SWISS_ROUNDS, Terms, Tournament
from stolek.table.model.seat import has_hints
from stolek.table.play.boards import first_moment
from stolek.web.http.identity import language_code, registered_visitor, visitor
from stolek.web.http.limits import check_laying
from stolek.web.http.rendering import page, read_form, speaker
from stolek.web.pages import option_fields, pace_form, rules_form
from stolek.web.pages.problems import Problem
from stolek.web.pages.shelf import asked_game, listed_tournaments
from stolek.web.pages.tournaments.showing import SYSTEMS
from stolek.web.pages.tournaments.watch import Watch
from stolek.web.site import site

PROPOSED = {"system": "swiss", "rounds": "5", "one-room": "on"}
#: Each box of the form, and which of the terms it is.
TICKS = {
    "one-room": "one_room",
    "allow-hints": "hints",
    "allow-undo": "undo",
    "allow-last-round": "last_rounds",
    "allow-bots": "stand_ins",
}
PLAYERS = 2


async def choose_game(_watch: Watch, request: Request) -> Response:
    """Games of skill come first, for most tournaments are of those."""
    code, games = language_code(request), [rules_of(game).about for game in game_ids()]
    games.sort(key=lambda about: (not about.skill, FAMILIES.index(family_of(about.id)), -about.min_age))
    return page(
        request,
        "tournaments/choose.html",
        speaker(request),
        games=[
            (about, language_of(about.id, code))
            for about in games
            if about.min_players <= PLAYERS <= about.max_players
        ],
        tournaments=await listed_tournaments(request, await visitor(request)),
    )


async def new_tournament(watch: Watch, request: Request) -> Response:
    rules = rules_of(asked_game(request))
    rules.checked_players(PLAYERS)

    async def keep(title: str, terms: Terms) -> str:
        check_laying(request)
        new = Tournament(Evening.new(await registered_visitor(request), site(request).chance), title, terms)
        await watch.store.create(new)
        return new.id

    return await _form(request, rules, keep)


async def change_terms(watch: Watch, request: Request) -> Response:
    tournament = (await watch.visit(request, organiser=True)).tournament

    async def keep(title: str, terms: Terms) -> str:
        await watch.change(tournament.id, lambda now, _known: with_terms(now, title, terms))
        return tournament.id

    return await _form(request, rules_of(tournament.terms.game), keep, tournament)


async def _form(
    request: Request,
    rules: type[AnyGame],
    keep: Callable[[str, Terms], Awaitable[str]],
    tournament: Tournament | None = None,
) -> Response:
    """`keep` stores what has been chosen, and gives the tournament's id."""
    language, problem = language_code(request), None
    usual = rules_form.proposed(rules, language, False, Memory())
    form = _fields_of(tournament) if tournament else usual | PROPOSED
    if request.method == "POST":
        form = await read_form(request)
        try:
            return RedirectResponse(f"/tournaments/{await keep(_title(form), _terms(form, rules))}", 303)
        except InvalidSetup as refusal:
            problem = Problem.of(refusal)
    paces = pace_form.paces(rules, language, form, usual)
    return page(
        request,
        "tournaments/terms.html",
        speaker(request, rules.about.id),
        400 if problem else 200,
        about=rules.about,
        tournament=tournament,
        form=form,
        problem=problem,
        paces=paces and paces._replace(players=PLAYERS),
        systems=SYSTEMS,
        most_rounds=MOST_SWISS_ROUNDS,
        longest_title=MAX_TITLE_LENGTH,
        has_hints=has_hints(rules.about.id),
        **rules_form.for_template(rules, language, form, PLAYERS),
    )


def _fields_of(tournament: Tournament) -> dict[str, str]:
    terms = tournament.terms
    clock = next((name for name, clock in rules_form.CLOCKS.items() if clock == terms.clock), "")
    fields = {"title": tournament.title, "system": terms.system, "rounds": str(terms.rounds), "clock": clock}
    fields |= {field: "on" for field, term in TICKS.items() if getattr(terms, term)}
    return fields | option_fields.fields_of(first_moment(terms).game) | {"position": terms.position or ""}


def _title(form: Mapping[str, str]) -> str:
    title = visible(form.get("title", ""))
    if len(title) > MAX_TITLE_LENGTH:
        raise Problem(_("A tournament’s name can have at most {n} letters.", n=MAX_TITLE_LENGTH), "title")
    return title


def _terms(form: Mapping[str, str], rules: type[AnyGame]) -> Terms:
    now, rounds = rules_form.first_moment(form, rules, PLAYERS), form.get("rounds", PROPOSED["rounds"])
    system = next((each for each in SYSTEMS if each == form.get("system")), None)
    if now.over:
        raise Problem(_("In that position the game is already over."), "position")
    if system is None:
        raise Problem(_("Choose how the players are paired."), "system")
    if rounds not in map(str, range(1, MOST_SWISS_ROUNDS + 1)):
        raise Problem(_("Choose from 1 to {n} rounds.", n=MOST_SWISS_ROUNDS), "rounds")
    return Terms(
        rules.about.id,
        now.game.revision,
        now.game.spelled_options(),
        now.origin,
        system,
        int(rounds),
        rules_form.settings(form, rules, PLAYERS).clock,
        **{term: field in form for field, term in TICKS.items()},
    )
