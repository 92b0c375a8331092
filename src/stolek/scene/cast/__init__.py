"""The characters that players are. A look only refers to drawings, which are sent with the board."""

from functools import lru_cache

from stolek.scene.cast.cutting import drawing
from stolek.scene.cast.expressions import EYES, MOODS, MOUTHS, Mood, expression
from stolek.scene.cast.poses import POSES, Pose
from stolek.scene.cast.symbols import DEFINITIONS, HEADS, name_of, names_of
from stolek.scene.players import Player
from stolek.scene.svg import REMEMBERED, Point, Svg, emoji, number, tag

__all__ = [
    "DEFINITIONS",
    "EYES",
    "MOODS",
    "MOUTHS",
    "POSES",
    "Mood",
    "Pose",
    "anchors",
    "blank_face",
    "face",
    "features",
    "figure",
    "names_of",
    "portrait",
]


@lru_cache(REMEMBERED)
def face(player: Player, size: float, at: Point = (0, 0), mood: Mood = "calm") -> Svg:
    """The head alone, in the middle of a square of this size."""
    if not player.animal:
        return emoji(player.face, size * 0.85, at)
    return tag("use", href=f"#{name_of(player.animal, mood)}", transform=_moved(*_fitted(player, size, at)))


def portrait(player: Player, size: float, at: Point = (0, 0)) -> Svg:
    """A calm `face` as a picture file: one shape instead of thirty, for a scene that has dozens."""
    if not player.animal:
        return face(player, size, at)
    corner = {"x": at[0] - size / 2, "y": at[1] - size / 2}
    return tag("image", href=f"/cast/{player.animal}.svg", width=size, height=size, **corner)


@lru_cache(REMEMBERED)
def figure(player: Player, pose: Pose = "stand", height: float = 100, at: Point = (0, 0)) -> Svg:
    """Dressed in the player's colour, and about 0.62 as wide as high. It stands or sits on `at`."""
    if not player.animal:
        return face(player, height * 0.7, (at[0], at[1] - height * 0.3))
    name = name_of(player.animal, pose)
    return tag("use", href=f"#{name}", color=player.colour.main, transform=_moved(at, height / 100))


def blank_face(player: Player, size: float, at: Point = (0, 0)) -> Svg:
    """A `face` without eyes and mouth, for `features` to be laid on."""
    return tag("use", href=f"#{name_of(player.animal, 'head')}", transform=_moved(*_fitted(player, size, at)))


def features(
    player: Player,
    size: float,
    at: Point = (0, 0),
    left: str = "open",
    right: str = "open",
    mouth: str = "smile",
) -> Svg:
    """Two of `EYES` and one of `MOUTHS`, where the blank face of this size and place has them."""
    own = HEADS[player.animal].anchors
    parts = expression(own, left, right, mouth)
    return drawing(parts, transform=_moved(*_fitted(player, size, at)))


def anchors(player: Player, size: float, at: Point = (0, 0)) -> tuple[Point, Point, Point]:
    """The middles of that face's left eye, right eye and mouth, as the picture has them."""
    own, ((x, y), scale) = HEADS[player.animal].anchors, _fitted(player, size, at)
    across, down = own.eye[0] * scale, own.eye[1] * scale
    return (x - across, y + down), (x + across, y + down), (x, y + own.mouth[1] * scale)


def _fitted(player: Player, size: float, at: Point) -> tuple[Point, float]:
    top = HEADS[player.animal].top
    scale = size / (50 - top)
    return (at[0], at[1] - (top + 50) / 2 * scale), scale


def _moved(at: Point, scale: float) -> str | None:
    moved = f"translate({number(at[0])} {number(at[1])})" if at != (0, 0) else ""
    return moved + (f"scale({scale:.3g})" if scale != 1 else "") or None
