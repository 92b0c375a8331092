import html
import re

import pytest

PGN = """[White "Jiří <b>Dvořák</b> z Horní Dolní"]
[Black "Ben"]

1. e4 e5 2. Nf3 Nc6 *

[White "Bad"]

1. e4 Ke3 *

1. f3 e5 2. g4 Qh4# 0-1
"""


def upload(visitor, content, name="games.pgn"):
    return visitor.http.post("/files", files={"file": (name, content)})


def opened(visitor, page, number=0):
    game = html.unescape(re.findall(r'name="game" value="(.*?)"', page.text)[number])
    return visitor.sit(visitor.http.post("/files/open", data={"game": game}).headers["location"])


def test_a_files_good_games_are_listed_beside_what_is_wrong_with_the_others(world):
    page = upload(world.client(), PGN.encode("cp1250")).text
    assert page.count('name="game"') == 2
    assert "Jiří &lt;b&gt;Dvořák" in page
    assert "Ke3" in page


def test_an_opened_game_is_stepped_through_but_not_played_or_offered_to_resume(world):
    visitor = world.client()
    frame = opened(visitor, upload(visitor, PGN.encode())).frame
    assert (frame["review"], [entry["text"] for entry in frame["history"]]) == (0, ["e4", "e5", "Nf3", "Nc6"])
    assert frame["seats"][0]["name"] == "Jiří <b>Dvořák</b> …"
    assert "start a new table" in visitor.move(0, "f1c4")["reason"]
    visitor.send(type="look", step=99)
    assert not visitor.sees(lambda frame: frame["review"] == 4)["scene"].get("gestures")
    assert visitor.path not in visitor.http.get("/").text


def test_play_goes_on_from_any_step_at_a_new_table_for_guests_only(world):
    visitor = world.client()
    table = opened(visitor, upload(visitor, PGN.encode()), 1).path.split("/")[-1]
    seats = {"sitter-0": "here", "sitter-1": "here"}
    assert world.client().http.post(f"/g/chess?from={table}&step=2", data=seats).status_code == 404
    assert "Go back a move" in visitor.http.get(f"/g/chess?from={table}&step=4").text
    visitor.sit(visitor.http.post(f"/g/chess?from={table}&step=2", data=seats).headers["location"])
    assert visitor.move(0, "Kf2")["type"] == "done"
    assert "1. f3 e5 2. Kf2" in visitor.http.get(f"{visitor.path}/record.pgn").text


def test_a_game_with_secrets_cannot_be_looked_back_at_or_played_on_from(world):
    host = world.client().lay("trezors", "here", "medium")
    host.on_turn()
    host.send(type="look", step=0)
    assert host.move(0, "pick coin")["type"] == "done"
    assert "review" not in host.frame
    assert host.http.get(f"/g/trezors?from={host.path.split('/')[-1]}&step=1").status_code == 404


def test_names_are_escaped_on_export_and_come_back(world):
    host = world.client().lay("czech-draughts", "here", "here", name_0='A "B" \\ C')
    host.move(0, "c3-d4")
    saved = host.http.get(f"{host.path}/record.pdn")
    assert '[White "A \\"B\\" \\\\ C"]' in saved.text
    assert host.http.get(f"{host.path}/record.pgn").status_code == 404
    reader = world.client()
    assert opened(reader, upload(reader, saved.content, "x.pdn")).frame["seats"][0]["name"] == 'A "B" \\ C'


@pytest.mark.parametrize(
    "game", ["", "[]", "[{}, [1]]", '[{"game": "chess", "steps": ["0 e5"]}, []]', "[" * 9999]
)
def test_a_forged_choice_is_refused(world, game):
    assert world.client().http.post("/files/open", data={"game": game}).status_code == 409
