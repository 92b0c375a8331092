"""A frame's lists are mostly as they were, so a screen is sent only how they differ.

A patch is the new list, in which `[start, end]` stands for that slice of the old one: the last of that name
that was not empty. `web/static/table/patches.js` puts the slices back.
"""

from collections.abc import Callable, Hashable, Sequence
from itertools import count
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from stolek.table.protocol import Frame

_KEY = attrgetter("key")


class Patcher:
    """For one link."""

    def __init__(self) -> None:
        self._old: dict[str, Sequence[object]] = {}

    def __call__(self, frame: Frame) -> Frame:
        scene, prelude = frame.scene, frame.prelude
        if prelude:
            prelude = replace(prelude, nodes=patch(prelude.nodes, self._old.get("nodes", ()), _KEY))
        nodes, gestures = self._patch("nodes", scene.nodes, _KEY), self._patch("gestures", scene.gestures)
        return replace(
            frame,
            seats=self._patch("seats", frame.seats),
            offers=self._patch("offers", frame.offers),
            scene=replace(scene, nodes=nodes, gestures=gestures),
            prelude=prelude,
        )

    def _patch(self, name: str, new: Sequence[object], key: Callable[[Any], Hashable] = id) -> Sequence[Any]:
        if not new:
            return new
        old, self._old[name] = self._old.get(name, ()), new
        return patch(new, old, key)


def patch(new: Sequence[object], old: Sequence[object], key: Callable[[Any], Hashable]) -> Sequence[Any]:
    """`key` finds an item that has changed its place in the list."""
    if not old:
        return new
    if new == old:
        return [(0, len(old))]
    patched: list[object] = []
    places, start, end, padded = None, 0, 0, [*old, None]
    for item in new:
        if item is padded[end] or item == padded[end]:
            end += 1
            continue
        if start < end:
            patched.append((start, end))
        if end < len(old) and key(item) == key(old[end]):
            place = end
        else:
            places = places or dict(zip(map(key, old), count()))
            place = places.get(key(item), len(old))
        if item == padded[place]:
            start, end = place, place + 1
        else:
            patched.append(item)
            start = end = min((place if place < len(old) else end) + 1, len(old))
    return [*patched, (start, end)] if start < end else patched
