"""However a game ends, its finale is sound, short and without words."""

from collections.abc import Iterator
from itertools import product

from stolek.conformance.playouts import Variant, frame, picture, playout
from stolek.conformance.scenes import LAYOUTS, assert_sound, looks_of, moved_keys
from stolek.core.courtesies import RESIGN, STOP_GAME
from stolek.core.moment import Moment
from stolek.scene.painter import Painter

OWN_FINALE_MS = range(2000, 3001)


def endings(variant: Variant) -> Iterator[Moment]:
    """By the rules, and stopped or resigned at the start and halfway."""
    moments = playout(variant)
    yield moments[-1]
    for now in (moments[0], moments[len(moments) // 2]):
        yield now.after(f"0 {STOP_GAME}")
        for seat in range(variant.players - 1):
            now = now.after(f"{seat} {RESIGN}")
        if now.over:
            yield now


def check_every_ending_has_a_finale(variant: Variant) -> None:
    for now, wide, held in product(endings(variant), LAYOUTS, ([], [0])):
        made, shown = picture(now, held, wide=wide), frame(now, held, wide=wide)
        finale = list(made.painter.finale(made.view))
        assert shown.board
        assert now.previous
        motions = [motion for beat in shown.beats for motion in beat.motions]
        assert_sound(
            "".join([shown.board.art, *(node.look for node in shown.scene.nodes), *looks_of(motions)])
        )
        for key, keys in moved_keys(frame(now.previous, held, wide=wide).scene, motions):
            assert key in keys
        assert not any(beat.say for beat in finale), "The result tells who has won."
        if variant.is_own:
            assert type(made.painter).finale is not Painter.finale
            assert sum(beat.ms for beat in finale) in OWN_FINALE_MS
