"""Dice that are alike, and dice in a row."""

from collections import Counter

from stolek.games.dice._shared.notation import Faces


def groups(faces: Faces) -> list[tuple[int, int]]:
    """How many dice show which face: the largest group first, and of equal ones the highest."""
    return sorted(((count, face) for face, count in Counter(faces).items()), reverse=True)


def most_alike(faces: Faces) -> int:
    return max(map(faces.count, faces), default=0)


def is_three_and_two(faces: Faces) -> bool:
    return [count for count, _face in groups(faces)] == [3, 2]


def has_run(faces: Faces, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(faces) for low in faces)
