"""Someone who plays, and how a form says who is meant."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from stolek.language import LANGUAGES, Language, language
from stolek.people.codes import new_id
from stolek.people.names import is_same_name, taken_twice
from stolek.scene.players import FACES


class Person(Struct, frozen=True):
    """Results hang on the id, so the rest may change. One without a name is called after their face."""

    id: str
    name: str
    face: str
    child: bool = False

    def __post_init__(self) -> None:
        if self.face not in FACES:
            raise ValueError("a person has an unknown face")

    def called(self, say: Language) -> str:
        return self.name or say(FACES[self.face][1])


class Description(Struct, frozen=True):
    """What a form says about someone."""

    name: str
    face: str
    child: bool = False
    #: The person whom the form showed here.
    shown: str | None = None
    #: A different name is that person's new one, and does not mean somebody else.
    renamed: bool = False


def is_called(who: Person | Description, name: str) -> bool:
    """By their own name, or without one by their face's, in any language."""
    names = [who.name] if who.name else [language(code)(FACES[who.face][1]) for code in LANGUAGES]
    return any(is_same_name(name, each) for each in names)


#: How a description is recognised, the surest way first.
_SIGNS: tuple[Callable[[Description, Person], bool], ...] = (
    lambda said, person: said.shown == person.id and is_same_name(said.name, person.name),
    lambda said, person: bool(said.name) and is_same_name(said.name, person.name),
    lambda said, person: said.shown == person.id and said.renamed,
    lambda said, person: not (said.name or person.name) and said.face == person.face,
    lambda said, person: is_called(person, said.name),
)


def identify(descriptions: Sequence[Description], known: Sequence[Person], chance: Random) -> list[Person]:
    """A different person for each description, as it describes them. Whoever is not known is new."""
    found: dict[int, Person] = {}
    for is_meant in _SIGNS:
        for place, said in enumerate(descriptions):
            others = (person for person in known if person not in found.values() and is_meant(said, person))
            if place not in found and (person := next(others, None)):
                found[place] = person
    people = []
    for place, said in enumerate(descriptions):
        before = found.get(place)
        if before and is_same_name(before.name, said.name):
            name = said.name if said.shown == before.id else before.name
        elif (name := said.name) and sum(is_called(other, name) for other in descriptions) > 1:
            raise taken_twice(name)
        people.append(Person(before.id if before else new_id(chance), name, said.face, said.child))
    return people


def namesake(name: str, known: Sequence[Person]) -> Person | None:
    """One who has that name comes before one who only has that face."""
    return max(
        (person for person in known if is_called(person, name)),
        key=lambda each: bool(each.name),
        default=None,
    )
