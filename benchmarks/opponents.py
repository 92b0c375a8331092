"""The eight opponents against each other and against others. Prints the rows of Markdown tables as it goes.

python -m benchmarks.opponents [PART...] [--game GAME...] [--levels N...] [--games N] [--seed S]

rungs      Each level against the one below.
child      Level 1 against a model of a five-year-old, and against random moves.
nodes      What `strong` searches in its second on this core, beside what level 8 always searches.
strong     Level 8 against `strong` with its second.
stockfish  The chess levels against Stockfish at set strengths.
"""

import argparse
import statistics
from collections import Counter
from functools import partial
from random import Random
from time import process_time

import chess
import chess.engine

from benchmarks.ladder import share
from stolek.bots.brain import GRADES, THINKING_SECONDS, Brain, observe
from stolek.core.moment import Moment
from stolek.games import brain_of, game_ids, rules_of
from stolek.games.boards._shared.thinking import TIME_SHARE
from stolek.games.boards.chess.engine import installed, with_past

#: By the better level: how many games it plays against the one below.
GAMES = {2: 200, 3: 200, 4: 150, 5: 150, 6: 100, 7: 80, 8: 60}
#: By level: the values of `UCI_Elo` that it meets. Stockfish 15 has none below 1350.
ELOS = {1: [1350], 2: [1350], 3: [1350], 4: [1350], 5: [1350], 6: [1350], 7: [1700], 8: [1700, 2100]}
STOCKFISH_NODES = 10_000


class Child(Brain):
    """Knows the moves, and has no plan.

    It notices each move that wins, takes or crowns two times in three, and makes the best that it has
    noticed. Otherwise it picks any move, and one time in three looks whether something of its own could then
    be taken; if so, it picks again.
    """

    def choose(self, seen):
        gain, move = max(
            (self.gain(seen.view, seen.seat, move) * (self.rng.random() < 2 / 3), move) for move in seen.moves
        )
        if gain > 0:
            return move
        for move in self.rng.sample(seen.moves, len(seen.moves)):
            if self.rng.random() > 1 / 3 or not self.hangs(seen, move):
                break
        return move

    def gain(self, state, seat, move):
        game, after = self.game, self.game.play(state, seat, move)[0]
        if game.is_decided(after):
            return 100
        before, then = (game.material(each, seat) - game.material(each, 1 - seat) for each in (state, after))
        return then - before

    def hangs(self, seen, move):
        after, other = self.game.play(seen.view, seen.seat, move)[0], 1 - seen.seat
        replies = () if self.game.ranks(after) else self.game.moves(after, other)
        return any(self.gain(after, other, reply) > 0 for reply in replies)


class Stockfish:
    remembers = False

    def __init__(self, engine, elo, game, rng):
        self.engine = engine
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo, "Threads": 1})

    def choose(self, seen):
        limit = chess.engine.Limit(nodes=STOCKFISH_NODES)
        return self.engine.play(with_past(seen.view), limit, game=self).move.uci()


def level(name):
    return lambda game, rng: brain_of(game.about.id)(game, name, rng)


def child(game, rng):
    return Child(game, "random", rng)


def play(game_id, makers, rng):
    now = Moment.first(rules_of(game_id)(2))
    brains = [make(now.game, rng) for make in makers]
    while not now.over:
        (seat,) = now.to_move
        now = now.after_move(seat, brains[seat].choose(observe(now, seat, brains[seat])))
    return now


def duel(game_id, names, one, other, games, seed):
    """From the usual start, with seats alternated. Every game is played to its end."""
    scores, records = Counter(), set()
    for number in range(games):
        seat = number % 2
        end = play(game_id, (other, one) if seat else (one, other), Random(f"{seed} {names} {number}"))
        scores[end.scores[seat]] += 1
        records.add(tuple(now.step for now in end.history()))
    record, score = f"{scores[1]}, {scores[0.5]}, {scores[0]}", share(scores[1] + scores[0.5] / 2, games)
    print(f"| `{game_id}` | {names} | {games} | {len(records)} | {record} | {score} |", flush=True)


def rungs(game_id, asked):
    for number in sorted(GAMES.keys() & asked.levels):
        worse, better = GRADES[number - 2 : number]
        games = asked.games or GAMES[number]
        duel(game_id, f"{better} v {worse}", level(better), level(worse), games, asked.seed)


def beginners(game_id, asked):
    first, games = level(GRADES[0]), asked.games or 100
    duel(game_id, "child v level-1", child, first, games, asked.seed)
    duel(game_id, "level-1 v random", first, level("random"), games, asked.seed)


def strong(game_id, asked):
    duel(game_id, "level-8 v strong", level(GRADES[-1]), level("strong"), asked.games or 40, asked.seed)


def nodes(game_id, asked):
    """In process time, which is what `strong` gets of an idle core."""
    counts = []
    for number in range(asked.games or 2):
        now = play(game_id, [level(GRADES[5])] * 2, Random(f"{asked.seed} {number}"))
        brain = brain_of(game_id)(now.game, "strong", Random(number))
        while now := now.previous:
            if now.count % 5 == 0:
                seen = observe(now, now.to_move[0], brain)
                search = brain.search(seen.view, brain.effort._replace(nodes=30_000))
                options, began = brain.options(seen), process_time()
                search.best(options)
                if search.nodes > 30_000:
                    counts.append(search.nodes / (process_time() - began) * THINKING_SECONDS * TIME_SHARE)
    median, most, ours = statistics.median(counts), max(counts), brain.grades[-1].nodes
    print(f"| `{game_id}` | {len(counts)} positions | median {median:,.0f} | most {most:,.0f} | {ours:,} |")


def stockfish(game_id, asked):
    if game_id != "chess":
        return
    with chess.engine.SimpleEngine.popen_uci(installed() or "stockfish") as engine:
        for number in asked.levels:
            for elo in ELOS[number]:
                name, rival = GRADES[number - 1], partial(Stockfish, engine, elo)
                duel(game_id, f"{name} v Stockfish {elo}", level(name), rival, asked.games or 40, asked.seed)


PARTS = {"rungs": rungs, "child": beginners, "nodes": nodes, "strong": strong, "stockfish": stockfish}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="*", help="by default, all")
    parser.add_argument("--game", nargs="+", default=[each for each in game_ids() if brain_of(each).graded])
    parser.add_argument("--levels", nargs="+", type=int, choices=list(ELOS), default=list(ELOS))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    print("| Game | Pair | Games | Different | Won, drawn, lost | Score |")
    for part in asked.part or PARTS:
        for game_id in asked.game:
            PARTS[part](game_id, asked)


if __name__ == "__main__":
    main()
