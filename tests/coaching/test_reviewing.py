"""A review on a screen: who may see it, what it says, and trying a move again."""

import re
from random import Random

import pytest

from stolek.coach.decisions import is_reviewed
from stolek.conformance.playouts import random_step
from stolek.core.moment import Moment
from stolek.games import game_ids, rules_of
from tests.coaching.pupils import HUNG_QUEEN, Coached, opened, played, pupil
from tests.hosts.simulated import SimulatedHost, WorkersOnTheSpot

REVIEWED = [game for game in game_ids() if is_reviewed(rules_of(game))]


def reviewed(client, path):
    screen = Coached(client, f"{path}/review")
    screen.whole()
    return screen


def chess_after(moves):
    now = Moment.first(rules_of("chess")())
    for move in moves.split():
        now = now.after_move(now.to_move[0], move)
    return now


def test_a_hung_queen_is_shown_with_what_takes_it_and_can_be_tried_again(world):
    client = world.client()
    screen = reviewed(client, played(client))
    assert len(screen.chances) == 8
    assert screen.chances[4][0] > 400 > 100 > screen.chances[5][0]
    assert "1 big mistake." in screen.press("Ada")["text"]
    screen.press("A big mistake")
    assert screen.words == "A big mistake: Qxe5+ Their knight can now take your queen."
    client.sees(lambda _frame: "arrow" in screen.keys)
    assert not screen.gestures

    screen.press("Try it again")
    assert screen.move("h5e5")["title"] == "That is the move from the game"
    screen.press("Once more")
    screen.move("h5f7")
    assert screen.words == "Not yet Their king can now take your queen."
    screen.press("Once more")
    assert screen.move("f1c4")["title"] == "That is it!"

    lobby = client.http.get(screen.button("Play on")["path"]).text
    assert re.search(r'name="name-0"[^>]* value="Ada"', lobby)
    form = {"sitter-0": "here", "sitter-1": "here"}
    table = client.http.post(screen.button("Play on")["path"], data=form).headers["location"]
    steps = client.http.get(f"{table}/record.json").json()["steps"]
    assert steps[3:] == ["1 b8c6", "0 f1c4"]


def test_the_graph_fills_in_and_a_card_that_came_too_early_is_put_right(world):
    client = world.client()
    screen = Coached(client, f"{played(client)}/review", place="look 5")
    assert "still looking" in screen.words
    screen.until()
    assert screen.card["title"].startswith("A big mistake")


def test_a_new_link_comes_back_to_the_move_that_was_being_tried(world):
    client = world.client()
    screen = reviewed(client, played(client))
    screen.act("try 4")
    assert screen.reconnect()["title"] == "Try it again"
    world.restart()
    screen.reconnect()
    screen.until(lambda card: card["title"] == "Try it again")
    assert screen.gestures


@pytest.mark.parametrize("action", ["try 0", "try 999", "player 7", "point -1", "look ²", "better", "x y z"])
def test_an_action_that_means_nothing_gives_the_overview(world, action):
    client = world.client()
    assert reviewed(client, played(client, "e2e4")).act(action)["title"] == "How did it go?"


def test_an_unfinished_game_has_no_review_not_even_through_a_file(world):
    client = world.client()
    path = played(client, resigns=False)
    assert client.http.get(f"{path}/review").headers["location"] == path
    client.path = f"{path}/review"
    client.connect()
    assert client.is_dropped()
    assert client.socket.closed_with == 4403
    for moves in (HUNG_QUEEN, "e2e4 e7e5", f"{HUNG_QUEEN} d2d4"):
        refused = client.http.get(f"{opened(client, chess_after(moves))}/review")
        assert refused.status_code == 409
        assert "still being played" in refused.text
    assert client.http.get(f"{opened(client, chess_after('d2d4'))}/review").status_code == 200


def test_taking_the_ending_back_closes_the_review_and_forgets_its_mistakes(world):
    client, tab = world.client(), world.client()
    path = played(client, "f2f3 e7e5 g2g4 d8h4", resigns=False)
    tab.http.cookies = client.http.cookies
    reviewed(tab, path)
    assert world.rows("SELECT step, seat FROM mistakes") == [(2, 0)]
    client.act("undo")
    client.act("agree")
    client.sees(lambda frame: not frame.get("over"))
    assert tab.is_dropped()
    assert world.rows("SELECT * FROM mistakes") == []


