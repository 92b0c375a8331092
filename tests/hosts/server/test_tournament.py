"""A club's tournament on real servers: one with SQLite, or two that share PostgreSQL."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from tests.club import Club, names_at, seats_of
from tests.server import Server, eventually

#: Moves, and what each seat gets for them.
GAMES = [
    (["a1", "b1", "a2", "b2", "a3"], (1, 0)),
    (["a1", "b1", "a2", "b2", "c3", "b3"], (0, 1)),
    (["b2", "a1", "a2", "c2", "b1", "b3", "c1", "a3", "c3"], (0.5, 0.5)),
]
BEFORE_THE_KILL = 3


@pytest.fixture
def servers(db, tmp_path):
    with ExitStack() as running:
        count = 2 if db.startswith("postgresql") else 1
        yield [running.enter_context(Server(tmp_path, db=db, logs=True)) for _server in range(count)]


def play(pair, moves, start=0):
    for ply, move in enumerate(moves, start):
        device = pair[ply % 2]
        device.sees(lambda frame, ply=ply: frame["step"] == ply)
        assert device.move(ply % 2, move)["type"] == "done"


def comes_back(device):
    """Until a killed server's lock is let go, its table may drop a screen."""
    device.socket.close()
    device.connect()
    try:
        return device.until("frame")
    except ConnectionClosed:
        return None


def test_24_pupils_play_five_swiss_rounds_across_a_kill_with_a_late_joiner_and_a_withdrawal(servers, client):
    rng, club = Random(1), Club(client(servers[0]))
    devices = {f"Žák {n}": client(servers[n % len(servers)]) for n in range(24)}
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda name: club.join(devices[name], name), devices))
    expected, met, colours = Counter(), Counter(), Counter()

    for number in range(1, 6):
        if number == 2:
            devices["Pozdní"] = club.join(client(servers[-1]), "Pozdní")
        if number == 4:
            club.do(club.player("Žák 7"), action="withdraw")
            gone = devices.pop("Žák 7")
        club.do(round=number)
        pairings = club.pairings(number)
        assert sorted(name for pair in pairings for name in pair) == sorted(devices)
        met.update(map(frozenset, pairings))
        expected.update(pair[0] for pair in pairings if len(pair) == 1)
        games = {pair: rng.choice(GAMES) for pair in pairings if len(pair) == 2}
        for pair, (moves, points) in games.items():
            seated = club.seat(*map(devices.get, pair))
            assert [(*names_at(each), *seats_of(each)) for each in seated] == [(pair[0], 0), (pair[1], 1)]
            play(seated, moves[:BEFORE_THE_KILL])
            expected.update(dict(zip(pair, points, strict=True)))
            colours.update({pair[0]: 1, pair[1]: -1})
        if number == 3:
            servers[0].kill()
            servers[0].start()
            assert club.pairings(number) == pairings
            for device in (devices[name] for pair in games for name in pair):
                assert club.destination(device) == device.path
                assert eventually(lambda device=device: comes_back(device))["step"] == BEFORE_THE_KILL
        for pair, (moves, _points) in games.items():
            play([devices[name] for name in pair], moves[BEFORE_THE_KILL:], BEFORE_THE_KILL)
            for name in pair:
                devices[name].socket.close()
        assert club.points() == expected

    assert club.destination(gone) is None
    club.do(switch="finish")
    assert {club.destination(device) for device in devices.values()} == {club.path}
    assert (len(met), max(met.values())) == (5 * 12 + 2, 1)
    assert max(map(abs, colours.values())) <= 2
    assert len(club.page(below="/games.json").splitlines()) == 5 * 12
    table = club.standings().values()
    merits = [(float(row["Points"]), float(row["Buchholz"])) for row in table]
    assert (len(table), merits) == (25, sorted(merits, reverse=True))


def test_servers_agree_on_one_round_and_on_who_is_there(servers, client):
    club = Club(client(servers[0]))
    twin = client(servers[-1])
    twin.http.cookies = club.organiser.http.cookies
    first, second = (club.join(client(servers[-1]), name) for name in ("Ája", "Bára"))
    with ThreadPoolExecutor(2) as pool:
        taps = pool.map(lambda device: device.http.post(club.path, data={"round": 1}), (club.organiser, twin))
        assert [tap.status_code for tap in taps] == [303, 303]
    assert "Round 1 of 1" in club.page()
    club.seat(first, second)
    assert club.missing() == {}
    club.rule(1, 1, "-:-")
    assert first.sees(lambda frame: frame.get("over"))["headline"] == "Nobody wins."
