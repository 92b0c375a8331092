"""Going from one game of an evening to the next."""

import html
import re

import pytest

from tests.pages import after, form_at, submit, wins_of
from tests.table.evenings import choose, follow, names, pair, play_again, resign, tally


def test_a_changed_face_keeps_its_wins_and_passes_none_on(world):
    host, guest = pair(world)
    resign(guest, host)
    choose("goose", host, guest, face_0="grandpa", face_1="fox")
    resign(guest, host)
    assert tally(host) == {"Máma": 2, "Děda": 0}
    assert wins_of(host) == [("Děda", 0), ("Máma", 2)]


def test_people_without_names_keep_their_wins_when_they_swap_faces(world):
    both = world.client().lay("czech-draughts", "here", "here")
    resign(both)
    choose("goose", both, face_0="bear", face_1="fox")
    resign(both)
    assert tally(both) == {"Bear": 0, "Fox": 2}
    assert wins_of(both) == [("Bear", 0), ("Fox", 2)]


def test_the_way_through_the_rules_and_a_switch_of_language_keeps_the_evening(world):
    host, guest = pair(world)
    code = host.code
    resign(guest, host)

    def link(page, pattern):
        return html.unescape(
            re.search(rf'href="({pattern}[^"]*)"', host.http.get(page, follow_redirects=True).text)[1]
        )

    rules = link(after(host, "goose"), "/g/goose/rules")
    lobby = link(link(rules, "/language/cs"), r"/g/goose\?")
    assert link(lobby, r"/\?") == f"/?after={host.path[3:]}"
    submit(host, lobby)
    follow(host, guest)
    assert (names(guest, "mine"), guest.code) == (["Děda"], code)


def test_the_home_page_offers_to_go_on_with_an_evening_for_some_hours(world):
    host, guest = pair(world)
    address = f"/?after={host.path[3:]}"
    assert address not in host.http.get("/").text
    resign(guest, host)
    assert address in host.http.get("/").text
    for player in (host, guest):
        player.socket.close()
    world.wait(4 * 3600)
    assert address not in host.http.get("/").text


@pytest.mark.parametrize("way", ["Play again", "Another game"])
def test_going_on_from_an_earlier_game_lays_a_new_table(world, way):
    host, guest = pair(world)
    first, code = host.path, host.code
    resign(guest, host)
    choose("goose", host, guest)
    second = host.path
    resign(guest, host)
    assert host.sit(first).frame["can_go_on"]
    if way == "Play again":
        play_again(host, guest)
    else:
        host.sit(submit(host, after(host, "czech-draughts")).headers["location"])
        follow(guest)
    assert host.path == guest.path not in (first, second)
    assert (host.frame["step"], "Czech Draughts" in host.http.get(host.path).text, host.code) == (
        0,
        True,
        code,
    )


def test_an_earlier_game_leads_to_the_one_being_played_and_then_offers_the_next(world):
    host, guest = pair(world)
    first = host.path
    resign(guest, host)
    play_again(host, guest)
    host.sit(first)
    assert (host.frame["now_playing"], "can_go_on" in host.frame) == (guest.path[3:], False)
    assert host.http.get(after(host, "goose")).headers["location"] == f"{guest.path}#chosen"
    resign(guest)
    assert "now_playing" not in host.sees(lambda frame: frame.get("can_go_on"))


def test_of_two_who_choose_at_once_the_slower_is_told(world):
    host, guest = pair(world)
    resign(guest, host)
    lobby = after(guest, "chess")
    form = form_at(guest, lobby)
    choose("goose", host)
    assert guest.http.post(lobby, data=form).headers["location"] == f"{host.path}#chosen"
    guest.send(type="rematch")
    assert [guest.until("go") for _both in range(2)] == [
        {"type": "go", "table": host.path[3:], "differs": True}
    ] * 2
    assert len(world.rows("SELECT * FROM tables")) == 2


def test_two_who_want_to_play_again_get_one_game(world):
    host, guest = pair(world)
    resign(guest, host)
    for player in (host, guest):
        player.send(type="rematch")
    assert host.until("go") == guest.until("go")
    world.wait(1)
    assert len(world.rows("SELECT * FROM tables")) == 2


