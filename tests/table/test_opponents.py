"""The eight opponents at a table: choosing one, odds, whom the result suggests, and who counts as beaten."""

import pytest

import stolek
from stolek.games import rules_of
from tests.hosts.simulated import SimulatedHost, WorkersOnTheSpot
from tests.pages import after, form_at, page_of, problem_in, submit
from tests.table.evenings import follow, names, play_again, resign

GAMES = ["chess", "czech-draughts", "draughts", "morris"]
CHILD = {"name_0": "Ája", "child_0": "on"}
BARE_PAWN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


class Yielding(WorkersOnTheSpot):
    """While `yields`, each of the eight resigns at its turn."""

    yields = False

    async def think(self, work, brain, seen, is_urgent=False):
        if self.yields and brain.level.startswith("level"):
            return "resign", 0, None
        return await super().think(work, brain, seen)


@pytest.fixture
def world():
    with SimulatedHost(workers=Yielding()) as host:
        yield host


def move(player):
    gesture = player.on_turn()["scene"]["gestures"][0]
    assert player.move(gesture["seat"], *gesture["moves"])["type"] == "done"


def win(world, player):
    player.on_turn()
    world.ports.workers.yields = True
    move(player)
    player.sees(lambda frame: frame.get("over"))
    world.ports.workers.yields = False


def take_suggestion(player):
    player.send(type="rematch", suggested=True)
    follow(player)


def saved(player, ending="json"):
    return player.http.get(f"{player.path}/record.{ending}")


def beaten(world, player):
    return world.run(world.store.beaten(page_of(player, "Ája").removeprefix("/people/")))


def test_an_opponent_has_its_own_face_and_a_name_in_the_readers_language(world):
    host = world.client(language="cs").lay("chess", "here", "level-3", name_1="Robot", **CHILD)
    assert [seat["face"] for seat in host.frame["seats"]] == ["fox", "hedgehog"]
    assert names(host) == ["Ája", "Prickle"]
    assert '[Black "Bodlinka"]' in saved(host, "pgn").text
    assert host.http.get(f"/cast/{host.frame['seats'][1]['figure']}.svg").status_code == 200


def test_nobody_can_take_an_opponents_face_and_other_games_do_not_offer_them(world):
    host = world.client()
    assert submit(host, "/g/chess", face_0="dragon").status_code == 400
    assert submit(host, "/g/three-in-a-row", sitter_1="level-1").status_code == 400


def test_one_level_can_play_itself(world):
    host = world.client().lay("morris", "level-1", "level-1")
    assert len(set(names(host))) == 2
    assert "next_opponent" not in host.sees(lambda frame: frame.get("over"))


def test_the_lobby_proposes_the_first_to_a_small_child_and_then_whom_they_met_last(world):
    host = world.client().lay("goose", "here", "strong", **CHILD)
    assert form_at(host, "/g/chess")["sitter-1"] == "level-1"
    host.lay("chess", "here", "level-7", **CHILD)
    assert form_at(host, "/g/goose")["sitter-1"] == "strong"
    assert form_at(host, "/g/morris")["sitter-1"] == "level-1"
    host.lay("goose", "here", "easy", **CHILD)
    assert form_at(host, "/g/chess")["sitter-1"] == "level-7"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("other", ["level-2", "here"])
def test_odds_stay_with_the_child_whichever_side_it_has(world, game, other):
    host = world.client().lay(game, "here", other, odds="middling", starts="1", **CHILD)
    for giver in (0, 1, 0):
        assert names(host)[1 - giver] == "Ája"
        assert saved(host).json()["position"] == rules_of(game).piece_odds["middling"].positions[giver]
        move(host)
        assert stolek.replay(saved(host).json()).record()["steps"]
        resign(host)
        play_again(host)


@pytest.mark.parametrize(
    ("game", "ending"), [("chess", "pgn"), ("czech-draughts", "pdn"), ("draughts", "pdn")]
)
def test_a_file_has_the_odds(world, game, ending):
    host = world.client().lay(game, "here", "level-1", odds="large", **CHILD)
    assert f'[FEN "{rules_of(game).piece_odds["large"].positions[1]}"]' in saved(host, ending).text


def test_odds_are_only_for_one_small_child_at_the_usual_start(world):
    host = world.client()
    assert "position" not in saved(host.lay("chess", "here", "level-1", odds="small")).json()
    assert (
        "position" not in saved(host.lay("chess", "here", "here", odds="small", child_1="on", **CHILD)).json()
    )
    assert "not with both" in problem_in(
        submit(host, "/g/chess", odds="small", position=BARE_PAWN, child_1=None)
    )
    assert "on offer" in problem_in(submit(host, "/g/chess", odds="king", child_1=None))


def test_the_result_leads_from_odds_to_none_then_up_and_after_a_loss_down(world):
    host = world.client().lay("czech-draughts", "here", "level-1", odds="small", **CHILD)
    resign(host)
    assert host.frame["next_opponent"] == {"face": "ladybird"}
    take_suggestion(host)
    win(world, host)
    assert host.frame["next_opponent"] == {"face": "ladybird", "label": "Now with no odds!", "leads": True}
    assert beaten(world, host) == {}
    take_suggestion(host)
    assert "position" not in saved(host).json()
    win(world, host)
    assert host.frame["next_opponent"] == {"face": "duckling", "label": "Now Puddle!", "leads": True}
    take_suggestion(host)
    assert sorted(names(host)) == ["Puddle", "Ája"]
    resign(host)
    assert host.frame["next_opponent"] == {"face": "ladybird", "label": "Or Dot?"}
    assert beaten(world, host) == {"czech-draughts": {"level-1"}}
    play_again(host)
    assert "Puddle" in names(host)


def test_the_plain_levels_suggest_nobody(world):
    host = world.client().lay("morris", "here", "easy", **CHILD)
    resign(host)
    assert "next_opponent" not in host.frame
    assert form_at(host, after(host, "morris"))["sitter-1"] == "level-1"


def with_a_hint(host):
    host.act("hint", 0)
    host.until("hinted")


def with_an_undo(host):
    move(host)
    host.sees(lambda frame: frame["step"] == 2)
    host.act("undo")
    host.sees(lambda frame: frame["step"] == 0)


def with_a_stand_in(host):
    host.act("to-bot", 0)
    host.sees(lambda frame: frame["step"] > 0)
    host.act("from-bot", 0)


def played_on(host):
    move(host)
    host.sees(lambda frame: frame["step"] == 2)
    address = f"/g/chess?from={host.path.removeprefix('/t/')}&step=2"
    host.sit(submit(host, address, sitter_1="level-2", **CHILD).headers["location"])


def from_a_position(host):
    host.lay("chess", "here", "level-2", position=BARE_PAWN, **CHILD)


def cut_short(host):
    host.act("last-round")
    host.sees(lambda frame: frame.get("last_round"))


@pytest.mark.parametrize(
    "aid", [with_a_hint, with_an_undo, with_a_stand_in, played_on, from_a_position, cut_short]
)
def test_an_aided_win_beats_nobody_and_the_next_game_is_not_marked_by_it(world, aid):
    host = world.client().lay("chess", "here", "level-2", **CHILD)
    aid(host)
    win(world, host)
    assert (host.frame["next_opponent"], beaten(world, host)) == ({"face": "duckling"}, {})
    if aid is not from_a_position:
        play_again(host)
        win(world, host)
        assert beaten(world, host) == {"chess": {"level-2"}}
