"""Short ways to state a rule."""

import pytest

import stolek


def after(game, steps, players=2, position=None, **options):
    """The match after some steps, given as one text with commas between them."""
    listed = [step.strip() for step in steps.split(",") if step.strip()]
    record = {"game": game, "players": players, "options": options, "position": position, "steps": listed}
    return stolek.replay(record, seed=0)


def refusal(match, seat, move):
    """Why a move is refused. The match must not change."""
    before = match.record()
    with pytest.raises(stolek.IllegalMove) as refused:
        match.play(seat, move)
    assert match.record() == before
    return str(refused.value)
