import pytest

from stolek import kit
from stolek.games.race.goose.rules import Goose


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize(
    ("part", "missing"),
    [
        (kit.RealTime, "phase.*time_out.*timer"),
        (kit.Positions, "position.*start_from"),
        (kit.FreeText, "fill_blank"),
    ],
)
def test_a_game_that_names_a_part_is_told_what_it_lacks(part, missing, first):
    class Unfinished(*((part, Goose) if first else (Goose, part))):
        pass

    with pytest.raises(TypeError, match=missing):
        Unfinished()
