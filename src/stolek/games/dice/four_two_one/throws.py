"""The throws of 421, from the best to the worst, and what each is worth."""

from functools import cache
from itertools import combinations_with_replacement

from stolek.games.dice._shared.notation import Faces

DWARF = 221
DWARF_TOKENS = 2
NAMED = {421: 10, 111: 7, 611: 6, 666: 6, 511: 5, 555: 5, 411: 4, 444: 4, 311: 3, 333: 3, 211: 2, 222: 2}
HIGH_RUNS, RUNS = (654, 543), (432, 321)
RUN_TOKENS = 2


def as_number(faces: Faces) -> int:
    return int("".join(map(str, sorted(faces, reverse=True))))


@cache
def ladder(all_runs: bool) -> dict[int, int]:
    """Every throw with its tokens, the best first."""
    special = NAMED | dict.fromkeys(HIGH_RUNS + RUNS if all_runs else RUNS, RUN_TOKENS)
    every = map(as_number, combinations_with_replacement(range(6, 0, -1), 3))
    plain = [throw for throw in every if throw not in special and throw != DWARF]
    return special | dict.fromkeys(plain, 1) | {DWARF: DWARF_TOKENS}
