import pytest

from stolek.bots.brain import Brain
from stolek.conformance import checks
from stolek.conformance.playouts import playout
from stolek.games import brain_of, game_ids

#: Their bots first solve a table, which takes seconds.
SOLVED = {"owls", "ten-thousand", "yams"}


def marked(game_id, check):
    solves = game_id in SOLVED and ("bots" in str(check) or "hint" in str(check))
    return pytest.param(check, id=str(check), marks=[pytest.mark.slow] if solves else [])


@pytest.mark.parametrize(
    "check", [marked(game_id, check) for game_id in game_ids() for check in checks(game_id)]
)
def test_conformance(check):
    check()


def test_a_game_with_choices_has_a_bot_of_its_own(variant):
    has_choices = any(len(now.moves(seat)) > 1 for now in playout(variant) for seat in now.to_move)
    assert not has_choices or brain_of(variant.game) is not Brain