def test_a_stranger_gets_no_review(world):
    assert world.client().http.get(f"{played(world.client())}/review").status_code == 404


def test_own_mistakes_come_back_until_they_are_put_right_unaided(world):
    client = world.client()
    reviewed(client, played(client))
    ada, bob = pupil(client, "Ada"), pupil(client, "Bob")
    assert "1 move to try again" in client.http.get(f"/learn?who={ada}").text
    assert "to try again" not in client.http.get(f"/learn?who={bob}").text

    shown = Coached(client, f"/learn/mistakes?who={ada}")
    shown.press("The better move")
    assert shown.move(*shown.hinted["moves"])["title"] == "That is it!"
    assert "1 move to try again" in client.http.get(f"/learn?who={ada}").text

    assert Coached(client, f"/learn/mistakes?who={ada}").move("f1c4")["title"] == "That is it!"
    assert client.http.get(f"/learn/mistakes?who={ada}").headers["location"] == f"/learn?who={ada}"
    assert "Own mistakes put right: 1" in client.http.get(f"/people/{ada}").text


def test_a_stored_mistake_that_this_version_does_not_confirm_is_let_go(world):
    client = world.client()
    table_id, ada = played(client, "e2e4").removeprefix("/t/"), pupil(client, "Ada")
    world.rows(f"INSERT INTO mistakes VALUES ('{table_id}', 0, 0)")
    assert "nothing wrong" in Coached(client, f"/learn/mistakes?who={ada}").words
    assert "to try again" not in client.http.get(f"/learn?who={ada}").text


def test_a_game_of_pure_chance_blames_nobody_and_shows_the_luckiest_throw(world):
    client, rng = world.client(), Random(1)
    now = Moment.first(rules_of("snakes-and-ladders")())
    while not now.over:
        now = now.after(random_step(now, rng))
    screen = reviewed(client, opened(client, now))
    assert "nobody could have done better" in screen.words
    step = int(screen.button("The luckiest throw")["action"].split()[1])
    thrower = now.at(step - 1).chance.seat
    gains = [
        screen.chances[each.count + 1][each.chance.seat] - screen.chances[each.count][each.chance.seat]
        for each in now.history()
        if each.chance
    ]
    assert screen.chances[step][thrower] - screen.chances[step - 1][thrower] == max(gains)
    assert screen.press("The luckiest throw")["title"] == "The luckiest throw"


def test_only_the_three_games_of_reaction_have_no_review(world):
    assert set(game_ids()) - set(REVIEWED) == {"kent", "trezors", "word-duel"}
    client = world.client()
    path = opened(client, Moment.first(rules_of("trezors")()))
    assert 'id="review"' not in client.http.get(path).text
    assert "quick hands" in client.http.get(f"{path}/review").text


def test_a_failing_worker_is_told_of_and_tried_again():
    class FailsOnce(WorkersOnTheSpot):
        has_failed = False

        async def study(self, work):
            answer, self.has_failed = work() if self.has_failed else None, True
            return answer

    with SimulatedHost(workers=FailsOnce()) as world:
        client = world.client()
        screen = Coached(client, f"{played(client, 'e2e4')}/review")
        assert "cannot think" in client.until("refused")["reason"]
        assert screen.whole()["title"] == "How did it go?"


@pytest.mark.slow
@pytest.mark.parametrize("game", REVIEWED)
def test_every_step_can_be_looked_at_and_every_fault_put_right(world, game):
    client, rng, now = world.client(language="cs"), Random(2), Moment.first(rules_of(game)())
    while not now.over and now.count < (12 if now.game.about.skill else 40):
        now = now.after(random_step(now, rng))
    screen = reviewed(client, opened(client, now))
    assert len(screen.chances) == now.count + 1
    assert all(abs(sum(each) - 1000) <= 2 for each in screen.chances)
    for seat in range(now.game.players):
        assert screen.act(f"player {seat}")["buttons"]
    for step in range(now.count + 1):
        labels = [each["label"] for each in screen.act(f"point {step}").get("buttons", ())]
        if "The better move" in labels:
            screen.press("The better move")
            assert screen.move(*screen.hinted["moves"])["title"] == "That is it!", step
