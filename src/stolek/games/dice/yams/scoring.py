"""The rows of the sheet, and what dice score in each."""

from collections.abc import Sequence
from functools import cache

from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.patterns import has_run, is_three_and_two, most_alike

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = (
    "three-alike",
    "four-alike",
    "full-house",
    "small-straight",
    "large-straight",
    "chance",
    "five-alike",
)
ROWS = UPPER + LOWER
FIXED = {"full-house": 25, "small-straight": 30, "large-straight": 40, "five-alike": 50}
BONUS, BONUS_FROM = 35, 63


@cache
def points(faces: Faces) -> tuple[int, ...]:
    """For each row, from the top."""
    fits = {
        "three-alike": most_alike(faces) >= 3,
        "four-alike": most_alike(faces) >= 4,
        "full-house": is_three_and_two(faces),
        "small-straight": has_run(faces, 4),
        "large-straight": has_run(faces, 5),
        "chance": True,
        "five-alike": most_alike(faces) == 5,
    }
    upper = (face * faces.count(face) for face in range(1, 7))
    return (*upper, *(FIXED.get(row, sum(faces)) if fits[row] else 0 for row in LOWER))


def upper_sum(boxes: Sequence[int | None]) -> int:
    return sum(box or 0 for box in boxes[: len(UPPER)])


def bonus(upper: int) -> int:
    return BONUS if upper >= BONUS_FROM else 0


def column_total(boxes: Sequence[int | None]) -> int:
    return sum(box or 0 for box in boxes) + bonus(upper_sum(boxes))
