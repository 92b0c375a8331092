"""The cast as definitions, put together from heads, expressions, bodies and poses."""

from collections.abc import Iterator

from stolek.scene.cast import bodies, heads, opponents
from stolek.scene.cast.bodies import COAT
from stolek.scene.cast.cutting import SHADE, drawing
from stolek.scene.cast.expressions import MOODS, Anchors, expression
from stolek.scene.cast.poses import POSES, Posture
from stolek.scene.svg import NOTHING, Attribute, Svg, group, number, symbol, tag

HEADS, BODIES = heads.HEADS | opponents.HEADS, bodies.BODIES | opponents.BODIES
#: Of a head in a figure, and the height of its middle there.
_HEAD_SCALE, _HEAD_AT = 0.66, -65


def name_of(animal: str, look: str) -> str:
    """`look` is a mood, a pose or a part."""
    return f"{animal}_{look}"


def names_of(animal: str) -> list[str]:
    """All that a scene may show of one of the cast."""
    return [name_of(animal, look) for look in (*MOODS, *POSES)]


def _use(owner: str, look: str, **more: Attribute) -> Svg:
    return tag("use", href=f"#{name_of(owner, look)}", **more)


def _drawn(owner: str, look: str, *parts: Svg) -> Svg:
    return tag("defs", drawing(*parts, id=name_of(owner, look)))


def _moods(owner: str, anchors: Anchors) -> Iterator[Svg]:
    for mood, (eyes, mouth) in MOODS.items():
        yield _drawn(owner, f"is-{mood}", expression(anchors, eyes, eyes, mouth))


def _shared() -> Iterator[Svg]:
    yield SHADE
    yield symbol(name_of("cast", "coat"), COAT)
    yield from _moods("cast", Anchors())
    for pose, posture in POSES.items():
        yield _drawn("cast", pose, posture.behind)
        if posture.before:
            yield _drawn("cast", f"{pose}-front", posture.before)


def _figure(animal: str, pose: str, posture: Posture) -> Svg:
    body = BODIES[animal]
    nod = f"rotate({number(posture.nod)} 0 30)" if posture.nod else ""
    neck = f"translate(0 {number(_HEAD_AT + posture.sunk)})scale({_HEAD_SCALE}){nod}"
    return group(
        _use(animal, "tail") if body.tail else NOTHING,
        _use("cast", pose, fill=body.feet, stroke=body.hands),
        _use(animal, "coat"),
        _use(animal, posture.mood, transform=neck),
        _use("cast", f"{pose}-front", fill=body.feet, stroke=body.hands) if posture.before else NOTHING,
        at=posture.at,
        turn=posture.turn,
    )


def _own(animal: str) -> Iterator[Svg]:
    head, body = HEADS[animal], BODIES[animal]
    yield _drawn(animal, "head", head.art)
    yield _drawn(animal, "coat", _use("cast", "coat"), body.trim)
    if body.tail:
        yield _drawn(animal, "tail", body.tail)
    is_usual = head.anchors == Anchors()
    if not is_usual:
        yield from _moods(animal, head.anchors)
    for mood in MOODS:
        features = _use("cast" if is_usual else animal, f"is-{mood}")
        yield symbol(name_of(animal, mood), _use(animal, "head"), features)
    for pose, posture in POSES.items():
        yield symbol(name_of(animal, pose), _figure(animal, pose, posture))


DEFINITIONS = [*_shared(), *(definition for animal in HEADS for definition in _own(animal))]
