"""Bots as a class might hand them in."""

import ctypes
import os
import random
import re
import sys
import time

from stolek.kit import Brain

print("The module is imported.")


class First(Brain):
    def sensible(self, seen):
        return seen.moves[0]


class Last(Brain):
    game_ids = ("three-in-a-row",)

    def expert(self, seen):
        return seen.moves[-1]


class Untidy(Brain):
    def expert(self, seen):
        print("Thinking…")
        os.write(1, b"Still thinking.\n")
        move = random.choice(list(set(seen.moves)))
        seen.moves.clear()
        return move.upper()


class Imagines(Brain):
    def expert(self, seen):
        assert self.imagine(seen).view(seen.seat) == seen.view
        return self.at_random(seen)

    def hesitation(self, seen, move):
        return 0


class Raises(Brain):
    def expert(self, seen):
        return 1 / 0


class Exits(Brain):
    def expert(self, seen):
        sys.exit(3)


class Dies(Brain):
    def expert(self, seen):
        os._exit(7)


class Segfaults(Brain):
    def expert(self, seen):
        ctypes.string_at(0)


class Stillborn(Brain):
    def __init__(self, *arguments):
        raise RuntimeError("no weights")


class Asks(Brain):
    def expert(self, seen):
        return input()


class Cheats(Brain):
    def expert(self, seen):
        return "stop-game"


class Forgets(Brain):
    def expert(self, seen):
        pass


class Sleeps(Brain):
    def __init__(self, *arguments):
        print("Asleep.")
        time.sleep(600)


class Spins(Brain):
    def expert(self, seen):
        re.fullmatch("(a+)+b", "a" * 99)


class NoBrain:
    pass


class Misspelt(Brain):
    def expret(self, seen):
        return seen.moves[0]
