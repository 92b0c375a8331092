"""Joining families and removing devices, on both databases."""

from time import time

import pytest

from stolek.people.evening import Pass
from stolek.people.family import Memory, Sitter
from stolek.storage.devices import Browser
from stolek.table.errors import NotFound
from tests.storage.home import RESIGNED


def test_a_browser_is_known_only_once_it_has_registered(home):
    assert home.recognise(Browser("new")) is None
    device = home.register(Browser("new"))
    assert home.recognise(Browser("new", "iPad, Safari")) == device
    assert [(each.id, each.kind) for each in home.devices_of_family(device.family)] == [
        (device.id, "iPad, Safari")
    ]


def test_a_device_brings_its_whole_family_along(home):
    ours = home.lay(RESIGNED, home.person("Ája"), home.person("Děda"))
    theirs = home.lay(RESIGNED, home.person("ÁJA"), home.person("Táta"), host="tablet")
    home.link("phone", "tablet")
    sitters, old_key = (Sitter("easy", "fox"),), home.family_key(home.family("tablet"))
    home.remember(home.family("tablet"), Memory(sitters, {"goose": {"a": "1"}, "chess": {"a": "1"}}))
    home.remember(home.family(), Memory((), {"chess": {"a": "2"}}))
    home.link("tablet")
    assert home.family("phone") == home.family()
    assert home.listed() == [theirs.id, ours.id]
    assert (home.names(), home.standings()) == (["Děda", "Táta", "Ája"], [("Ája", 2)])
    assert home.memory(home.family()) == Memory(sitters, {"goose": {"a": "1"}, "chess": {"a": "2"}})
    with pytest.raises(NotFound):
        home.join_family(Browser("late"), old_key)


def test_namesakes_who_have_played_each_other_stay_two(home):
    home.lay(RESIGNED, home.person("Jan"), "Robík")
    home.lay(RESIGNED, home.person("Jan"), home.person("Jan"), host="tablet")
    home.link("tablet")
    assert home.names() == ["Jan", "Jan"]


@pytest.mark.parametrize(("newcomer", "to"), [("grandpa", "mum"), ("mum", "grandpa")])
def test_a_guest_who_joins_the_hosts_hides_nothing_from_them(home, newcomer, to):
    ours, theirs = home.lay(RESIGNED), home.lay(RESIGNED, host="neighbour")
    for setup in (ours, theirs):
        home.hide(setup.id, home.device("grandpa").id)
    home.link(newcomer, to)
    assert home.listed() == [ours.id]


def test_a_removed_device_is_a_stranger_and_all_that_it_knew_is_void(home):
    for name in ("tablet", "phone"):
        home.link(name)
    tablet, key = home.device("tablet"), home.family_key(home.family())
    ours, visited = home.lay(host="tablet"), home.lay(host="neighbour", guest="tablet")
    for setup, code in ((ours, "BBBBBBBB"), (visited, "CCCCCCCC")):
        new = Pass(code, setup.seats[1].person.id, False, tablet.id, time() + 600)
        home.change(setup, evening=setup.evening.with_pass(new))
        assert home.find(code)
    home.remove_devices(Browser("mum"), tablet.id)
    assert (home.recognise(Browser("tablet")), home.current_devices([tablet.id])) == (None, {})
    assert home.family_with_key(key) is None
    assert [home.find(code) for code in (ours.evening.code, "BBBBBBBB", "CCCCCCCC")] == [None] * 3
    assert home.listed("tablet", False) == []
    assert home.listed("phone", False) == [visited.id, ours.id]


def test_a_new_link_removes_every_other_device(home):
    home.link("tablet")
    key = home.family_key(home.family())
    home.remove_devices(Browser("mum"), None)
    assert [each.id for each in home.devices_of_family(home.family())] == [home.device("mum").id]
    assert home.family_with_key(key) is None


def test_nobody_removes_themselves_or_another_familys_device(home):
    devices, key = [home.device("mum"), home.device("stranger")], home.family_key(home.family())
    for device in devices:
        home.remove_devices(Browser("mum"), device.id)
    assert [home.recognise(Browser(name)) for name in ("mum", "stranger")] == devices
    assert home.family_key(home.family()) == key
