"""One of the family's people: renaming, merging and deleting them."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.bots.opponents import OPPONENTS
from stolek.core.errors import InvalidSetup
from stolek.people.names import tidy_name
from stolek.people.person import Person
from stolek.scene.players import FACES
from stolek.storage.people import NOBODY
from stolek.storage.store import Store
from stolek.table.errors import NotFound
from stolek.web.http.identity import language_code, visitor
from stolek.web.http.rendering import page, read_form, speaker
from stolek.web.pages.learning import subjects
from stolek.web.pages.problems import Problem
from stolek.web.site import site


async def edit(request: Request) -> Response:
    store, me = site(request).store, await visitor(request)
    others = {person.id: person for person in (await store.people_of_family(me.family) if me else ())}
    person = others.pop(request.path_params["person"], None)
    if not (me and person):
        raise NotFound(NOBODY)
    form, problem = await read_form(request), None
    if request.method == "POST":
        try:
            await _change(store, me.family, person, others, form)
            return RedirectResponse("/family", 303)
        except InvalidSetup as refusal:
            field = "into" if "into" in form else "name"
            problem = Problem.of(refusal, field) if others or field == "name" else Problem.of(refusal)
    if "name" not in form:
        form |= {"name": person.name, "face": person.face} | ({"child": "on"} if person.child else {})
    wins = {won.person.id: won.games.total() for won in await store.wins(me.family)}
    values = {"wins": wins, "person": person, "others": others.values(), "form": form, "problem": problem}
    done = await store.done_by(person.id)
    values |= {"subjects": subjects(language_code(request), done), "beaten": await store.beaten(person.id)}
    values |= {"opponents": OPPONENTS, "mended": sum(each.kind == "mistake" for each in done)}
    return page(request, "person.html", speaker(request), 400 if problem else 200, **values)


async def _change(
    store: Store, family: str, person: Person, others: dict[str, Person], form: dict[str, str]
) -> None:
    if "delete" in form:
        await store.forget_person(family, person.id)
    elif "into" in form:
        if form["into"] not in others:
            raise InvalidSetup(NOBODY)
        await store.merge_people(family, person.id, form["into"])
    else:
        face = form["face"] if form.get("face") in FACES else person.face
        await store.change_person(
            family, Person(person.id, tidy_name(form.get("name", "")), face, "child" in form)
        )
