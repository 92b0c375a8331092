"""A hint that gives up something sure says what for."""

import re
from random import Random

import pytest

from stolek.bots.brain import observe
from stolek.conformance.playouts import Variant, playout
from stolek.games import brain_of
from stolek.games.cards._shared.decks import without
from stolek.games.cards.animazoo import rules as animazoo
from stolek.games.cards.animazoo.reasons import reason_for
from stolek.games.cards.kent.rules import DECK
from stolek.games.cards.owls.bot import ways_of
from stolek.games.cards.owls.prospects import Prospect
from stolek.games.cards.owls.reasons import weighed_reason
from stolek.games.cards.owls.rules import Owls
from stolek.games.cards.owls.turns import Turn
from tests.games.cards.test_word_duel import dealt
from tests.games.playing import after, hint


def hints(variant, wanted):
    for now in playout(variant):
        if now.to_move and wanted(now):
            brain = brain_of(variant.game)(now.game, "strong", Random(0))
            move, reason = brain.hint(observe(now, now.to_move[0], brain))
            yield now, move, str(reason)


def test_trezors_weighs_a_closed_chest_against_the_open_one():
    gambles = 0
    for now, move, reason in hints(Variant("trezors", 3), lambda now: now.state.stage == "picking"):
        assert "open chest" in reason
        if figures := re.search(r"expect: ([\d.]+)\. From the open chest, only ([\d.]+)\.", reason):
            assert move != f"pick {now.state.chests[1]}"
            assert float(figures[1]) > float(figures[2])
            gambles += 1
    assert gambles


def test_a_spoken_word_is_to_be_rung_for_and_said():
    move, reason = hint(dealt("c", "a", judge="table"))
    assert (move, reason.endswith("Ring, and say it aloud.")) == ("buzz", True)


def test_kent_says_why_it_breaks_up_three_of_a_kind():
    top = "7c 7d 7h ks  2c 2d 9h jc  ac as 8c 5c  ah ad 4s 6h  7s 3d 4c 10d  qd qh qs 3c".split()  # noqa: SIM905
    deal = " ".join([*top, *without(DECK, top)])
    move, reason = hint(after("kent", f"0 signal wink, 1 signal yawn, * {deal}, * timeout", players=4))
    assert move.startswith("swap ks q")
    assert reason.startswith("You have 3 of another kind, but one that you lack is put aside or taken.")


@pytest.mark.parametrize(
    ("move", "ending"),
    [
        ("take 0", "promises more than the 2 stars that the owl brings now."),
        ("take pile", "promises more than the 2 stars that the owl brings now."),
        ("catch owl", "your zoo lacks: Europe."),
    ],
)
def test_animazoo_names_the_catch_that_it_lets_go(move, ending):
    game = animazoo.Animazoo(2)
    state = game.start().where(zone=("owl", "panda", "turtle"), market=("herbivore",) * 3, stage="choosing")
    view = game.view(state._replace(hands=(("carnivore",) * 2, ())), 0)
    assert str(reason_for(view, move)).endswith(ending)


def test_animazoo_says_what_it_draws_for_when_the_market_has_useful_food():
    game = animazoo.Animazoo(2)
    state = game.start().where(zone=("owl", "panda", None), market=("herbivore",) * 3, stage="choosing")
    reason = str(reason_for(game.view(state, 0), "take pile"))
    assert reason.startswith("The market has no food for the owl.")
    assert reason.endswith("more than the market’s food for the panda.")


@pytest.mark.parametrize(
    ("lost", "hope", "told"), [(0, 0, "leaves the next player less"), (3, 3, "better hope of a pile")]
)
def test_owls_says_what_it_gives_up_a_pile_for(lost, hope, told):
    view, way = Owls(2).view(Owls(2).start(), 0), Turn((), (), (), laid=1, first="play red-blue 0")
    winning = Prospect(way._replace(laid=3, won=2), danger=0.9, lost=3, hope=0)
    reason = str(weighed_reason(view, [winning, Prospect(way, 0.1, lost, hope)]))
    assert reason.startswith("You could win 2 owls now, but there is a better way. Lay just this owl.")
    assert told in reason


@pytest.mark.slow
def test_an_owls_hint_never_passes_over_a_pile_in_silence():
    for now, _move, reason in hints(Variant("owls", 2), lambda now: len(now.moves(now.state.turn)) > 1):
        if most := max(way.won for way in ways_of(now.view(now.state.turn))):
            assert f"win {most} owl" in reason
