"""Finds puzzles in the bots' own games, and writes them to the game's `puzzles.txt`.

python -m scripts.find_puzzles GAME --count N [--seed S]

Puzzles that are already there stay, since people's progress names them. At each of the solver's turns one
move must win and no other may come near, by a search of all the others. In chess, Stockfish must then agree,
for our own search is wrong about one puzzle in ten.
"""

import argparse
from collections import Counter
from contextlib import contextmanager
from functools import partial
from itertools import count, takewhile
from random import Random

import chess.engine

from scripts import puzzle_themes
from scripts.objections import Standard
from stolek.bots.alphabeta import WON, Effort
from stolek.bots.brain import observe
from stolek.coach import puzzles
from stolek.core.moment import Moment
from stolek.games import appraiser_for, rules_of
from stolek.games.boards._shared.duel import CLAIM
from stolek.games.boards._shared.thinking import tempting
from stolek.games.boards.chess.engine import installed
from stolek.people.results import winners

GLANCE, LOOK, PROOF = 300, 2000, 20_000
#: The shares that the solution must reach and no other move may, and the least gap between them.
WINNING, NOT_WINNING, GAP = 0.72, 0.62, 0.28
#: Beside a forced win, another move may leave the solver this well off.
SHORT_OF_VICTORY = 0.75
SIFTING = Standard(nodes=200_000, winning=0.7, gap=0.25)
MOST_MOVES = 4
#: In plies.
OPENING, APART, LONGEST_GAME = 4, 4, 120
#: A game is given up once a side's share is this far from a half.
LOPSIDED = 0.38
#: No theme may fill more of the collection than this.
LARGEST_SHARE = {"chess": 0.23, "morris": 0.6}