def test_one_who_sits_a_game_out_stays_in_the_evening(world):
    host = world.client().lay("goose", "here", "here", "phone", name_0="Ája", name_1="Bára")
    guest = world.client().join(host, name="Děda")
    guest.move(2, "resign")
    resign(host, guest)
    choose("czech-draughts", host, guest)
    assert (names(guest), guest.frame["sitting_out"]) == (["Ája", "Bára"], "Děda sits this game out.")
    assert ("remove-spectators", None) not in host.offered
    resign(host, guest)
    choose("goose", host, guest)
    assert (names(guest), names(guest, "mine"), "waiting" in guest.frame) == (
        ["Ája", "Bára", "Děda"],
        ["Děda"],
        False,
    )


def test_a_guest_chooses_a_game_but_learns_and_changes_nothing_of_the_hosts_people(world):
    host = world.client().lay("goose", "here", "here", name_0="Máma", name_1="Teta")
    host.lay("czech-draughts", "here", "phone", name_0="Máma")
    guest = world.client().join(host, name="Děda")
    resign(guest, host)
    assert "Teta" not in guest.http.get(after(guest, "goose")).text
    choose("goose", guest, host, name_0="Baba Jaga", renamed_0="on", child_0="on")
    assert names(host, "mine") == ["Máma"]
    assert world.rows("SELECT count(*) FROM people WHERE child") == [(0,)]


def test_a_result_says_whether_hints_or_undo_were_used(world):
    host, guest = pair(world)
    host.act("hint", 0)
    host.until("hinted")
    resign(guest, host)
    play_again(host, guest)
    guest.on_turn()
    guest.move(0, "c3-d4")
    guest.act("undo")
    host.act("agree")
    resign(host, guest)
    used = "SELECT used_hints, used_undo FROM results JOIN tables ON id = table_id ORDER BY number, seat"
    assert world.rows(used) == [(1, 0), (0, 0), (0, 1), (0, 1)]


MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def test_an_ending_that_all_take_back_has_no_result_until_the_game_ends_again(world):
    host, guest = pair(world, "chess", position=MATE_IN_ONE)
    host.move(0, "a1a8")
    host.act("undo")
    assert wins_of(host) == [("Děda", 0), ("Máma", 1)]
    guest.act("agree")
    host.sees(lambda frame: frame["step"] == 0)
    assert wins_of(host) == [("Děda", 0), ("Máma", 0)]
    resign(host)
    assert wins_of(host) == [("Děda", 1), ("Máma", 0)]


def test_an_ending_stands_once_a_player_is_removed_or_the_evening_has_gone_on(world):
    for then in ("remove", "play again"):
        host, guest = pair(world, "chess", position=MATE_IN_ONE)
        host.move(0, "a1a8")
        assert ("undo", None) in host.offered
        first = host.path
        host.act("remove", 1) if then == "remove" else play_again(host, guest)
        assert ("undo", None) not in host.sit(first).offered


def test_the_result_shows_the_wins_of_those_who_sat_out(world):
    host, guest = pair(world)
    resign(host, guest)
    choose("czech-draughts", host, guest, sitter_1="easy", name_1="", person_1="")
    resign(host, guest)
    assert host.frame["sitting_out"] == guest.frame["sitting_out"] == "Not in this game: Děda 1×"


def test_when_a_game_is_deleted_the_others_stay_in_the_evening(world):
    host, guest = pair(world)
    first = host.path
    resign(host, guest)
    play_again(host, guest)
    host.http.post(f"{host.path}/delete")
    follow(guest)
    assert (guest.path, guest.frame["can_go_on"]) == (first, True)


def test_the_home_page_offers_the_next_game_only_to_those_who_may_choose_it(world):
    host, guest = pair(world)
    spectator = world.client().join(host, "watch")
    resign(host, guest)
    assert ["?after=" in each.http.get("/").text for each in (host, guest, spectator)] == [True, True, False]
