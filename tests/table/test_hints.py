import asyncio
from random import Random

import pytest

from stolek.conformance.playouts import Variant, playout
from stolek.games import game_ids, rules_of
from stolek.tables import wire
from stolek.tables.hall import Hall
from stolek.tables.offers import has_choice, has_hints
from stolek.tables.setup import Seat, Settings, Setup
from stolek.tables.store import Store
from stolek.tables.thinking import Thinkers
from tests.games.playing import after
from tests.hosts.simulated import Phone, simulate

FACES = ["fox", "bear", "cat", "frog"]


async def hinted(now, seat):
    """The frame of a seat at a table that stands at this moment, and the answer to its asking for a hint."""
    hall = Hall(Store("sqlite://"), Thinkers(0.02))
    seats = [Seat(face, n, holder=str(n), hints=True) for n, face in enumerate(FACES[: now.game.players])]
    setup = await hall.store.create(Setup.new(now, "0", seats, Settings()), now)
    async with hall.visit(setup.id) as table:
        phone = Phone(table, seat)
        frame = await phone.shown(bool)
        phone.send(wire.Act("hint", seat, frame.phase))
        answer = await asyncio.wait_for(phone.arrived.get(), 60)
    hall.close()
    return frame, answer


@pytest.mark.parametrize("game", [game for game in game_ids() if has_hints(game)])
def test_a_hint_can_be_carried_out_on_the_screen(monkeypatch, game):
    moments = playout(Variant(game, rules_of(game)().players))
    choices = [(now, seat) for now in moments[:400] for seat in now.to_move if has_choice(now, seat)]
    for now, seat in Random(0).sample(choices, min(8, len(choices))):
        frame, answer = simulate(monkeypatch, hinted(now, seat))
        assert answer.gesture in frame.scene.gestures or (frame.scene.ask and answer.word), answer
        assert answer.reason.endswith((".", "!"))


def test_with_one_die_to_keep_the_hint_says_whether_to_throw_on(monkeypatch):
    now = after("ten-thousand", "0 roll, * 1 2 3 4 6", opening=0)._now
    _frame, answer = simulate(monkeypatch, hinted(now, 0))
    assert list(answer.gesture.moves) == ["keep 1", "roll"]


def test_only_the_asker_sees_a_hint_and_the_others_learn_that_it_was_asked(client):
    host = client().lay("trezors", "here", "phone")
    guest = client().join(host)
    host.act("hint", 0)
    assert host.until("hinted")["gesture"]["moves"][0].startswith("pick")
    told = guest.until("hinted reacted")
    assert (told["type"], "hint" in told["said"]) == ("reacted", True)


def test_hints_are_for_the_seats_that_the_table_allows(client):
    host = client().lay("czech-draughts", "here", "phone", hints="children", child_1="on")
    child = client().join(host)
    host.on_turn()
    assert host.request(type="act", action="hint", seat=0)["reason"] == "That cannot be done now."
    host.move(0, "c3-d4")
    assert host.request(type="act", action="hint", seat=1)["type"] == "refused"
    child.act("hint", 1)
    assert child.until("hinted")["reason"]
    host.act("hints-off", 1)
    assert child.sees(lambda _frame: ("hint", 1) not in child.offered)
