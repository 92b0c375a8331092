"""The lobby's fields about who sits where."""

from collections.abc import Mapping, Sequence

from msgspec import to_builtins
from msgspec.structs import replace

from stolek.bots.brain import GRADES
from stolek.bots.opponents import OPPONENTS, Opponent
from stolek.core.errors import Refusal
from stolek.core.game import About
from stolek.core.text import Text, _
from stolek.games import brain_of
from stolek.games.guest_bots import installed_for
from stolek.people.device import Device
from stolek.people.family import Sitter
from stolek.people.names import is_same_name, tidy_name, visible
from stolek.people.person import Description, Person
from stolek.scene.players import FACES
from stolek.table.model.seat import OWN_SCREENS, STAND_IN, has_hints
from stolek.table.model.setup import Setup
from stolek.table.model.table import Table
from stolek.table.play.laying import SeatWish
from stolek.table.play.presence import inherited
from stolek.web.pages.problems import Problem, beside

HERE, PHONE, NOBODY = "here", "phone", "nobody"
BOTS = {
    "easy": _("Computer: gentle"),
    "medium": _("Computer: sensible"),
    "strong": _("Computer: tough"),
    "random": _("Computer: at random"),
}
#: Who takes the seat of one of the eight opponents, in a game without them.
ALIKE = dict(zip(GRADES, ["easy"] * 2 + ["medium"] * 4 + ["strong"] * 2, strict=True))
EVERYONE, CHILDREN = "everyone", "children"
HINTS = {EVERYONE: _("For everyone"), CHILDREN: _("For small children"), NOBODY: _("For nobody")}


def choices(about: About, goes_on: bool = False, one_screen: bool = False) -> dict[str, Text]:
    """When an evening goes on, its people stay on the devices that they have."""
    elsewhere = _("On their own device") if goes_on else _("On their own phone")
    people = {HERE: _("At this screen")} | ({} if one_screen else {PHONE: elsewhere})
    return {**people, **_bots(about), NOBODY: _("Nobody (choose to add)")}


def opponents_in(about: About) -> Mapping[str, Opponent]:
    return OPPONENTS if brain_of(about.id).graded else {}


def at_one_screen(sitters: Sequence[Sitter], about: About) -> list[Sitter]:
    """Everybody sits here, even those who had phones on a server. Where each needs a screen, one can play."""
    rows = [replace(each, where=HERE) if each.where == PHONE else each for each in sitters]
    spare = [row for row in rows if row.where == HERE][1:] if about.own_screens else []
    return [row for row in rows if row not in spare]


def sitters_at(setup: Setup, me: Device) -> tuple[Sitter, ...]:
    return tuple(
        Sitter(HERE if me.id in devices else PHONE, seat.face, seat.person.id)
        if seat.person
        else Sitter(seat.bot or PHONE, seat.face, name=seat.name)
        for seat, devices in zip(setup.own_seats, setup.devices, strict=True)
    )


def sitters_after(table: Table, me: Device) -> list[Sitter]:
    """Those of an evening's last game who are still there, and those who sat it out."""
    setup, brought = table.setup, inherited(table, me)
    sitters = [
        each for each in sitters_at(setup, me) if not each.person or each.person in setup.evening.members
    ]
    sitters += [
        Sitter(HERE if me.id in member.devices else PHONE, member.person.face, member.person.id)
        for member in setup.sitting_out
        if member.devices
    ]
    return [replace(each, where=HERE) if each.person in brought else each for each in sitters]


def sitters_from(setup: Setup, mine: int) -> list[Sitter]:
    """Whoever plays on from a move takes its seat, against the computer: the one that sat there, if any."""
    own = setup.seats[mine]
    sitters = [Sitter(seat.bot, seat.face) if seat.bot else Sitter(STAND_IN, "") for seat in setup.seats]
    sitters[mine] = Sitter(HERE, own.face, own.person.id) if own.person else Sitter(HERE, "")
    return sitters


def proposed(about: About, sitters: Sequence[Sitter], known: Sequence[Person]) -> dict[str, str]:
    """As many as this game has room for, people before bots; at first, one against the computer."""
    people = {person.id: person for person in known}
    rows = list(sitters) or [Sitter(HERE, ""), Sitter(STAND_IN, "")]
    while len(rows) > about.max_players:
        bots = [place for place, row in enumerate(rows) if row.where not in (HERE, PHONE)]
        rows.pop(bots[-1] if bots else -1)
    rows += [
        Sitter(STAND_IN if row < about.min_players else NOBODY, "")
        for row in range(len(rows), about.max_players)
    ]
    form: dict[str, str] = {}
    for number, (row, face) in enumerate(zip(rows, _faces(rows, people), strict=True)):
        # Any other is another game's engine, or a bot that is not installed for this one.
        where = row.where if row.where in choices(about) else ALIKE.get(row.where, "strong")
        where = PHONE if about.own_screens and where == HERE and HERE in _sitters(form) else where
        fields = {"sitter": where, "face": face, "name": row.name}
        if person := people.get(row.person or ""):
            fields |= {"person": person.id, "name": person.name}
            fields |= {
                name: "on"
                for name, ticked in (("child", person.child), ("renamed", not person.name))
                if ticked
            }
        form |= {f"{name}-{number}": value for name, value in fields.items()}
    return form


