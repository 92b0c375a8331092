"""What needs a server is not offered."""

import re

import pytest

from stolek.games import game_ids, rules_of
from stolek.people.family import Sitter
from stolek.table.permissions import FOR_OTHER_DEVICES
from stolek.web.pages.seats_form import at_one_screen
from tests.hosts.browser.device import ROOT
from tests.hosts.simulated import SimulatedHost
from tests.pages import submit

OF_A_SERVER = (
    'value="phone"',
    "/j",
    "code-form",
    "Invite someone",
    "private link</summary>",
    'id="reactions"',
)


@pytest.fixture
def alone():
    with SimulatedHost(one_screen=True) as running:
        yield running.client()


def seen_by(client):
    client.lay("goose", "here", "here")
    pages = "".join(
        client.http.get(path).text for path in ("/", "/g/goose", client.path, "/family", "/nowhere")
    )
    return {sign for sign in OF_A_SERVER if sign in pages}, {name for name, _seat in client.offered}


def test_no_page_and_no_menu_speaks_of_other_devices(alone, world):
    (signs, offers), (servers_signs, servers_offers) = seen_by(alone), seen_by(world.client())
    assert (signs, servers_signs) == (set(), set(OF_A_SERVER))
    assert offers == servers_offers - FOR_OTHER_DEVICES != servers_offers
    assert "unpack Stolek on a laptop" in alone.http.get("/").text
    assert submit(alone, "/g/goose", sitter_1="phone").status_code == 400


def test_where_each_needs_a_screen_the_lobby_seats_one_person_and_says_why(alone):
    alone.lay("goose", "here", "here")
    assert "only one person can play" in alone.http.get("/g/kent").text
    assert submit(alone, "/g/kent").status_code == 303


def test_those_who_had_phones_on_a_server_sit_here():
    had = [Sitter("phone", "cat", "a"), Sitter("easy", "fox"), Sitter("here", "bear", "b")]
    assert [each.where for each in at_one_screen(had, rules_of("goose").about)] == ["here", "easy", "here"]


def test_a_game_from_a_server_goes_on_with_everybody_at_this_screen(world):
    host = world.client().lay("trezors", "here", "phone", name_0="Máma")
    world.client().join(host, name="Děda")
    world.ports = world.ports._replace(one_screen=True)
    world.restart()
    assert [seat.get("mine") for seat in host.come_back().frame["seats"]] == [True, True]
    assert host.frame["curtain"]


def test_every_address_is_within_the_apps_folder(app):
    table = app.lay("Žofie")
    paths = ["/", "/family", "/files", "/backup", "/nowhere", table, f"/?after={table[3:]}"]
    for path in [*paths, *(f"/g/{game}{page}" for game in game_ids() for page in ("", "/rules"))]:
        page = app.ask(path).text
        addresses = re.findall(r'(?:href|src|action|data-picture)="(/[^"]*)', page)
        assert addresses
        assert [each for each in addresses if not each.startswith(f"{ROOT}/")] == [], path


def test_the_rules_page_does_not_claim_that_the_printed_set_follows_house_rules(app):
    page = app.ask("/g/goose/rules?players=3&option-trap=two-turns").text
    assert ("set to print has the usual rules" in page, "set to print follow" in page) == (True, False)
    assert 'print-a4.pdf"' in page
