import html

import httpx
import pytest

import stolek
from stolek.games import game_ids
from stolek.scene.palette import PLAYER_COLOURS
from stolek.scene.pictures import face_picture, figure_picture
from stolek.web.http.addresses import local_path
from tests.clients import default_form


@pytest.mark.parametrize(
    ("wishes", "title"),
    [
        ("cs-CZ,cs;q=0.9", "Co si zahrajeme?"),
        ("de,sk;q=0.8", "Co si zahrajeme?"),
        ("de", "What shall we play?"),
    ],
)
def test_the_language_comes_from_the_browser(world, wishes, title):
    assert title in world.client(language=wishes).http.get("/").text


def test_a_device_remembers_its_own_language(world):
    switched, other = world.client(language="cs"), world.client(language="cs")
    assert "Who is playing?" in switched.http.get("/language/en?then=/g/goose", follow_redirects=True).text
    assert "What shall we play?" in switched.http.get("/").text
    assert "Co si zahrajeme?" in other.http.get("/").text


@pytest.mark.parametrize(
    "address", ["//elsewhere.example", "/\\elsewhere.example", "http://x", "/a\r\nb: c", ""]
)
def test_switching_language_never_leads_away(address):
    assert local_path(address) == "/"


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "cs"])
def test_every_game_has_its_pages(world, language):
    visitor = world.client(language=language)
    home = visitor.http.get("/").text
    for game_id in game_ids():
        assert f'href="/g/{game_id}"' in home
        for page in ("", "/rules", "/cover.svg", "/example.svg"):
            assert visitor.http.get(f"/g/{game_id}{page}").status_code == 200


def test_home_offers_unfinished_games_only(world):
    host = world.client().lay("czech-draughts", "here", "here")
    assert host.path in host.http.get("/").text
    host.move(0, "resign")
    assert host.path not in host.http.get("/").text


def test_a_record_is_given_only_when_the_game_is_over(world):
    host = world.client().lay("trezors", "here", "here")
    host.sees(lambda frame: frame["step"] == 1)
    assert host.http.get(f"{host.path}/record.json").status_code == 409
    host.move(0, "resign")
    assert stolek.replay(host.http.get(f"{host.path}/record.json").json()).ranks == (2, 1)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"sitter-1": "nobody"}, "for 1–4 players, not 0"),
        ({"option-target": "7"}, "a whole number from 50"),
        ({"name-1": "x" * 41}, "at most 40 letters"),
        ({"sitter-0": "here", "face-0": "bear"}, "a different face"),
        ({"face-1": "<b>"}, "Choose who sits"),
    ],
)
def test_a_bad_form_says_why_and_keeps_what_was_typed(world, fields, cause):
    host = world.client()
    form = default_form("ten-thousand") | {"sitter-1": "here", "name-0": 'Ája"><b>'} | fields
    response = host.http.post("/g/ten-thousand", data=form)
    assert response.status_code == 400
    assert cause in html.unescape(response.text)
    assert 'value="Ája&#34;&gt;&lt;b&gt;"' in response.text


def test_a_code_is_read_as_people_type_it_and_a_wrong_one_is_named(world):
    code, guest = world.client().lay("goose", "here", "phone").code, world.client()
    typed = f" {code[:3].lower()}-{code[3:]} "
    assert guest.http.get("/j", params={"code": typed}).headers["location"] == f"/j/{code}"
    wrong = guest.http.get("/j", params={"code": "aaa"})
    assert wrong.status_code == 404
    assert "No table has the code “AAA”" in wrong.text


def test_joining_twice_takes_one_seat_and_a_full_table_can_only_be_watched(world):
    host = world.client().lay("goose", "here", "phone", "phone")
    guest = world.client().join(host, face="frog")
    guest.http.post(f"/j/{host.code}", data={"sit": ""})
    assert "just taken that face" in world.client().http.post(f"/j/{host.code}", data={"face": "frog"}).text
    faces = [seat["name"] for seat in world.client().join(host).frame["seats"]]
    assert faces == ["Fox", "Bear", "Frog"]
    assert "All the seats are taken" in world.client().http.post(f"/j/{host.code}", data={"sit": ""}).text


def test_the_cast_is_served_as_faces_and_as_figures_in_a_players_colour(server):
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        face, figure = http.get("/cast/fox.svg"), http.get("/cast/fox-2-cheer.svg")
        unknown = [http.get(f"/cast/{name}.svg") for name in ("blob", "fox-5-cheer", "fox-0-fly")]
    assert (face.text, figure.text) == (
        face_picture("fox"),
        figure_picture("fox", PLAYER_COLOURS[2], "cheer"),
    )
    assert face.headers["cache-control"] == "max-age=604800"
    assert [answer.status_code for answer in unknown] == [404] * 3