class Finder:
    def __init__(self, game_id):
        self.game = rules_of(game_id)()
        self.appraiser = appraiser_for(self.game)
        self.thinker = self.appraiser.thinker
        self.theme_of = puzzle_themes.FINDERS[game_id]
        self._last = None, []

    def slips(self, rng):
        """A bot plays itself while the game is level. At each turn it also tries the moves that look best at
        a glance, as the `easy` bot might. Gives the position after each that loses, and its value."""
        now, brain = Moment.first(self.game), self.appraiser.kind(self.game, "medium", rng)
        share, balance = self.appraiser.share, 0.5
        while not now.over and now.count < LONGEST_GAME and abs(balance - 0.5) < LOPSIDED:
            (seat,) = now.to_move
            options = brain.options(observe(now, seat, brain))
            search = brain.search(now.state, brain.effort)
            hasty = tempting(search, options)
            found = search.best(options)
            balance = share(found.value)
            for option in hasty if now.count >= OPENING and balance > 1 - NOT_WINNING else ():
                is_plain = share(-search.continued(Effort(depth=1), ()).best([option]).value) >= WINNING
                if option.node is None or (is_plain and rng.random() > self.theme_of.plain_share):
                    continue
                effort = self.thinker.counsel(now.state)._replace(depth=6, nodes=GLANCE)
                if share(value := -search.continued(effort, ()).best([option]).value) >= WINNING:
                    yield now.after_move(seat, option.move), value
            now = now.after_move(seat, rng.choice(hasty).move if now.count < OPENING else found.move)

    def found_in(self, rng, is_wanted):
        """Puzzles from one game are some moves apart, and have different solutions."""
        rest, solutions = 0, set()
        for now, value in self.slips(rng):
            new = (value > WON or now.count >= rest) and self.puzzle(now, is_wanted)
            if new and new.solution[-1] not in solutions:
                rest = now.count + APART
                solutions.add(new.solution[-1])
                yield new

    def options(self, now):
        if now is not self._last[0]:
            self._last = now, self.thinker.plain_options(self.appraiser.seen(now, now.to_move[0]))
        return self._last[1]

    def search(self, now, nodes, without=None):
        options = [each for each in self.options(now) if each.move not in (without, CLAIM)]
        effort = self.thinker.counsel(now.state)._replace(
            nodes=nodes if options[1:] or nodes < PROOF else LOOK
        )
        return self.thinker.search(now.state, effort).best(options)

    def only_move(self, now, nodes):
        """What the search finds, if that wins and nothing else does."""
        best, share = self.search(now, nodes), self.appraiser.share
        if share(best.value) < WINNING:
            return None
        if len(now.moves(now.to_move[0])) == 1:
            return best
        other = share(self.search(now, nodes, best.move).value)
        is_alone = (
            other < SHORT_OF_VICTORY
            if best.value > WON
            else other < min(NOT_WINNING, share(best.value) - GAP)
        )
        return best if is_alone else None

    def solution(self, start, nodes):
        """The moments from the start to the solver's last move, and their theme; or None."""
        seat, line = start.to_move[0], [start]
        for number in range(MOST_MOVES):
            now = line[-1]
            victory = self.search(now, GLANCE) if number else None
            found = victory if victory and victory.moves_to_win == 1 else self.only_move(now, nodes)
            if found is None:
                return self.cut_short(line, nodes) if number else None
            line.append(now.after_move(seat, found.move))
            if line[-1].over:
                return (line, self.theme_of(line)) if seat in winners(line[-1].ranks) else None
            line.append(line[-1].after_move(1 - seat, self.search(line[-1], nodes // 3).move))
            if line[-1].over:
                return None
            # The gain must still be there after the answer.
            if found.value < WON and self.has_gained(line[:-1]) and self.has_gained(line):
                return line[:-1], self.theme_of(line[:-1])
        return None

    def cut_short(self, line, nodes):
        """Where the prize can be taken in several ways, a puzzle ends with the move that threatens it."""
        taken = [*line, line[-1].after_move(line[-1].to_move[0], self.search(line[-1], nodes // 3).move)]
        theme = self.has_gained(taken) and self.theme_of(taken)
        return (line[:-1], theme) if theme in self.theme_of.threats else None

    def has_gained(self, line):
        seat = line[0].to_move[0]
        return self.lead(line[-1], seat) >= self.lead(line[0], seat) + self.theme_of.prize

    def lead(self, now, seat):
        return self.game.lead(now.state, seat)

    def difficulty(self, line):
        """From 1 to 5: a point for each real choice, a hidden quiet move, a sacrifice and a long line."""
        seat, seen = line[0].to_move[0], self.appraiser.seen(line[0], line[0].to_move[0])
        choices = sum(len(now.moves(seat)) > 1 for now in line[:-1:2])
        hasty = self.thinker.search(line[0].state, Effort(depth=1)).best(self.thinker.plain_options(seen))
        is_hidden = hasty.move != line[1].action
        is_sacrifice = len(line) > 2 and self.lead(line[2], seat) < self.lead(line[0], seat)
        is_quiet = not line[1].over and self.lead(line[1], seat) == self.lead(line[0], seat)
        is_long = len(line) > 6
        return min(puzzles.HARDEST, max(1, choices + (is_hidden and is_quiet) + is_sacrifice + is_long))

    def puzzle(self, now, is_wanted):
        if (
            len(now.moves(now.to_move[0])) < 2
            or self.theme_of.is_obvious(now)
            or not self.only_move(now, GLANCE)
        ):
            return None
        start = Moment.first(self.game, now.previous.position).after(now.step) if now.position else now
        for nodes in (GLANCE, LOOK, PROOF):
            line, theme = (not start.over and self.solution(start, nodes)) or (None, None)
            if not (theme and is_wanted(theme)):
                return None
        steps = [[each.action for each in some[1:]] for some in (start.history(), line)]
        return puzzles.Puzzle(
            self.game.about.id, theme, self.difficulty(line), start.origin, *map(tuple, steps)
        )


@contextmanager
def second_opinion(game_id):
    """Gives a function that says what is wrong with a puzzle."""
    if game_id != "chess":
        yield lambda _puzzle: None
        return
    with chess.engine.SimpleEngine.popen_uci(installed() or "stockfish") as engine:
        yield partial(SIFTING.objection, engine)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=puzzle_themes.FINDERS)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--seed", default="0")
    given = parser.parse_args()
    finder, found = Finder(given.game), {each.id: each for each in puzzles.puzzles_of(given.game)}
    most = LARGEST_SHARE.get(given.game, 0.35) * given.count

    def themes():
        return Counter(each.theme for each in found.values())

    with second_opinion(given.game) as objection:
        for number in takewhile(lambda _number: len(found) < given.count, count()):
            for new in finder.found_in(
                Random(f"{given.seed} {number}"), lambda theme: themes()[theme] < most
            ):
                if not objection(new):
                    found[new.id] = new
                    puzzles.file_of(given.game).write_text(puzzles.written(found.values()), encoding="utf-8")
            print(f"{number + 1} games, {len(found)} puzzles: {dict(themes())}", flush=True)


if __name__ == "__main__":
    main()
