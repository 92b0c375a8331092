"""The family's devices and its link."""

import pytest

from tests.pages import family_link, removable_devices, wins_of
from tests.table.evenings import names, relative, resign

IPAD = "Mozilla/5.0 (iPad; CPU OS 15_4 like Mac OS X) AppleWebKit/605.1.15 Version/15.4 Safari/604.1"


def test_the_devices_are_listed_by_kind_and_by_when_they_were_last_seen(world):
    laptop, tablet = world.client(), world.client()
    tablet.http.headers["user-agent"] = IPAD
    tablet.http.post(family_link(laptop))
    world.wait(3 * 24 * 3600)
    page = laptop.http.get("/family").text
    assert all(words in page for words in ("This device", "iPad, Safari", "Last seen 3 days ago"))
    assert len(removable_devices(laptop)) == 1


@pytest.mark.parametrize("how", ["its own button", "a new link"])
def test_a_removed_device_is_a_stranger_and_all_that_it_knew_is_void(world, how):
    owner = world.client()
    intruder = relative(world, owner).lay("goose", "here", "phone", name_0="Ája")
    link, code = family_link(intruder), intruder.code
    owner.http.post(removable_devices(owner)[0] if how == "its own button" else "/family")
    assert intruder.is_dropped()
    assert family_link(intruder) != family_link(owner) != link
    for address in (link, f"/j/{code}", intruder.path):
        assert intruder.http.get(address).status_code == 404
    assert "Ája" not in intruder.http.get("/g/goose").text + intruder.http.get("/family").text
    assert (names(owner.sit(intruder.path), "mine"), removable_devices(owner)) == (["Ája"], [])
    assert world.client().http.get(f"/j/{owner.code}").status_code == 200


def test_removing_one_device_keeps_the_others_and_a_stranger_removes_none(world):
    owner = world.client()
    kept = relative(world, owner)
    (keep,) = removable_devices(owner)
    relative(world, owner)
    world.client().http.post(keep)
    (gone,) = set(removable_devices(owner)) - {keep}
    owner.http.post(gone)
    assert (removable_devices(owner), family_link(kept)) == ([keep], family_link(owner))


def test_two_families_that_become_one_list_each_name_once(world):
    laptop, tablet = (
        world.client().lay("czech-draughts", "here", "here", name_0=name, name_1="Ája") for name in "MT"
    )
    for device in (laptop, tablet):
        resign(device)
    tablet.http.post(family_link(laptop))
    assert wins_of(laptop) == [("M", 0), ("T", 0), ("Ája", 2)]
    assert tablet.sees(lambda frame: frame.get("can_go_on"))
