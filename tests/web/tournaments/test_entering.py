import re

import pytest

from stolek.games import game_ids, rules_of
from tests.club import Club, names_at, seats_of
from tests.pages import form_at, page_of, people_of, problem_in, submit, who_may_sit


def join_page(club, device):
    return device.http.get(f"/j/{club.code}", follow_redirects=True).text


def test_every_game_that_two_can_play_is_offered_and_lays_its_tables(world):
    organiser = world.client()
    offered = re.findall(r'href="/tournaments/new/([\w-]+)"', organiser.http.get("/tournaments").text)
    assert sorted(offered) == sorted(game for game in game_ids() if rules_of(game).about.min_players <= 2)
    for game in offered:
        club = Club(organiser, game)
        club.do(names="Ája\nBára")
        club.do(round=1)
        (table,) = re.findall(r'href="/t/([\w-]+)"', club.page(below="/games/1/1"))
        assert organiser.http.get(f"{club.path}/boards/{table}.svg").text.startswith("<svg")
    assert organiser.http.get("/tournaments/new/kent").status_code == 409


def test_its_options_position_and_clock_are_those_of_every_table(at_a_table):
    position = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
    _club, white, _black = at_a_table("chess", clock="3+2", position=position)
    assert white.frame["clock"]["left"] == [180_000, 180_000]
    assert white.http.get(f"{white.path}/record.json").json()["position"] == position


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("title", "x" * 61),
        ("system", "cup"),
        ("rounds", "16"),
        ("clock", "2+2"),
        ("position", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"),
    ],
)
def test_a_refused_form_marks_its_field_and_keeps_the_rest(world, field, value):
    refused = submit(world.client(), "/tournaments/new/chess", allow_undo="on", **{field: value})
    assert refused.status_code == 400
    assert re.search(rf'(name="{field}"|class="starter {field}s")[^>]*aria-invalid', refused.text)
    assert 'name="allow-undo" checked' in refused.text


def test_those_on_a_pasted_list_tap_their_names(world, gathered):
    (club,) = gathered()
    club.do(names="1.\tAlexandra\tProcházková\n2.\tJan\tNovák\n")
    first, second = world.client(), world.client()
    listed = who_may_sit(join_page(club, first))
    assert list(listed) == ["Alexandra Procházková", "Jan Novák"]
    assert club.knock(first, who=listed["Alexandra Procházková"]).headers["location"] == club.path
    assert list(who_may_sit(join_page(club, second))) == ["Jan Novák"]
    assert "is taken" in problem_in(club.knock(second, who=listed["Alexandra Procházková"]))
    club.join(second, "jan novák")
    club.do(round=1)
    assert [names_at(each) for each in club.seat(first, second)] == [["Alexandra Procházko…"], ["Jan Novák"]]
    assert set(club.points()) == set(listed)


def test_a_name_tapped_by_mistake_is_given_back_but_only_ones_own_and_before_playing(world, gathered):
    club, device, _other = gathered("Ája Bára", "Cyril")
    ids = {name: person for person, name, _wins in people_of(club.organiser)}
    for name in ("Bára", "Cyril"):
        club.knock(device, **{"not": ids[name]})
    club.do(round=1)
    club.knock(device, **{"not": ids["Ája"]})
    assert list(who_may_sit(join_page(club, world.client()))) == ["Bára"]


def test_a_refused_list_comes_back_whole_and_adds_nobody(gathered):
    club, _device = gathered("Ája")
    refused = club.post(names="Eva\nOla\neva")
    assert "Two players are called eva" in problem_in(refused)
    assert ">Eva\nOla\neva</textarea>" in refused.text
    assert problem_in(club.post(names="ája")) == "Already on the list: ája."
    assert len(people_of(club.organiser)) == 1


def test_two_hundred_may_enter_and_no_more(world, gathered):
    (club,) = gathered()
    rows = [
        f"{n}\tŘehoř Šťastný {chr(0x100 + n * 2)}{chr(65 + n % 26)}{'ž' * (n // 26)}\t4.Č" for n in range(200)
    ]
    assert "that would be 201" in problem_in(club.post(names="\n".join([*rows, "0\tEva\t"])))
    club.do(names="\n".join(rows))
    assert "at most 200" in problem_in(club.knock(world.client(), name="Eva"))
    club.do(round=1)
    assert len(club.pairings(1)) == 100


def test_joining_twice_is_joining_once_and_a_name_is_needed(world, gathered):
    club, device = gathered("Ája Ája")
    assert [name for _id, name, _wins in people_of(club.organiser)] == ["Ája"]
    assert "Type your name" in problem_in(club.knock(device, name=" "))
    assert "is taken" in problem_in(club.knock(world.client(), name="ÁJA"))
    club.join(device, "B", "C", "D")
    assert "At most 4" in problem_in(club.knock(device, name="E"))


def test_closed_entries_let_in_only_the_list_and_spectators(world, gathered):
    (club,) = gathered()
    club.do(names="Ája")
    club.do(switch="close")
    assert "Entries are closed" in problem_in(club.knock(world.client(), name="Eva"))
    club.join(world.client(), "Ája")
    assert club.knock(world.client(), watch="").headers["location"] == f"{club.path}/screen"
    club.do(switch="open")
    club.join(world.client(), "Eva")


