"""What a table says of a half-made move, of a round and of an ending is there, and is about that moment."""

from collections.abc import Iterator
from itertools import product

from stolek.conformance.playouts import Variant, frame, picture, playout, sampled
from stolek.conformance.subjects import for_each
from stolek.core.courtesies import RESIGN, STOP_GAME
from stolek.core.moment import Moment
from stolek.language import LANGUAGES
from stolek.scene.model import Scene
from stolek.table.protocol import Report


def half_made(scene: Scene) -> set[frozenset[str]]:
    """What can be chosen on the way to a move, with its picks complete."""
    return {
        frozenset((*gesture.picks, *gesture.path[:length]))
        for gesture in scene.gestures
        for length in range(len(gesture.path))
    }


def check_a_half_made_move_has_its_prompt(variant: Variant) -> None:
    """One is needed from the second tap of a path on, and wherever a choice only then appears."""
    for now in sampled(playout(variant), count=30):
        for seat in now.to_move:
            scene = frame(now, [seat]).scene
            prompted = {frozenset(each.taps) for each in scene.halfway if each.prompt}
            picks = {key for gesture in scene.gestures for key in gesture.picks}
            assert len(prompted) == len(scene.halfway)
            assert all(taps <= picks or taps in half_made(scene) for taps in prompted)
            needed = {frozenset(node.when) for node in scene.nodes if node.when and node.area}
            needed |= {frozenset((*each.picks, *each.path[:-1])) for each in scene.gestures if each.path[2:]}
            assert needed & half_made(scene) <= prompted or not variant.is_own


def check_only_the_one_seat_in_turn_is_told_that_it_is_its_turn(variant: Variant) -> None:
    for now, seat in product(sampled(playout(variant), count=6), range(variant.players)):
        shown = frame(now, [seat])
        lit = [number for number, line in enumerate(shown.seats) if line.active]
        assert (shown.headline == "Your turn!") == (lit == [seat])
        assert bool(shown.prompt) == (seat in now.to_move)


def check_every_ending_says_why(variant: Variant) -> None:
    moments = playout(variant)
    last, earlier = moments[-1], (moments[0], moments[len(moments) // 2])
    cut_short = [now.after_move(0, move) for now in earlier if not now.over for move in (STOP_GAME, RESIGN)]
    for held, language in product(([], [0], range(variant.players)), LANGUAGES):
        made = picture(last, held, language=language)
        assert made.painter.why_over(made.view) or not variant.is_own
        for now in (last, *cut_short):
            live, later = (frame(now, held, followed, language=language) for followed in (True, False))
            assert live.reason == later.reason, "It is not the same after a reload."
            assert bool(live.reason) == now.over or not variant.is_own


def rounds(variant: Variant) -> Iterator[tuple[Moment, list[Report]]]:
    last = playout(variant)[-1]
    if reports := list(frame(last, []).rounds):
        yield last, reports


@for_each(rounds)
def check_the_rounds_so_far_read_the_same_on_every_screen(found: tuple[Moment, list[Report]]) -> None:
    last, reports = found
    step = reports[len(reports) // 2].step
    for seat in range(last.game.players):
        assert frame(last.at(step), [seat]).rounds == [each for each in reports if each.step <= step]
    assert all(each.text for each in reports)
