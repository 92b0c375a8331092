"""Kent on a real server, where everyone moves at once."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import stolek
from stolek.games.cards.kent.rules import DECK, SEATS
from tests.server import Server

SWAPS_EACH = 120


@pytest.fixture
def four(client):
    host = client().lay("kent", "here", "phone", "phone", "phone", option_target=1)
    clients = [host, *(client().join(host) for _seat in SEATS[1:])]
    for seat, signal in enumerate(("wink", "yawn")):
        clients[seat].on_turn()
        assert clients[seat].move(seat, f"signal {signal}")["type"] == "done"
    for each in clients:
        each.sees(lambda frame: cards(frame, "table"))
    return clients


def cards(frame, row):
    keys = [node["key"] for node in frame["scene"]["nodes"]]
    return [key.removeprefix(f"{row}-") for key in keys if key.startswith(f"{row}-")]


def swap_flat_out(client, seat):
    """Reaches for the first card on the table, as the others do, the moment the last answer comes."""
    rng, done, refused = Random(seat), [], []
    for _swap in range(SWAPS_EACH):
        frame = client.sees(lambda frame: cards(frame, "table"))
        shown = cards(frame, "hand") + cards(frame, "table")
        assert len(set(shown)) == len(shown) == 8
        move = f"swap {rng.choice(shown[:4])} {shown[4]}"
        answer = client.move(seat, move)
        done.append(f"{seat} {move}") if answer["type"] == "done" else refused.append(answer["reason"])
    return done, refused


def test_four_clients_swapping_as_fast_as_they_can_lose_and_duplicate_no_card(four):
    with ThreadPoolExecutor(len(SEATS)) as pool:
        done, refused = zip(*pool.map(swap_flat_out, four, SEATS), strict=True)
    assert four[0].move(0, "kent")["type"] == "done"
    record = four[0].http.get(f"{four[0].path}/record.json").json()

    assert {reason for reasons in refused for reason in reasons} == {"That card is no longer on the table."}
    assert sum(map(len, done)) >= SWAPS_EACH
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


def test_a_seat_makes_at_most_one_gesture_a_second(four):
    started = time.monotonic()
    answers = [four[0].move(0, move) for move in ("gesture grin", "GESTURE  kiss") * 5]
    accepted = sum(answer["type"] == "done" for answer in answers)
    assert 1 <= accepted <= 1 + (time.monotonic() - started)
    assert four[1].move(1, "gesture grin")["type"] == "done"
    time.sleep(1)
    assert four[0].move(0, "gesture kiss")["type"] == "done"


def test_bots_swap_at_a_persons_speed_while_the_person_does_nothing(client, tmp_path):
    with Server(tmp_path, pace=1) as server:
        person = client(server).lay("kent", "here", "strong", "strong", "strong")
        person.move(0, "signal wink")
        person.sees(lambda frame: cards(frame, "table"))
        dealt_at, times = time.monotonic(), []
        while len(times) < 4:
            beats = person.until("frame").get("beats", ())
            times += [time.monotonic() for beat in beats if " swaps" in beat.get("say", "")]
        # Three bots that each need over a second cannot make a fourth swap within two.
        assert times[-1] - dealt_at > 2
