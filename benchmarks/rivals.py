"""The strong bot against other people's programs, at equal time a move. Prints rows of a Markdown table.

python -m benchmarks.rivals [RIVAL...] [--games N] [--think SECONDS] [--seed S]

Each opening, of a few random moves, is played twice with the seats changed. Stolek's rules are the referee.
"""

import argparse
from collections import Counter
from random import Random
from time import monotonic

import chess
import chess.engine

import stolek
from benchmarks.ladder import share
from stolek.games import rules_of
from stolek.games.boards.chess.engine import installed
from stolek.games.boards.morris.board import CELLS, NAMES

OPENING_PLIES = 2


class Rival:
    """Follows one game. `choose` gives a move as Stolek reads it, and `follow` hears every move made."""

    game = ""
    options = ()

    def __init__(self, seconds, seed):
        self.seconds = seconds

    def has_ended(self):
        """Whether its own rules call the game drawn, so that it cannot go on."""
        return False

    def close(self):
        pass


class Mcts(Rival):
    """OpenSpiel's C++ search, with one random rollout a leaf and its solver on. Only the clock stops it."""

    def __init__(self, seconds, seed):
        import pyspiel

        game = pyspiel.load_game(self.their_game)
        self.state = game.new_initial_state()
        self.rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        self.bot = pyspiel.MCTSBot(
            game, self.rollouts, 2**0.5, 10**9, 1000, True, seed, False, max_wall_clock_time=seconds
        )

    def has_ended(self):
        return self.state.is_terminal()


class MorrisMcts(Mcts):
    """It takes a man in a second action, and gets the whole time again for that."""

    game, options, their_game = "morris", (("rules", "classic"),), "nine_mens_morris"
    points = sorted(NAMES, key=lambda name: CELLS[NAMES.index(name)][::-1])

    def choose(self):
        action = self.bot.step(self.state)
        move = "-".join(self.points[at] for at in ([action] if action < 24 else divmod(action - 24, 24)))
        after = self.state.child(action)
        if after.current_player() == self.state.current_player():
            move += f"x{self.points[self.bot.step(after)]}"
        return move

    def follow(self, move):
        route, _sign, taken = move.partition("x")
        *start, end = map(self.points.index, route.split("-"))
        self.state.apply_action(24 + 24 * start[0] + end if start else end)
        if taken:
            self.state.apply_action(self.points.index(taken))


class ChessMcts(Mcts):
    game = their_game = "chess"

    def choose(self):
        return self.state.action_to_string(self.bot.step(self.state))

    def follow(self, move):
        self.state.apply_action(self.state.parse_move_to_action(move))


class Stockfish(Rival):
    game = "chess"

    def __init__(self, seconds, seed):
        super().__init__(seconds, seed)
        self.board = chess.Board()
        self.engine = chess.engine.SimpleEngine.popen_uci(installed() or "stockfish")
        self.engine.configure({"UCI_LimitStrength": True, "UCI_Elo": 1600, "Threads": 1})
        self.engine.ping()

    def choose(self):
        return self.engine.play(self.board, chess.engine.Limit(time=self.seconds)).move.uci()

    def follow(self, move):
        self.board.push_uci(move)

    def close(self):
        self.engine.quit()


class Turbo(Rival):
    """With its trained weights and no limit of depth. It keeps its tables from move to move."""

    game, options = "draughts", (("rules", "international"),)

    def __init__(self, seconds, seed):
        import draughts
        from draughts.engines.turbo import TurboEngine

        self.board = draughts.Board()
        self.engine = TurboEngine(depth_limit=None, time_limit=seconds)
        self.rules = rules_of(self.game)(2, dict(self.options))
        self.state = self.rules.start()

    def spelled(self, move):
        route = ("x" if move.captured_list else "-").join(str(at + 1) for at in move.square_list)
        return self.rules.read_move(self.state, route)

    def choose(self):
        return self.spelled(self.engine.get_best_move(self.board))

    def follow(self, move):
        self.board.push(next(theirs for theirs in self.board.legal_moves if self.spelled(theirs) == move))
        self.state = self.rules.play(self.state, self.state.position.turn, move)[0]


RIVALS = {"morris-mcts": MorrisMcts, "chess-mcts": ChessMcts, "stockfish-1600": Stockfish, "turbo": Turbo}


def play(kind, number, arguments, seconds, moves):
    """Our score in one game. Adds to each side's `seconds` and `moves`, ours first."""
    opening, ours = Random(f"{arguments.seed} {number // 2}"), number % 2
    match, seed = stolek.start(kind.game, options=dict(kind.options)), 1000 * arguments.seed + number
    bot, rival = stolek.bot("strong", seed, arguments.think), kind(arguments.think, seed)
    try:
        for ply in range(10_000):
            if match.over or rival.has_ended():
                break
            (seat,), began = match.to_move, monotonic()
            if ply < OPENING_PLIES:
                move = opening.choice(match.moves(seat))
            else:
                move = bot.choose(match, seat) if seat == ours else rival.choose()
                seconds[seat != ours] += monotonic() - began
                moves[seat != ours] += 1
            match.play(seat, move)
            rival.follow(match.record()["steps"][-1].split()[1])
    finally:
        rival.close()
    return match.scores[ours] if match.over else 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", nargs="*", help=f"by default, all of: {', '.join(RIVALS)}")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--think", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print("| Rival | Games | Think | Won, drawn, lost | Score | Mean ms a move: ours, theirs |")
    for name in arguments.rival or RIVALS:
        seconds, moves, games = [0.0, 0.0], [0, 0], arguments.games
        scores = Counter(play(RIVALS[name], number, arguments, seconds, moves) for number in range(games))
        record, score = f"{scores[1]}, {scores[0.5]}, {scores[0]}", share(scores[1] + scores[0.5] / 2, games)
        spent = ", ".join(f"{1000 * time / count:.0f}" for time, count in zip(seconds, moves, strict=True))
        print(f"| {name} | {games} | {arguments.think} s | {record} | {score} | {spent} |", flush=True)


if __name__ == "__main__":
    main()
