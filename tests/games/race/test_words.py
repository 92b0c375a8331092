"""What the races say: prompts, lessons, hints and endings."""

from random import Random

import pytest

from stolek.bots.brain import observe
from stolek.core.moment import Moment
from stolek.games import brain_of, rules_of
from stolek.games.race._shared.horses.paths import STABLE
from stolek.games.race._shared.horses.rules import State, move_of
from tests.games.dice.screens import NAMES, lesson, moments, painter, prompt, why_over
from tests.games.playing import after

RACES = {
    "goose": {},
    "penguins": {},
    "snakes-and-ladders": {"finish": "stay"},
    "ludo": {"pieces": 2},
    "animal-ludo": {"pieces": 1},
}


def ludo(*pieces, options=None, **more):
    game = rules_of("ludo")(len(pieces), options or {})
    return Moment(game, State(pieces, **more), Moment.first(game).courtesies)


@pytest.mark.parametrize("places", [False, True])
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("game", RACES)
def test_an_ending_names_everyone_in_the_order_of_their_ranks(game, players, places):
    now = moments(game, players, places=places, **RACES[game])[-1]
    for why in why_over(now), why_over(now, "cs"):
        named = sorted(range(players), key=lambda seat: why.index(NAMES[seat]))
        assert [now.ranks[seat] for seat in named] == sorted(now.ranks)


def test_a_stopped_race_says_who_is_farthest():
    now = after("penguins", "0 roll, * 2, 1 roll, * 5")._now
    assert (
        str(painter(now).why_ahead(now.state))
        == "Whoever is farthest is ahead: Ben (square 5) and Ann (square 2)."
    )


def test_a_stopped_ludo_says_that_steps_count_and_not_pieces_at_home():
    now = ludo((43, STABLE), (30, 20))
    assert (now.scores, now.game.standing(now.state)) == ((1, 0), (2, 1))
    why = "The steps of all pieces are added up: Ben (52 steps) and Ann (44 steps)."
    assert str(painter(now).why_ahead(now.state)) == why


def test_ludo_asks_for_a_six_only_when_one_is_needed():
    three_tries = {"three_tries": True}
    assert "six" in prompt(ludo((43, STABLE), (5, 6), options=three_tries, tries=1))
    assert "six" not in prompt(ludo((43, 40), (5, 6), options=three_tries, tries=1))
    assert lesson(ludo((43, STABLE), (5, 6))).startswith("You have no piece on the track.")


def test_a_quick_ludos_lessons_ask_for_no_number():
    quick = {"rules": "quick"}
    assert lesson(ludo((0, STABLE), (5, 6), options=quick)).endswith(
        "Any throw brings a piece out of the stable."
    )
    assert lesson(ludo((42, 3), (5, 6), options=quick)).endswith("no throw is too high.")
    assert lesson(ludo((9, STABLE), (5, 6), options=quick, stage="moving", dice=(2,))).startswith("Any throw")


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["leaflet", "classic"])
def test_a_ludo_hint_owns_up_to_a_capture_that_it_passes_over(preset):
    game, passed_over = rules_of("ludo")(4, {"rules": preset}), 0
    brain = brain_of("ludo")(game, "strong", Random(0))
    for now in moments("ludo", 4, rules=preset):
        if now.to_move and len(now.moves(seat := now.state.turn)) > 1:
            paths, rivals = game.paths(now.state), game.rivals(now.state, seat)
            captures = {move_of(place) for place, path in paths.items() if path.places[-1] in rivals}
            for move in now.moves(seat):
                reason = str(brain.why(observe(now, seat, brain), move))
                assert ("This captures" in reason) == (move in captures)
                assert ("You could capture" in reason) == bool(captures and move not in captures)
                passed_over += "You could capture" in reason
    assert passed_over


@pytest.mark.slow
def test_a_ludo_hint_that_flees_says_so():
    now = ludo((26, 3), (1, STABLE), options={"overtaking": True}, stage="moving", dice=(5,))
    brain = brain_of("ludo")(now.game, "strong", Random(0))
    move, reason = brain.hint(observe(now, 0, brain))
    assert (move, "Where it lands, none can." in str(reason)) == ("move 26", True)