def for_tapping(
    known: Sequence[Person], sitters: Sequence[Sitter], last_met: Mapping[str, str]
) -> list[dict[str, object]]:
    """Each with where they sat last, and which of the eight opponents they met last."""
    sat = {sitter.person: sitter.where for sitter in sitters}
    return [
        to_builtins(person) | {"sitter": sat.get(person.id, HERE), "opponent": last_met.get(person.id)}
        for person in known
    ]


def is_one_room(form: Mapping[str, str]) -> bool:
    return set(_sitters(form)) <= {HERE, NOBODY}


def read(form: Mapping[str, str], about: About, one_screen: bool = False) -> list[SeatWish]:
    places: list[SeatWish] = []
    offered = choices(about, one_screen=one_screen)
    hints = (form.get("hints") or EVERYONE) if has_hints(about.id) else NOBODY
    if hints not in HINTS:
        raise Problem(_("Choose who gets hints."), "hints")
    for row in range(about.max_players):
        sitter, face = form.get(f"sitter-{row}", NOBODY), form.get(f"face-{row}", list(FACES)[row])
        if sitter not in offered or face not in FACES:
            field = f"face-{row}" if sitter in offered else f"sitter-{row}"
            raise Problem(_("Choose who sits in each seat, and a face for them."), field)
        if sitter == NOBODY:
            continue
        if face in (place.who.face for place in places):
            raise Problem(_("Each player needs a different face."), f"face-{row}")
        with beside(f"name-{row}"):
            name, child = tidy_name(form.get(f"name-{row}", "")), f"child-{row}" in form
        who = Description(name, face, child, form.get(f"person-{row}") or None, f"renamed-{row}" in form)
        if sitter in (HERE, PHONE):
            gets_hints = hints == EVERYONE or (hints == CHILDREN and child)
            places.append(SeatWish(who, "here" if sitter == HERE else "phone", hints=gets_hints))
        else:
            places.append(SeatWish(who, None, bot=sitter))
    return places


def field_to_reach(form: Mapping[str, str], about: About, players: int) -> str:
    """Where a seat is to be filled or emptied, for there to be that many players."""
    taken = taken_rows(form, about)
    empty = [row for row in range(about.max_players) if row not in taken]
    return f"sitter-{empty[0] if len(taken) < players else taken[-1]}"


def fields_behind(refusal: Refusal, form: Mapping[str, str], about: About) -> list[str]:
    """Those that a table means when it refuses its company: people at one screen, or of one name."""
    rows = [row for row in taken_rows(form, about) if form[f"sitter-{row}"] in (HERE, PHONE)]
    if refusal.reason == OWN_SCREENS:
        here = [row for row in rows if form[f"sitter-{row}"] == HERE]
        return [f"sitter-{row}" for row in (here[1:] or rows)]
    if (name := refusal.reason.values.get("name")) is None:
        return []
    fields = [f"name-{row}" for row in rows]
    return [each for each in fields if is_same_name(visible(form.get(each, "")), str(name))]


def taken_rows(form: Mapping[str, str], about: About) -> list[int]:
    return [row for row in range(about.max_players) if form.get(f"sitter-{row}", NOBODY) != NOBODY]


def child_rows(form: Mapping[str, str], about: About) -> list[int]:
    rows = taken_rows(form, about)
    return [row for row in rows if f"child-{row}" in form and form[f"sitter-{row}"] in (HERE, PHONE)]


def shown_faces(form: Mapping[str, str], about: About) -> list[str]:
    """By row. A form that has been refused may name one that does not exist."""
    asked = [form.get(f"face-{row}", "") for row in range(about.max_players)]
    return [face if face in FACES else spare for face, spare in zip(asked, FACES, strict=False)]


def _faces(rows: Sequence[Sitter], people: Mapping[str, Person]) -> list[str]:
    """People keep their own. The rest get what they had, or else one that nobody in the family wears."""
    wishes = [people.get(row.person or "", row).face for row in rows]
    worn = {person.face for person in people.values()}
    faces: dict[int, str] = {}
    for place in sorted(range(len(rows)), key=lambda place: rows[place].person not in people):
        if wishes[place] in FACES and wishes[place] not in faces.values():
            faces[place] = wishes[place]
    spare = iter(sorted((face for face in FACES if face not in faces.values()), key=worn.__contains__))
    return [faces.get(place) or next(spare) for place in range(len(rows))]


def _sitters(form: Mapping[str, str]) -> list[str]:
    return [value for name, value in form.items() if name.startswith("sitter-")]


def _bots(about: About) -> dict[str, Text]:
    graded = {
        level: _("Computer {n}: {name}", n=number, name=opponent.name)
        for number, (level, opponent) in enumerate(opponents_in(about).items(), start=1)
    }
    installed = {name: _("Computer: {name}", name=name) for name in installed_for(about.id)}
    return {**graded, **BOTS, **brain_of(about.id).engines(), **installed}
