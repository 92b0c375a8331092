"""Who meets whom, and how it ends. A player is any string that tells them from the others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias


class Score(NamedTuple):
    first: float
    second: float
    #: False for a forfeit or a bye.
    played: bool = True

    @classmethod
    def of_ranks(cls, ranks: Sequence[int]) -> "Score":
        first, second = ranks
        return cls(0.5, 0.5) if first == second else cls(float(first < second), float(second < first))

    @property
    def ranks(self) -> tuple[int, int]:
        """After a double forfeit, nobody is first."""
        return 1 if self.first else 2, 1 if self.second else 2


class Pairing(NamedTuple):
    #: Has the first seat, and so plays White.
    first: str
    #: Nobody, for a bye.
    second: str | None
    #: None until it is decided.
    score: Score | None = None


Round: TypeAlias = Sequence[Pairing]


class Side(NamedTuple):
    """A pairing as one of its players has it."""

    player: str
    rival: str | None
    is_first: bool
    points: float | None
    #: False for a forfeit or a bye. A game that is still going on counts as played.
    played: bool


def sides(pairings: Round) -> Iterator[Side]:
    for first, second, score in pairings:
        played = second is not None and (score is None or score.played)
        yield Side(first, second, True, score.first if score else None, played)
        if second is not None:
            yield Side(second, first, False, score.second if score else None, played)


def all_play_all(players: Sequence[str]) -> list[list[Pairing]]:
    """Berger's tables. Of an odd number, each has one bye, which is worth nothing."""
    last = len(players) - 1 + len(players) % 2
    rounds = []
    for number in range(last):
        pivot = number * (last + 1) // 2 % last
        pairings = [
            Pairing(players[(pivot + step) % last], players[(pivot - step) % last])
            for step in range(1, (last + 1) // 2)
        ]
        if last == len(players):
            pairings.append(Pairing(players[pivot], None, Score(0, 0, played=False)))
        else:
            pair = players[pivot], players[last]
            pairings.insert(0, Pairing(*(pair[::-1] if number % 2 else pair)))
        rounds.append(pairings)
    return rounds
