"""Choosing a tournament's game and terms."""

from collections.abc import Mapping

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame
from stolek.core.text import _
from stolek.games import FAMILIES, family_of, game_ids, language_of, rules_of
from stolek.people.evening import Evening
from stolek.people.family import Memory
from stolek.people.names import visible
from stolek.people.tournaments.tournament import MAX_TITLE_LENGTH, MOST_SWISS_ROUNDS, Terms, Tournament
from stolek.table.model.seat import has_hints
from stolek.table.model.undo import has_undo
from stolek.web.http.identity import language_code, registered_visitor, visitor
from stolek.web.http.limits import check_laying
from stolek.web.http.rendering import page, read_form, speaker
from stolek.web.pages import pace_form, rules_form
from stolek.web.pages.problems import Problem
from stolek.web.pages.shelf import asked_game, listed_tournaments
from stolek.web.pages.tournaments.showing import SYSTEMS
from stolek.web.pages.tournaments.watch import Watch
from stolek.web.site import site

PROPOSED = {"system": "swiss", "rounds": "5", "one-room": "on"}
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
    rules, language = rules_of(asked_game(request)), language_code(request)
    rules.checked_players(PLAYERS)
    usual = rules_form.proposed(rules, language, False, Memory())
    form, problem = usual | PROPOSED, None
    if request.method == "POST":
        form = await read_form(request)
        try:
            title, terms = _title(form), _terms(form, rules)
            check_laying(request)
            new = Tournament(
                Evening.new(await registered_visitor(request), site(request).chance), title, terms
            )
            await watch.store.create(new)
            return RedirectResponse(f"/tournaments/{new.id}", 303)
        except InvalidSetup as refusal:
            problem = Problem.of(refusal)
    paces = pace_form.paces(rules, language, form, usual)
    return page(
        request,
        "tournaments/new.html",
        speaker(request, rules.about.id),
        400 if problem else 200,
        about=rules.about,
        form=form,
        problem=problem,
        paces=paces and paces._replace(players=PLAYERS),
        systems=SYSTEMS,
        most_rounds=MOST_SWISS_ROUNDS,
        longest_title=MAX_TITLE_LENGTH,
        has_hints=has_hints(rules.about.id),
        **rules_form.for_template(rules, language, form, PLAYERS),
    )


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
        one_room="one-room" in form and not rules.about.own_screens,
        hints="allow-hints" in form and has_hints(rules.about.id),
        undo="allow-undo" in form and has_undo(now.game),
        last_rounds="allow-last-round" in form,
        stand_ins="allow-bots" in form,
    )
