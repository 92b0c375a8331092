"""The treasures, and who gets which chest when a round is settled."""

from collections.abc import Sequence

#: The stars that each treasure is worth. The rarer, the more: there are `7 - stars` chests of it.
STARS = {"diamond": 6, "pistol": 5, "ring": 4, "crown": 3, "chalice": 2, "coin": 1}
CHESTS = tuple(treasure for treasure, stars in STARS.items() for _ in range(7 - stars))
COIN, MAP = "coin", "map"


def claim(card: str, chests: Sequence[str]) -> str:
    """The treasure that a card lays claim to."""
    return max(chests, key=STARS.__getitem__) if card == MAP else card


def share(chests: int, claimants: Sequence[int], fastest: Sequence[int], maps: Sequence[int]) -> list[int]:
    """The takers of one treasure's chests, one entry a chest. What nobody takes is set aside."""
    takers = list(claimants) if len(claimants) <= chests else []
    for seat in claimants if len(claimants) == 1 else fastest:
        left = chests - len(takers)
        takers += [seat] * (min(left, seat not in takers) if seat in maps else left)
    return takers
