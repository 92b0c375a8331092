"""Kent at a table, where everyone moves at once."""

from random import Random

import pytest

import stolek
from stolek.games.cards.kent.rules import DECK, SEATS


@pytest.fixture
def four(world):
    host = world.client().lay("kent", "here", "phone", "phone", "phone", option_target=1)
    clients = [host, *(world.client().join(host) for _seat in SEATS[1:])]
    for seat, signal in enumerate(("wink", "yawn")):
        clients[seat].on_turn()
        assert clients[seat].move(seat, f"signal {signal}")["type"] == "done"
    for each in clients:
        each.sees(lambda frame: cards(frame, "table"))
    return clients


def cards(frame, row):
    keys = [node["key"] for node in frame["scene"]["nodes"]]
    return [key.removeprefix(f"{row}-") for key in keys if key.startswith(f"{row}-")]


def swap_flat_out(client, seat, swaps, done, refused):
    """Reaches for the first card on the table, as the others do. It yields whenever it would wait."""
    rng = Random(seat)
    for number in range(swaps):
        frame = client.sees(lambda frame: cards(frame, "table"))
        shown = cards(frame, "hand") + cards(frame, "table")
        assert len(set(shown)) == len(shown) == 8
        move = f"swap {rng.choice(shown[:4])} {shown[4]}"
        client.send(type="move", id=f"{seat}-{number}", phase=frame["phase"], seat=seat, moves=[move])
        yield True
        answer = client.until("done refused")
        done.append(f"{seat} {move}") if answer["type"] == "done" else refused.append(answer["reason"])
        yield True


@pytest.mark.parametrize("swaps", [10, pytest.param(120, marks=pytest.mark.slow)])
def test_four_clients_swapping_as_fast_as_they_can_lose_and_duplicate_no_card(four, swaps):
    rng, done, refused = Random(0), [[] for _seat in SEATS], []
    hands = [swap_flat_out(four[seat], seat, swaps, done[seat], refused) for seat in SEATS]
    while hands:
        if not next(hand := rng.choice(hands), False):
            hands.remove(hand)
    assert four[0].move(0, "kent")["type"] == "done"
    record = four[0].http.get(f"{four[0].path}/record.json").json()

    assert set(refused) == {"That card is no longer on the table."}
    assert sum(map(len, done)) >= swaps
    for seat in SEATS:
        assert [step for step in record["steps"] if step.startswith(f"{seat} swap")] == done[seat]
    moments = stolek.replay(record)._now.history()
    for now in moments[3:-1]:
        table = now.state.table
        held = [card for hand in now.state.hands for card in hand]
        assert sorted([*held, *table.middle, *table.aside, *now.state.pile]) == sorted(DECK)
    last = moments[-2]
    for seat in SEATS[1:]:
        frame = four[seat].sees(lambda frame: frame["step"] == last.count)
        assert (*cards(frame, "hand"), *cards(frame, "table")) == last.state.hands[
            seat
        ] + last.state.table.middle


def test_a_seat_makes_at_most_one_gesture_a_second(world, four):
    answers = [four[0].move(0, move)["type"] for move in ("gesture grin", "GESTURE  kiss") * 5]
    assert answers == ["done"] + ["refused"] * 9
    assert four[1].move(1, "gesture grin")["type"] == "done"
    world.wait(0.9)
    assert four[0].move(0, "gesture kiss")["type"] == "refused"
    world.wait(0.1)
    assert four[0].move(0, "gesture kiss")["type"] == "done"


def test_bots_swap_at_a_persons_speed_while_the_person_does_nothing(world):
    person = world.client().lay("kent", "here", "strong", "strong", "strong")
    person.move(0, "signal wink")
    person.sees(lambda frame: cards(frame, "table"))
    dealt_at, times = world.time.now(), []
    while len(times) < 4:
        beats = person.until("frame").get("beats", ())
        times += [world.time.now() for beat in beats if " swaps" in beat.get("say", "")]
    # Three bots that each need over a second cannot make a fourth swap within two.
    assert times[-1] - dealt_at > 2
