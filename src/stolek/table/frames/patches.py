"""A frame's lists are mostly as they were, so a screen is sent only how they differ.

A patch is the new list, in which `[start, end]` stands for that slice of the old one: the last of that name
that was not empty. A string stands for the last node that was sent with this key, since previews and buttons
come and go. `web/static/table/patches.js` puts both back.
"""

from collections.abc import Callable, Hashable, Sequence
from itertools import count
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from stolek.scene.model import Node
from stolek.table.protocol import Frame

#: A game may make up keys without end.
MOST_KNOWN = 2000
#: Slices of this length are compared at once.
STRIDE = 16

_KEY = attrgetter("key")


class Patcher:
    """For one link."""

    def __init__(self) -> None:
        self._old: dict[str, Sequence[object]] = {}
        self._known: dict[str, Node] = {}

    def __call__(self, frame: Frame) -> Frame:
        scene, prelude = frame.scene, frame.prelude
        if len(self._known) > MOST_KNOWN:
            self._known.clear()
        if prelude:
            prelude = replace(
                prelude, nodes=self._named(patch(prelude.nodes, self._old.get("nodes", ()), _KEY))
            )
        scene = replace(
            scene,
            nodes=self._named(self._patch("nodes", scene.nodes, _KEY)),
            gestures=self._patch("gestures", scene.gestures),
            halfway=self._patch("halfway", scene.halfway),
        )
        seats, offers = self._patch("seats", frame.seats), self._patch("offers", frame.offers)
        return replace(frame, seats=seats, offers=offers, scene=scene, prelude=prelude)

    def _patch(self, name: str, new: Sequence[object], key: Callable[[Any], Hashable] = id) -> Sequence[Any]:
        if not new:
            return ()
        old, self._old[name] = self._old.get(name, ()), new
        return patch(new, old, key)

    def _named(self, nodes: Sequence[Any]) -> list[Any]:
        named, known = list(nodes), self._known
        for place, node in enumerate(nodes):
            if type(node) is Node:
                if known.get(node.key) == node:
                    named[place] = node.key
                known[node.key] = node
        return named


def patch(new: Sequence[object], old: Sequence[object], key: Callable[[Any], Hashable]) -> Sequence[Any]:
    """`key` finds an item that has changed its place in the list."""
    if not old:
        return new
    patched: list[object] = []
    places, at, start, end, size = None, 0, 0, 0, len(old)
    while at < len(new):
        if (stretch := new[at : at + STRIDE]) == old[end : end + STRIDE]:
            at, end = at + len(stretch), end + len(stretch)
            continue
        for item in stretch:
            if end < size and (item is old[end] or item == old[end]):
                end += 1
                continue
            if start < end:
                patched.append((start, end))
            place = end
            if end == size or key(item) != key(old[end]):
                places = places or dict(zip(map(key, old), count()))
                place = places.get(key(item), end)
            if place < size and item == old[place]:
                start, end = place, place + 1
            else:
                patched.append(item)
                start = end = min(place + 1, size)
        at += len(stretch)
    return [*patched, (start, end)] if start < end else patched
