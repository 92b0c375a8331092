"""How a game's folder, and the shared ones that it builds on, are found."""

import pytest

from stolek.games import FAMILIES, brain_of, encoding_of, folder_of, game_ids, outfit_of
from stolek.language import PACKAGE


def test_a_family_holds_only_games_and_what_they_share():
    games = {folder_of(game_id) for game_id in game_ids(with_guests=False)}
    for family in FAMILIES:
        others = {path.name for path in (PACKAGE / "games" / family).iterdir() if path not in games}
        assert others - {"__pycache__"} == {"__init__.py", "_shared"}


@pytest.mark.parametrize(
    ("find", "game_id", "module"),
    [
        (brain_of, "ludo", "race._shared.horses.bot"),
        (brain_of, "draughts", "boards.draughts.bot"),
        (outfit_of, "ludo", "race.ludo.paper"),
        (outfit_of, "penguins", "race._shared.track.paper"),
        (outfit_of, "goose", "race.goose.paper"),
        (encoding_of, "four-two-one", "dice._shared.contest.encoding"),
    ],
)
def test_a_part_comes_from_the_nearest_folder_that_has_it(find, game_id, module):
    assert find(game_id).__module__ == f"stolek.games.{module}"
