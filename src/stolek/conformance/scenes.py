"""Scenes are sound SVG, and offer exactly the legal moves."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from xml.etree import ElementTree

from stolek.conformance.playouts import Variant, frame, picture, playout, sampled
from stolek.conformance.subjects import for_each
from stolek.core.game import BLANK, AnyGame
from stolek.core.moment import Moment
from stolek.games import language_of, painter_of, rules_of
from stolek.language import LANGUAGES
from stolek.scene import model
from stolek.scene.examples import cover_picture, example_picture
from stolek.scene.pictures import emoji_folder
from stolek.scene.svg import NOTHING
from stolek.scene.things import FINGERTIP

SHAPES = {"g", "defs", "use", "rect", "circle", "ellipse", "path", "text", "tspan", "image", "symbol", "svg"}
PAINTS = {"linearGradient", "radialGradient", "stop", "pattern", "clipPath"}
LAYOUTS = (False, True)
MOVERS = (model.Walk, model.Shake, model.Emote)


def assert_sound(markup: str) -> None:
    """Well-formed SVG whose every reference is there, and in which no name has become markup."""
    elements = list(ElementTree.fromstring(f"<g>{markup}</g>").iter())
    assert {element.tag.rpartition("}")[2] for element in elements} <= SHAPES | PAINTS
    assert not any("style" in element.attrib for element in elements), (
        "The pages' policy forbids inline styles."
    )
    defined = {element.get("id") for element in elements}
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', markup)) <= defined
    assert all((emoji_folder() / name).exists() for name in re.findall(r'href="/emoji/(.*?)"', markup))


def looks_of(motions: Iterable[model.AnyMotion]) -> list[str]:
    return [getattr(getattr(motion, "node", motion), "look", None) or NOTHING for motion in motions]


def moved_keys(
    scene: model.Scene, motions: Iterable[model.AnyMotion]
) -> Iterator[tuple[str, set[str | None]]]:
    """The key that each motion moves, and the keys that are on the screen by then."""
    keys: set[str | None] = {node.key for node in scene.nodes}
    for motion in motions:
        if isinstance(motion, MOVERS):
            yield motion.key, set(keys)
        keys.add(motion.node.key if hasattr(motion, "node") else getattr(motion, "becomes", None))


def assert_playable(scene: model.Scene, now: Moment, seats: Iterable[int]) -> None:
    """Exactly the legal moves of these seats can be made, and no taps can mean two things."""
    tappable = [node for node in scene.nodes if node.area]
    labelled = {node.stands_for or node.key for node in tappable if node.label}
    made = {(gesture.seat, gesture.moves[0]) for gesture in scene.gestures}
    if scene.ask:
        assert scene.ask.move.endswith(BLANK)
        made |= {(seat, scene.ask.move) for seat in (scene.ask.seat, *scene.ask.others)}
    assert made == {(seat, move) for seat in seats for move in now.moves(seat)}

    taps = [(frozenset(gesture.picks), tuple(gesture.path)) for gesture in scene.gestures]
    assert len(set(taps)) == len(taps)
    assert not set(taps) & {(picks, path[:length]) for picks, path in taps for length in range(len(path))}
    assert not {key for picks, _ in taps for key in picks} & {path[0] for _, path in taps}
    assert {key for picks, path in taps for key in (*picks, *path)} <= labelled
    for gesture in scene.gestures:
        if len(gesture.moves) > 1:
            after = now
            for move in gesture.moves:
                after = after.after_move(gesture.seat, move)


def check_every_legal_move_can_be_made_from_a_seats_own_screen(variant: Variant) -> None:
    for now, wide in product(sampled(playout(variant)), LAYOUTS):
        for seat in now.to_move:
            shown = frame(now, [seat], wide=wide)
            assert_playable(shown.scene, now, [seat])
            assert shown.prompt
        for held in ([], *([seat] for seat in range(variant.players) if seat not in now.to_move)):
            assert_playable(frame(now, held, wide=wide).scene, now, [])


def check_every_legal_move_can_be_made_at_one_shared_screen(variant: Variant) -> None:
    everyone = range(variant.players)
    for now, wide in product(sampled(playout(variant)), LAYOUTS):
        shown = frame(now, everyone, wide=wide)
        if shown.curtain:
            assert_playable(shown.scene, now, [])
            for seat in now.to_move:
                assert_playable(frame(now, everyone, wide=wide, lifted=seat).scene, now, [seat])
        else:
            assert_playable(shown.scene, now, now.to_move)


def check_scenes_are_sound_and_stay_on_the_board(variant: Variant) -> None:
    for now, wide, language in product(sampled(playout(variant), count=4), LAYOUTS, LANGUAGES):
        shown = frame(now, now.to_move[:1], wide=wide, language=language)
        board, nodes = shown.board, shown.scene.nodes
        assert board
        motions = [motion for beat in shown.beats for motion in beat.motions]
        assert_sound("".join([board.art, *(node.look for node in nodes), *looks_of(motions)]))
        assert len({node.key for node in nodes}) == len(nodes)
        assert all(0 <= node.at[0] <= board.width and 0 <= node.at[1] <= board.height for node in nodes)
        assert all(node.pages is None or shown.scene.page is not None for node in nodes)


def walks_and_shakes(variant: Variant) -> Iterator[tuple[str, set[str | None]]]:
    for now in sampled(playout(variant))[1:]:
        assert now.previous
        for seat in range(variant.players):
            motions = [motion for beat in frame(now, [seat]).beats for motion in beat.motions]
            if any(isinstance(motion, MOVERS) for motion in motions):
                yield from moved_keys(frame(now.previous, [seat]).scene, motions)


@for_each(walks_and_shakes)
def check_motions_move_things_that_are_there(moved: tuple[str, set[str | None]]) -> None:
    key, keys = moved
    assert key in keys


def steps_within_a_phase(variant: Variant) -> list[Moment]:
    moments = playout(variant)
    return sampled([now for before, now in pairwise(moments) if now.to_move and now.phase == before.phase])


@for_each(steps_within_a_phase)
def check_a_seat_that_may_still_move_is_not_held_up_by_anothers_move(now: Moment) -> None:
    assert [beat.ms for seat in now.to_move for beat in frame(now, [seat]).beats if beat.ms] == []


def check_any_taps_can_be_explained_and_any_view_described(variant: Variant) -> None:
    for now in sampled(playout(variant), count=4):
        for seat in now.to_move:
            made = picture(now, [seat], language="cs")
            keys = [node.key for node in made.painter.scene(made.view).nodes if node.area]
            for taps in ([], ["nothing-99"], keys[:2], keys[::-1][:3], *([key] for key in keys[:40])):
                reason = made.painter.explain(made.view, seat, taps)
                assert reason is None or made.say(reason) != str(reason) or not variant.speaks_czech
            assert made.painter.describe(made.view)


def check_the_cover_and_the_rules_picture_stand_alone(variant: Variant) -> None:
    for draw in (cover_picture, example_picture):
        picture = draw(painter_of(variant.game), rules_of(variant.game)(), language_of(variant.game, "cs"))
        assert_sound(picture)
        assert "/emoji/" not in picture


def check_whatever_can_be_tapped_is_large_enough_and_has_a_name(variant: Variant) -> None:
    for now in sampled(playout(variant)):
        for held in ([*now.to_move[:1]], range(variant.players)):
            scene = frame(now, held, language="cs").scene
            wanted = {key for gesture in scene.gestures for key in (*gesture.picks, *gesture.path)}
            for node in (node for node in scene.nodes if node.area):
                if node.area and not is_square(node, now.game):
                    assert round(min(node.area[:2]) * node.scale, 1) >= FINGERTIP, node.key
                    assert node.label != node.key
                if node.opens or (node.key in wanted and not node.stands_for):
                    assert re.search(r"\w", node.label), node.key


def is_square(node: model.Node, game: AnyGame) -> bool:
    """Of a dense board. One that need not beckon is marked as quiet, and known by its name."""
    return node.mark == "square" or bool(
        game.about.skill and re.fullmatch(r"[a-o]\d+", node.stands_for or node.key)
    )
