"""Short ways to state a rule."""

from random import Random

import pytest

import stolek
from stolek.bots.brain import observe
from stolek.games import brain_of, language_of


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


def hint(match, code="en"):
    now = match._now
    brain = brain_of(now.game.about.id)(now.game, "strong", Random(0))
    move, reason = brain.hint(observe(now, now.to_move[0], brain))
    return move, language_of(now.game.about.id, code)(reason)
