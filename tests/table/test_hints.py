from random import Random

import pytest

from stolek.conformance.playouts import Variant, playout
from stolek.games import game_ids, rules_of
from stolek.table.model.seat import has_hints
from stolek.table.permissions import has_choice
from tests.games.playing import after
from tests.hosts.phones import Phone, laid


async def hinted(world, now, seat):
    """The scene of a seat at a table that stands at this moment, and the answer to its asking for a hint."""
    phone = Phone(world.tables, await laid(world.tables, now), seat)
    frame = await phone.shown()
    phone.act("hint", seat)
    answer = await phone.next_message()
    await phone.leave()
    assert answer["type"] == "hinted", answer
    return frame["scene"], answer


@pytest.mark.slow
@pytest.mark.parametrize("game", [game for game in game_ids() if has_hints(game)])
def test_a_hint_can_be_carried_out_on_the_screen(world, game):
    moments = playout(Variant(game, rules_of(game)().players))
    choices = [(now, seat) for now in moments[:400] for seat in now.to_move if has_choice(now, seat)]
    for now, seat in Random(0).sample(choices, min(8, len(choices))):
        scene, answer = world.run(hinted(world, now, seat))
        is_typed = scene.get("ask") and answer.get("word")
        assert answer.get("gesture") in scene.get("gestures", ()) or is_typed, answer
        assert answer["reason"].endswith((".", "!"))


def test_with_one_die_to_keep_the_hint_says_whether_to_throw_on(world):
    now = after("ten-thousand", "0 roll, * 1 2 3 4 6", opening=0)._now
    _scene, answer = world.run(hinted(world, now, 0))
    assert answer["gesture"]["moves"] == ["keep 1", "roll"]


def test_only_the_asker_sees_a_hint_and_the_others_learn_that_it_was_asked(world):
    host = world.client().lay("trezors", "here", "phone")
    guest = world.client().join(host)
    host.act("hint", 0)
    assert host.until("hinted")["gesture"]["moves"][0].startswith("pick")
    told = guest.until("hinted reacted")
    assert (told["type"], "hint" in told["said"]) == ("reacted", True)


def test_hints_are_for_the_seats_that_the_table_allows(world):
    host = world.client().lay("czech-draughts", "here", "phone", hints="children", name_1="Ája", child_1="on")
    child = world.client().join(host, name="Ája")
    host.on_turn()
    assert host.request(type="act", action="hint", seat=0)["reason"] == "That cannot be done now."
    host.move(0, "c3-d4")
    assert host.request(type="act", action="hint", seat=1)["type"] == "refused"
    child.act("hint", 1)
    assert child.until("hinted")["reason"]
    host.act("hints-off", 1)
    assert child.sees(lambda _frame: ("hint", 1) not in child.offered)
