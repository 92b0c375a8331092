"""The family's people: who the lobby means, and renaming, merging and deleting them."""

from tests.pages import form_at, page_of, people_of, problem_in, submit, wins_of
from tests.table.evenings import choose, names, pair, play_again, resign, tally


def win(visitor, **fields):
    """The second seat wins a game laid from the lobby as it is proposed."""
    answer = submit(visitor, "/g/czech-draughts", sitter_1="here", **fields)
    resign(visitor.sit(answer.headers["location"]))
    return visitor


def test_the_lobby_offers_the_familys_people_and_nobody_elses(world):
    family = win(world.client(), name_0="Máma", name_1="Ája")
    win(family, name_1="Bára")
    page = family.http.get("/g/goose").text
    assert all(
        f'<button type="button" value="{person}"' in page for person, _name, _wins in people_of(family)
    )
    assert "Ája" not in world.client().http.get("/g/goose").text


def test_another_name_in_a_row_is_another_person_unless_it_is_said_to_be_a_new_name(world):
    family = win(world.client(), name_0="Máma", name_1="Ája")
    win(family, name_1="Bára")
    win(family, name_1="Barunka", renamed_1="on")
    win(family, name_1=" ája ", face_1="cat")
    assert wins_of(family) == [("Barunka", 2), ("Máma", 0), ("Ája", 2)]


def test_one_who_had_no_name_is_given_one(world):
    assert wins_of(win(win(world.client()), name_1="Ája")) == [("Fox", 0), ("Ája", 2)]


def test_two_players_of_one_name_are_refused(world):
    answer = submit(world.client(), "/g/goose", sitter_1="here", name_0="Ája", name_1="ÁJA")
    assert "Two players are called" in problem_in(answer)
    assert world.rows("SELECT * FROM people") == []


def test_a_new_name_shows_at_once_at_the_table_and_keeps_the_wins(world):
    host, guest = pair(world)
    resign(host, guest)
    play_again(host, guest)
    assert submit(host, page_of(host, "Děda"), name="Dědeček", face="lion").status_code == 303
    guest.sees(lambda _frame: "Dědeček" in names(guest))
    resign(host)
    assert tally(host) == {"Dědeček": 2, "Máma": 0}
    assert form_at(host, page_of(host, "Dědeček"))["face"] == "lion"


def test_a_name_that_is_taken_or_too_long_is_refused_and_kept_in_the_form(world):
    family = win(world.client(), name_0="Máma", name_1="Ája")
    for name, cause in (("máma", "merge the two"), ("x" * 41, "at most 40")):
        answer = submit(family, page_of(family, "Ája"), name=name)
        assert (cause in problem_in(answer), f'value="{name}"' in answer.text) == (True, True)


def test_two_who_are_one_are_merged_but_two_who_have_played_each_other_are_not(world):
    family = win(win(world.client(), name_0="Máma", name_1="Ája"), name_1="Anička")
    ids = {name: person for person, name, _wins in people_of(family)}
    assert "same game" in problem_in(family.http.post(page_of(family, "Anička"), data={"into": ids["Máma"]}))
    family.http.post(page_of(family, "Anička"), data={"into": ids["Ája"]})
    assert wins_of(family) == [("Máma", 0), ("Ája", 2)]
    assert form_at(family, "/g/goose")["name-1"] == "Ája"
    family.sees(lambda _frame: names(family) == ["Máma", "Ája"])


def test_a_deleted_name_is_gone_and_the_game_goes_on(world):
    host, guest = pair(world)
    host.http.post(page_of(host, "Děda"), data={"delete": ""})
    guest.sees(lambda _frame: names(guest) == ["Máma", "Grandpa"])
    resign(host, guest)
    choose("goose", host, guest)
    assert (names(guest, "mine"), wins_of(host)) == (["Grandpa"], [("Máma", 0)])
    assert "Děda".encode() not in world.database.db.connection.driver_connection.serialize()


def test_only_their_own_family_changes_a_person(world):
    host, guest = pair(world)
    for outsider in (guest, world.client()):
        for form in ({"name": "Pest"}, {"delete": ""}):
            assert outsider.http.post(page_of(host, "Děda"), data=form).status_code == 404
    assert wins_of(host) == [("Děda", 0), ("Máma", 0)]


def test_a_guest_sees_the_wins_at_the_table_that_they_visited(world):
    host, guest = pair(world)
    resign(host, guest)
    assert ("Děda</bdi>: 1 win" in guest.http.get("/family").text, people_of(guest)) == (True, [])
