"""The lobby's fields about who sits where."""

from collections.abc import Mapping

from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.game import About
from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games import brain_of
from stolek.scene.players import FACES
from stolek.tables.offers import has_hints
from stolek.tables.setup import OWN_SCREENS, Device, Seat, Setup, tidy_name

PEOPLE = {"here": _("At this screen"), "phone": _("On their own phone")}
BOTS = {
    "easy": _("Computer: gentle"),
    "medium": _("Computer: sensible"),
    "strong": _("Computer: tough"),
    "random": _("Computer: at random"),
}
NOBODY = "nobody"
HINTS = {"everyone": _("For everyone"), "children": _("For small children"), NOBODY: _("For nobody")}
#: Someone of the last table who stays on the device that they are on; their face follows it.
STAYS = "stays-"
FIELDS = ("sitter", "face", "name", "child")


def sitters(about: About, party: Setup | None, me: Device) -> dict[str, Text]:
    staying = {
        STAYS + seat.face: _("{name}: same device", name=seat.name or FACES[seat.face][1])
        for seat in (party.seats if party else ())
        if seat.holder and seat.devices != {me}
    }
    return {**staying, **PEOPLE, **_bots(about), NOBODY: _("Nobody (choose to add)")}


def of_party(party: Setup, me: Device) -> dict[str, str]:
    form: dict[str, str] = {}
    for row, seat in enumerate(party.seats):
        sitter = "here" if seat.devices == {me} else STAYS + seat.face if seat.holder else seat.bot or "phone"
        form |= {f"sitter-{row}": sitter, f"face-{row}": seat.face, f"name-{row}": seat.name}
        form |= {f"child-{row}": "on"} if seat.child else {}
    return form


def proposed(about: About, people: Mapping[str, str], earlier: Moment | None) -> dict[str, str]:
    """The people of last time, as far as this game has room for them; at first, one against the computer."""
    form = dict(people) or {"sitter-0": "here", "sitter-1": "medium"}
    if earlier:
        mine = earlier.to_move[0] if earlier.to_move else 0
        form = {
            f"sitter-{seat}": "here" if seat == mine else "medium" for seat in range(earlier.game.players)
        }
    rows = range(about.max_players)
    unused = [face for face in FACES if face not in (form.get(f"face-{row}") for row in rows)]
    known = (*PEOPLE, *_bots(about), NOBODY)
    for row in rows:
        form.setdefault(f"face-{row}", unused.pop(0))
        sitter = form.setdefault(f"sitter-{row}", NOBODY)
        if sitter == NOBODY and row < about.min_players:
            form[f"sitter-{row}"] = "medium"
        elif not (sitter.startswith(STAYS) or sitter in known):
            # Another game's engine.
            form[f"sitter-{row}"] = "strong"
    for row in [row for row in rows if form[f"sitter-{row}"] == "here"][1:] if about.own_screens else ():
        form[f"sitter-{row}"] = "phone"
    return form


def is_one_room(form: Mapping[str, str]) -> bool:
    return all(sitter in ("here", NOBODY) for name, sitter in form.items() if name.startswith("sitter-"))


def read(form: Mapping[str, str], about: About, me: Device, party: Setup | None) -> list[Seat]:
    seats: list[Seat] = []
    offered, bots = sitters(about, party, me), _bots(about)
    for row in range(about.max_players):
        sitter, face = form.get(f"sitter-{row}", NOBODY), form.get(f"face-{row}", list(FACES)[row])
        if sitter not in offered or face not in FACES:
            raise InvalidSetup(_("Choose who sits in each seat, and a face for them."))
        if sitter == NOBODY:
            continue
        if face in (seat.face for seat in seats):
            raise InvalidSetup(_("Each player needs a different face."))
        seat = Seat(face, len(seats), tidy_name(form.get(f"name-{row}", "")))
        if sitter in bots:
            seat = replace(seat, bot=sitter)
        else:
            seat = replace(seat, holder=me if sitter == "here" else None, child=f"child-{row}" in form)
            hints = {"children": seat.child, NOBODY: False}.get(form.get("hints", ""), True)
            seat = replace(seat, hints=hints and has_hints(about.id))
        for before in party.seats if party else ():
            if sitter == STAYS + before.face:
                seat = replace(seat, holder=before.holder, partner=before.partner)
        seats.append(seat)
    devices = [device for seat in seats for device in seat.devices]
    if about.own_screens and len(devices) > len(set(devices)):
        raise InvalidSetup(OWN_SCREENS)
    return seats


def to_remember(form: Mapping[str, str], about: About) -> dict[str, str]:
    names = [f"{field}-{row}" for row in range(about.max_players) for field in FIELDS]
    kept = {name: form[name][:64] for name in names if name in form}
    return {
        name: "phone" if name.startswith("sitter") and value.startswith(STAYS) else value
        for name, value in kept.items()
    }


def _bots(about: About) -> dict[str, Text]:
    return {**BOTS, **brain_of(about.id).engines()}
