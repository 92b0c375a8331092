import pytest

from tests.club import Club


@pytest.fixture
def gathered(world):
    """Opens a tournament, at which each group of names has joined on one device. Gives it and those."""

    def gather(*groups, game="three-in-a-row", **fields):
        club = Club(world.client(), game, **fields)
        return club, *(club.join(world.client(), *names.split()) for names in groups)

    return gather


@pytest.fixture
def at_a_table(gathered):
    """The first round of two. Gives the tournament, and their devices by seat."""

    def seat(game="three-in-a-row", **fields):
        club, *devices = gathered("Ája", "Bára", game=game, **fields)
        club.do(round=1)
        return club, *sorted(club.seat(*devices), key=lambda each: not each.frame["seats"][0].get("mine"))

    return seat
