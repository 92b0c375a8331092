import pytest

from stolek.bots.brain import Brain
from stolek.conformance import checks
from stolek.conformance.playouts import playout
from stolek.games import brain_of, game_ids


@pytest.mark.parametrize("check", [check for game_id in game_ids() for check in checks(game_id)], ids=str)
def test_conformance(check):
    check()


def test_a_game_with_choices_has_a_bot_of_its_own(variant):
    has_choices = any(len(now.moves(seat)) > 1 for now in playout(variant) for seat in now.to_move)
    assert not has_choices or brain_of(variant.game) is not Brain
