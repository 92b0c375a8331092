"""Prompts, lessons and explanations are true of the screen that shows them."""

import pytest

from stolek.conformance.playouts import Variant, frame, playout, sampled
from stolek.games.cards.geomemorix.deck import ROUND_CARDS
from stolek.games.cards.owls.rules import Owls, State
from tests.games.cards.dealing import match_at
from tests.games.cards.screens import narration, painter
from tests.games.cards.test_word_duel import dealt
from tests.games.playing import after

RACE = "* ring coin crown, 0 pick map, 1 pick coin"
ZOO = (
    "* omnivore omnivore herbivore carnivore carnivore herbivore,"
    "* omnivore carnivore herbivore, * turtle owl panda"
)


def explained(now, viewer, *taps):
    return str(painter(now, viewer).explain(now.view(viewer), now.to_move[0], taps))


def owls(hand, laid=0, stock=("red-blue",)):
    hands, tops = (tuple(hand.split()), ("red-blue",) * 3), ("red-green",) * 3
    return match_at(Owls(2), State(hands, (0, 0), stock, tops, (1, 1, 1), "laying", laid=laid))._now


def test_at_one_screen_trezors_sends_everyone_to_their_own_buttons():
    now = after("trezors", RACE)._now
    shared = frame(now, [0, 1])
    assert all(gesture.path[0].startswith("pad-") for gesture in shared.scene.gestures)
    assert all("buttons" in told for told in (shared.prompt, shared.lesson, explained(now, None, "chest-0")))


def test_on_their_own_screen_a_pirate_is_told_what_their_card_claims():
    now = after("trezors", RACE)._now
    prompts = [frame(now, [seat]).prompt for seat in (0, 1)]
    assert prompts == ["Quick! Tap the most precious treasure.", "See your treasure? Quick, tap its chest!"]


def test_whoever_rings_first_lights_up_until_the_others_must_vote():
    rung = dealt("c", "a", steps="0 buzz", judge="table")._now
    voting = rung.after("* timeout")
    for held in ([0, 1], [0], [1], []):
        assert [seat.active for seat in frame(rung, held).seats] == [True, False]
        assert [seat.active for seat in frame(voting, held).seats] == [False, True]
    assert frame(rung, [0, 1]).prompt == "Bear decides whether the word counts."
    assert ["Say your word" in narration(rung, viewer)[0] for viewer in (0, 1)] == [True, False]


def test_typists_at_one_screen_are_told_to_tap_their_name():
    now = dealt("c", "a")._now
    assert ["your name" in frame(now, held).prompt for held in ([0, 1], [0])] == [True, False]


@pytest.mark.parametrize("variant", [Variant("owls", 2), Variant("kent", 4)], ids=str)
def test_every_move_of_two_taps_has_a_prompt_after_the_first(variant):
    lifts = 0
    for now in sampled(playout(variant), count=30):
        for seat in now.to_move:
            scene = painter(now, seat).scene(now.view(seat))
            firsts = {gesture.path[0] for gesture in scene.gestures if len(gesture.path) > 1}
            assert {key for halfway in scene.halfway for key in halfway.taps} == firsts
            lifts += len(firsts)
    assert lifts


@pytest.mark.parametrize(
    ("now", "lesson"),
    [
        (owls("red-blue red-white", laid=1), "Lay all three owls"),
        (owls("red-blue red-white red-yellow", laid=1), "only a hand of exactly three"),
        (owls("red-blue", laid=1, stock=()), "only a hand of exactly three"),
        (owls("blue-white blue-white", laid=1), "your turn ends, and you draw"),
        (owls("blue-white blue-white", laid=1, stock=()), "your turn ends."),
    ],
)
def test_an_owls_lesson_promises_only_what_this_hand_can_have(now, lesson):
    assert lesson in frame(now, [0]).lesson


def test_nobody_is_sent_to_choose_an_owl_when_none_fits():
    assert explained(owls("blue-white"), 0, "place-0") == "Nothing fits. Draw a card."


def test_nobody_is_sent_to_feed_an_animal_that_they_cannot_catch():
    now = after("animazoo", f"{ZOO}, 0 take 0")._now
    assert explained(now, 0, "omnivore-0") == "This card is yours already. Take a second food card."


def test_a_half_done_task_names_what_is_left():
    place = next(place for place, card in enumerate(ROUND_CARDS) if "star" in card)
    now = after("geomemorix", f"* {' '.join(ROUND_CARDS)}, 0 draw, * star+star+star, 0 flip {place}")._now
    assert frame(now, [0]).prompt == "Still to find: 2 stars."
