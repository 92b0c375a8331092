"""How long a Swiss round for 200 takes: its pairing beside NetworkX's, and the whole request to a server.

python -m benchmarks.pairing
"""

from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

import networkx

from stolek.people.tournaments import pairing
from stolek.people.tournaments.rounds import Score
from tests.clients import Client
from tests.club import Club
from tests.server import Server

PLAYERS, ROUNDS = 200, 9
SCORES = {"1-0": Score(1, 0), "0-1": Score(0, 1), "1/2-1/2": Score(0.5, 0.5)}


def by_networkx(costs):
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, -cost) for pair, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return [pair for pair in costs if pair in found or pair[::-1] in found]


def timed(work, *arguments, **more):
    started = perf_counter()
    return work(*arguments, **more), perf_counter() - started


def told(seconds):
    return f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"


def pair(rng):
    players, rounds, ours, theirs = [f"p{n}" for n in range(PLAYERS)], [], [], []
    for _round in range(ROUNDS):
        with patch.object(pairing, "cheapest_matching", by_networkx):
            theirs.append(timed(pairing.swiss_round, players, rounds)[1])
        pairings, seconds = timed(pairing.swiss_round, players, rounds)
        ours.append(seconds)
        rounds.append([each._replace(score=rng.choice([*SCORES.values()])) for each in pairings])
    print(f"Pairing {PLAYERS}: {told(ours)}.")
    print(f"With NetworkX: {told(theirs)}, {sum(theirs) / sum(ours):.0f} times as long.")


def start_rounds(rng):
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        club, starts = Club(Client(server), "chess", rounds=str(ROUNDS)), []
        for number in range(PLAYERS):
            club.join(Client(server), f"Player {number}").close()
        for number in range(1, ROUNDS + 1):
            starts.append(timed(club.do, round=number)[1])
            for board in range(1, PLAYERS // 2 + 1):
                club.rule(number, board, rng.choice([*SCORES]))
    print(f"Starting a round at a server, with its {PLAYERS // 2} tables stored: {told(starts)}.")


if __name__ == "__main__":
    pair(Random(1))
    start_rounds(Random(1))
