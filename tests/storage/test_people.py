"""Changing, merging and deleting a family's people, on both databases."""

import pytest
from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.people.family import Memory, Sitter
from stolek.people.person import Person
from stolek.storage import people
from stolek.table.errors import NotFound
from tests.services import dump
from tests.storage.home import RESIGNED


def test_a_person_keeps_their_wins_and_seats_through_a_change(home):
    setup = home.lay(RESIGNED)
    changed = Person(setup.seats[0].person.id, "Alena", "cat", child=True)
    home.change_person(home.family(), changed)
    assert [won.person for won in home.wins(home.family())] == [changed]
    assert home.company(setup.id).setup.seats[0] == replace(setup.seats[0], person=changed)


def test_a_name_that_is_taken_is_refused_but_ones_own_can_change_its_case(home):
    aja, deda = (seat.person for seat in home.lay().seats)
    with pytest.raises(InvalidSetup, match="already called DĚDA"):
        home.change_person(home.family(), replace(aja, name="DĚDA"))
    home.change_person(home.family(), replace(deda, name="DĚDA"))
    assert home.names() == ["DĚDA", aja.name]


def test_only_their_own_family_changes_people(home, db):
    ours, theirs = home.lay().seats[0].person, home.lay(host="stranger").seats[0].person
    before = dump(db)
    for change in (
        lambda: home.change_person(home.family(), replace(theirs, name="Ours")),
        lambda: home.merge_people(home.family(), theirs.id, ours.id),
        lambda: home.merge_people(home.family(), ours.id, theirs.id),
        lambda: home.forget_person(home.family(), theirs.id),
    ):
        with pytest.raises(NotFound):
            change()
    assert dump(db) == before


def test_merged_people_have_one_history_and_the_devices_of_the_later(home, db):
    old, new = home.person("Děda"), home.person("Josef")
    first = home.lay(RESIGNED, old, "Robík", host="mum")
    second = home.lay(RESIGNED, "Robík", new, after=first)
    home.lay(RESIGNED, new, "Robík")
    home.remember(home.family(), Memory((Sitter("here", "fox", new.id),)))
    home.merge_people(home.family(), new.id, old.id)
    assert home.standings() == [("Děda", 2)]
    (member,) = home.company(second.id).setup.evening.members.values()
    assert (member.person, member.devices) == (old, (home.device("grandpa").id,))
    assert member.former == {home.device("mum").id}
    assert home.memory(home.family()).sitters == (Sitter("here", "fox", old.id),)
    assert new.id not in repr(dump(db))


def test_a_merge_that_breaks_off_leaves_every_game_whole_and_can_be_finished(home, db, monkeypatch):
    old, new = home.person("Děda"), home.person("Josef")
    games = [home.lay(RESIGNED, old, "Robík")]
    for _evening in range(3):
        games += [first := home.lay(RESIGNED, new, "Robík"), home.lay(RESIGNED, new, "Robík", after=first)]
    monkeypatch.setattr(people, "GAMES_AT_ONCE", 1)
    assert home.run(
        home.database.transact(lambda tx: people.merge_some(tx, first.evening.family, new.id, old.id))
    )
    assert home.standings() == [("Josef", 4), ("Děda", 3)]
    for setup in (home.company(each.id).setup for each in games):
        assert list(setup.evening.members) == [setup.seats[0].person.id]
    home.merge_people(home.family(), new.id, old.id)
    assert home.standings() == [("Děda", 7)]
    assert new.id not in repr(dump(db))


def test_a_merge_that_is_refused_hands_over_no_game(home, db, monkeypatch):
    old, new = home.person("Děda"), home.person("Josef")
    for rival in ("Robík", "Robík", old, "Robík"):
        home.lay(RESIGNED, new, rival)
    monkeypatch.setattr(people, "GAMES_AT_ONCE", 1)
    before = dump(db)
    with pytest.raises(InvalidSetup, match="same game"):
        home.merge_people(home.family(), new.id, old.id)
    assert dump(db) == before


def test_two_who_have_played_each_other_are_not_merged(home):
    one, other = (seat.person.id for seat in home.lay().seats)
    for into in (other, one):
        with pytest.raises(InvalidSetup, match="same game"):
            home.merge_people(home.family(), one, into)


def test_a_deleted_person_leaves_a_nameless_seat_and_stays_deleted(home):
    setup = home.lay(RESIGNED)
    aja = setup.seats[0].person
    home.forget_person(home.family(), aja.id)
    home.save(setup, setup, [aja], 2)
    (listed,) = home.games(home.family(), True, 9)
    assert ([seat.person.name for seat in listed.seats], listed.winners) == (["", "Děda"], [0])
    assert (home.names(), home.standings()) == (["Děda"], [])


def test_a_family_has_only_so_many_people_and_can_always_change_them(home, monkeypatch):
    monkeypatch.setattr(people, "MOST_PEOPLE", 2)
    aja, deda = (seat.person for seat in home.lay().seats)
    with pytest.raises(InvalidSetup, match="at most 2 people"):
        home.lay(RESIGNED, aja, home.person("Třetí"))
    assert home.listed() == []
    home.forget_person(home.family(), deda.id)
    home.lay(RESIGNED, aja, home.person("Třetí"))
    home.lay(RESIGNED, home.person("Čtvrtý"), "Robík", host="tablet")
    home.link("tablet")
    home.change_person(home.family(), replace(aja, name="Alena"))
    assert home.names() == ["Alena", "Třetí", "Čtvrtý"]
