import asyncio

import pytest

from stolek.core.moment import Moment
from stolek.games import rules_of
from tests.hosts.phones import Phone, laid

pytestmark = pytest.mark.game("czech-draughts")

OPENING = ("c3-d4", "h6-g5", "b2-c3")


def timed(world, clock, child=None):
    return world.run(laid(world.tables, Moment.first(rules_of("czech-draughts")()), child, clock=clock))


def played(world, arrivals, *thinking):
    """Both sit down, and make the opening's moves after these many seconds each."""

    async def play():
        phones = [Phone(world.tables, arrivals, seat) for seat in (0, 1)]
        for step, (move, seconds) in enumerate(zip(OPENING, thinking, strict=False)):
            await asyncio.gather(*(phone.shown(lambda frame, n=step: frame["step"] == n) for phone in phones))
            await asyncio.sleep(seconds)
            phones[step % 2].move(move)
        await phones[0].shown(lambda frame: frame["step"] == len(thinking))
        return phones

    return world.run(play())


def standing(world, arrivals):
    return world.run(world.tables.look(arrivals[0].table_id)).now


def test_it_starts_after_both_have_moved_and_adds_the_increment(world):
    white, _ = played(world, timed(world, (60, 5)), 100, 100, 20)
    assert white.frame["clock"] == {"left": [pytest.approx(45_000, abs=5), 60_000], "running": 1}


def test_a_fallen_flag_is_a_step_and_loses(world):
    arrivals = timed(world, (60, 0))
    played(world, arrivals, 0, 0)
    world.wait(59.9)
    assert not standing(world, arrivals).over
    world.wait(0.2)
    now = standing(world, arrivals)
    assert (now.step, now.ranks) == ("0 flag", (2, 1))


def test_it_stands_still_with_nobody_there_and_is_stored(world):
    async def dials():
        return (await Phone(world.tables, arrivals, 1).shown())["clock"]["left"]

    arrivals = timed(world, (60, 0))
    for phone in played(world, arrivals, 0, 0, 20):
        world.run(phone.leave())
    # Someone who only has the table's page keeps it in memory.
    for _visit in range(10):
        world.wait(20)
        assert not standing(world, arrivals).over
    world.restart()
    assert world.run(dials()) == [pytest.approx(40_000, abs=5), 60_000]


def test_a_pause_stops_it_and_a_small_child_has_twice_the_time(world):
    async def after_dinner():
        white.act("pause")
        await white.shown(lambda frame: frame.get("paused"))
        await asyncio.sleep(1800)
        white.act("resume")
        return (await white.shown(lambda frame: not frame.get("paused")))["clock"]["left"]

    white, _ = played(world, timed(world, (60, 0), child=1), 0, 0)
    assert world.run(after_dinner()) == [pytest.approx(60_000, abs=5), 120_000]


def seconds_left(player):
    return [round(ms / 1000, 1) for ms in player.frame["clock"]["left"]]


def at_one_screen(world, clock, *moves):
    """Each move is made as soon as it can be."""
    both = world.client().lay("czech-draughts", "here", "here", clock=clock)
    for number, move in enumerate(moves):
        both.move(number % 2, move)
        world.wait(sum(beat["ms"] for beat in both.frame["beats"]) / 1000)
    return both


def test_a_pause_is_stored_with_the_time_at_which_it_began(world):
    both = at_one_screen(world, "1+0", *OPENING[:2])
    world.wait(16)
    both.act("pause")
    both.sees(lambda frame: frame.get("paused"))
    both.socket.close()
    world.wait(300)
    assert not world.tables.runners
    assert seconds_left(both.sit(both.path)) == [44, 60]


def test_leaving_stores_the_time_and_a_kill_gives_back_five_seconds_at_most(world):
    both = at_one_screen(world, "1+0", *OPENING[:2])
    world.wait(13)
    both.socket.close()
    world.wait(1)
    world.restart()
    assert seconds_left(both.sit(both.path)) == [47, 60]
    world.wait(19)
    world.restart()
    assert seconds_left(both.sit(both.path)) == [32, 60]


def test_an_undo_takes_back_the_added_seconds_too(world):
    both = at_one_screen(world, "15+10", *OPENING[:2])
    for _undo in range(3):
        both.move(0, OPENING[2])
        assert seconds_left(both) == [910, 900]
        both.act("undo")
        both.act("agree")
        both.sees(lambda frame: frame["step"] == 2)
    assert seconds_left(both) == [900, 900]


def test_a_draw_offer_is_no_first_move_and_adds_no_time(world):
    both = at_one_screen(world, "15+10")
    for step, moves in enumerate(([], OPENING[:2])):
        for seat, move in enumerate(moves):
            assert both.frame["clock"]["running"] is None
            both.move(seat, move)
        both.act("offer-draw", 0)
        both.act("decline-draw", 1)
        both.hears("wants to play on")
        assert (both.frame["clock"]["running"], seconds_left(both)) == ([None, 0][step], [900, 900])


@pytest.mark.parametrize("tried", ["move", "pause", "nothing"])
def test_it_stands_still_while_the_store_fails(world, tried):
    both = at_one_screen(world, "1+0", *OPENING[:2])
    world.wait(11)
    world.database.is_down = True
    if tried == "move":
        assert both.move(0, OPENING[2])["type"] == "refused"
    elif tried == "pause":
        both.act("pause")
    stopped = both.sees(lambda frame: frame.get("outage"))
    assert stopped["outage"].endswith("Meanwhile the time is stopped.")
    assert stopped["clock"]["running"] is None
    world.wait(600)
    assert both.http.get("/healthz").status_code == 503
    world.database.is_down = False
    again = both.sees(lambda frame: "outage" not in frame)
    assert (again["clock"]["running"], seconds_left(both)) == (0, [45 if tried == "nothing" else 49, 60])
    assert both.move(0, OPENING[2])["type"] == "done"


@pytest.mark.game("trezors")
@pytest.mark.parametrize("held_up_by", ["pause", "outage"])
def test_a_timer_goes_on_from_where_it_was_held_up(world, held_up_by):
    host = world.client().lay("trezors", "here", "phone")
    guest = world.client().join(host)
    for seat, player in enumerate((host, guest)):
        player.move(seat, *player.on_turn()["scene"]["gestures"][0]["moves"])
        world.wait(1 - seat)
    _left, allowed = host.sees(lambda frame: "timer" in frame)["timer"]
    world.wait(sum(beat["ms"] for beat in host.frame["beats"]) / 1000 + 2)
    world.database.is_down = held_up_by == "outage"
    host.act("pause")
    host.sees(lambda frame: "timer" not in frame)
    world.wait(600)
    world.database.is_down = False
    if held_up_by == "pause":
        host.act("resume")
    assert host.sees(lambda frame: "timer" in frame)["timer"] == [
        pytest.approx(allowed - 2000, abs=20),
        allowed,
    ]
