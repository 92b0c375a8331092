"""The sixty owls. A card is named by its two colours: `red-blue`."""

from itertools import combinations

from stolek.games.cards._shared.decks import Cards, DataFile


def load(file: DataFile) -> Cards:
    colours = file.all_under("colours")
    file.require(len(set(colours)) == len(colours) == 6, "six different colours")
    file.require(file.all_under("copies") == ("4",), "four copies of each owl")
    return tuple(sorted(["-".join(pair) for pair in combinations(colours, 2)] * 4))


OWLS = load(DataFile(__file__, "deck.txt"))
KINDS = tuple(dict.fromkeys(OWLS))


def colours_of(owl: str) -> list[str]:
    return owl.split("-")


def share_a_colour(owl: str, other: str) -> bool:
    return any(colour in other for colour in colours_of(owl))