def test_only_the_code_lets_in_and_only_the_organiser_decides(world, gathered):
    club, pupil, _other = gathered("Ája", "Bára")
    club.do(round=1)
    stranger = world.client()
    stranger.http.get("/family")
    for below in ("", "/screen", "/next", "/standings.csv", "/diplomas"):
        assert stranger.http.get(club.path + below).status_code == 404
    forms = {"": {"delete": ""}, "/games/1/1": {"score": "1-0"}, club.player("Bára"): {"action": "release"}}
    for below, form in forms.items():
        assert pupil.http.post(club.path + below, data=form).status_code == 404
    assert pupil.http.get(f"{club.path}/games.json").status_code == 404
    assert club.points() == {"Ája": 0, "Bára": 0}


def test_rivals_who_share_a_tablet_play_on_it(gathered):
    club, tablet = gathered("Ája Bára")
    club.do(round=1)
    assert seats_of(*club.seat(tablet)) == [0, 1]


def apart(gathered, **fields):
    """Ája and Bára share a tablet, and are at different tables."""
    while True:
        club, *devices = gathered("Ája Bára", "Cyril", "Dan", **fields)
        club.do(round=1)
        if {"Ája", "Bára"} not in map(set, club.pairings(1)):
            return club, *devices


def test_in_one_room_one_of_two_who_share_sits_down_at_the_rivals_screen(gathered):
    club, tablet, *phones = apart(gathered)
    assert "Go and sit at your rival’s screen." in club.page(tablet)
    seated = club.seat(tablet, *phones)
    assert sorted(name for each in seated for name in names_at(each)) == ["Bára", "Cyril", "Dan", "Ája"]
    assert sorted(len(seats_of(each)) for each in phones) == [1, 2]
    assert not any(each.frame.get("waiting") for each in seated)


def test_far_apart_two_who_share_play_one_after_the_other(gathered):
    club, tablet, *_phones = apart(gathered, one_room=None)
    (first,) = names_at(*club.seat(tablet))
    assert club.destination(tablet, at=tablet.path) == tablet.path
    assert tablet.move(*seats_of(tablet), "resign")["type"] == "done"
    assert {first, *names_at(*club.seat(tablet))} == {"Ája", "Bára"}


def test_a_pupil_whose_device_died_gets_their_place_back_with_the_clock_stopped(world, at_a_table):
    club, white, black = at_a_table("czech-draughts", clock="1+0")
    assert white.move(0, "c3-d4")["type"] == "done"
    assert black.come_back().move(1, "b6-a5")["type"] == "done"
    (name,) = names_at(white)
    white.socket.close()
    club.do(club.player(name), action="release")
    assert black.sees(lambda frame: frame.get("waiting"))["clock"].get("running") is None
    world.wait(120)
    spare = world.client()
    club.knock(spare, who=who_may_sit(join_page(club, spare))[name])
    assert club.seat(spare)[0].move(0, "d4-e5")["type"] == "done"
    assert not seats_of(white.come_back())
    assert not white.offered
    assert club.destination(white) is None


def test_a_rival_who_sat_at_the_dead_device_moves_with_it(world, gathered):
    club, _tablet, *phones = apart(gathered)
    (host,) = (each for each in club.seat(*phones) if len(seats_of(each)) == 2)
    (owner,) = {"Cyril", "Dan"}.intersection(names_at(host))
    club.do(club.player(owner), action="release")
    assert names_at(*club.seat(club.join(world.client(), owner))) == names_at(host)


def test_the_organiser_sees_who_is_missing(world, gathered):
    club, here, gone = gathered("Ája", "Bára")
    club.do(names="Cyril\nDan")
    club.do(round=1)
    world.wait(20)
    club.destination(here)
    other = Club(world.client())
    other.page(other.join(gone, "Bára"))
    assert club.missing() == {"Bára": "not connected", "Cyril": "no device", "Dan": "no device"}


def test_a_new_name_shows_at_the_table_and_a_namesake_is_refused(at_a_table):
    club, white, black = at_a_table()
    (name,), (other,) = names_at(white), names_at(black)
    assert "Two players are called" in problem_in(club.post(club.player(name), name=other))
    club.do(club.player(name), name="<i>Eva</i>")
    black.sees(lambda frame: frame["seats"][0]["name"] == "<i>Eva</i>")
    assert all("<i>Eva" not in club.page(below=below) for below in ("", "/screen", "/games/1/1"))


def test_a_pupil_is_one_person_in_two_tournaments_and_can_be_merged_or_deleted(world, at_a_table):
    club, white, _black = at_a_table()
    organiser, (loser,) = club.organiser, names_at(white)
    white.move(0, "resign")
    second = Club(organiser)
    second.do(names="Ája\nBára\nCyril")
    ids = {name: person for person, name, _wins in people_of(organiser)}
    assert len(ids) == 3
    assert "same tournament" in problem_in(
        organiser.http.post(page_of(organiser, loser), data={"into": ids["Cyril"]})
    )
    second.do(second.player(loser), action="withdraw")
    assert organiser.http.post(page_of(organiser, loser), data={"into": ids["Cyril"]}).status_code == 303
    assert club.points()["Cyril"] == 0
    organiser.http.post(page_of(organiser, "Cyril"), data={"delete": ""})
    assert "Cyril" not in club.page()
    assert sorted(club.points().values()) == [0, 1]


def test_the_lobby_is_not_changed_by_a_tournament(at_a_table, world):
    club, *_players = at_a_table("chess", clock="3+2")
    assert form_at(club.organiser, "/g/chess")["clock"] == ""
