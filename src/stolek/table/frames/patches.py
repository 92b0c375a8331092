"""A frame's lists are mostly as they were, so a screen is sent only how they differ.

A patch is the new list, in which `[start, end]` stands for that slice of the old one: the last of that name
that was not empty. A string stands for the last node that was sent with this key, since previews and buttons
come and go. `web/static/table/patches.js` puts both back.
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

from stolek.scene.model import Node, Scene
from stolek.table.protocol import Frame

#: A game may make up keys without end.
MOST_KNOWN = 650
#: So many items of a long list are compared at once.
STRIDE = 16
#: So many are sooner sent than compared.
FEW_GESTURES = 8


class LastPatch:
    """Of the nodes of one moment. The table's next screen often needs the same."""

    __slots__ = ("_lists", "_patch")

    def __init__(self) -> None:
        self._lists: object = None
        self._patch: list[Any] = []

    def of(self, new: Sequence[Node], old: Sequence[Node]) -> list[Any]:
        if (new, old) != self._lists:
            self._lists, self._patch = (new, old), patch(new, old)
        return self._patch.copy()


class Patcher:
    """For one link."""

    __slots__ = ("_gestures", "_halfway", "_known", "_nodes", "_offers")

    def __init__(self) -> None:
        self._nodes: Sequence[Node] = ()
        self._gestures: Sequence[object] = ()
        self._halfway: Sequence[object] = ()
        self._offers: Sequence[object] = ()
        self._known: dict[str, Node] = {}

    def apply(self, frame: Frame, last: LastPatch) -> None:
        """The frame must be this link's own. Its scenes may be shared, so they are copied."""
        if len(self._known) > MOST_KNOWN:
            self._known.clear()
        if frame.prelude:
            frame.prelude = self._with_patched_nodes(frame.prelude, last)
        nodes, scene = frame.scene.nodes, self._with_patched_nodes(frame.scene, last)
        frame.scene, self._nodes = scene, nodes or self._nodes
        if gestures := scene.gestures:
            if len(gestures) > FEW_GESTURES:
                scene.gestures = patch(gestures, self._gestures)
            self._gestures = gestures
        if scene.halfway:
            scene.halfway, self._halfway = patch(scene.halfway, self._halfway), scene.halfway
        if frame.offers:
            frame.offers, self._offers = patch(frame.offers, self._offers), frame.offers

    def _with_patched_nodes(self, scene: Scene, last: LastPatch) -> Scene:
        nodes, known = last.of(scene.nodes, self._nodes), self._known
        for place, node in enumerate(nodes):
            if type(node) is not tuple:
                if known.get(key := node.key) == node:
                    nodes[place] = key
                known[key] = node
        return Scene(nodes, scene.gestures, scene.ask, scene.page, scene.picked, scene.halfway or ())


def patch(new: Sequence[object], old: Sequence[object]) -> list[Any]:
    """A slice begins only at an object that is the very same as an old one."""
    if new == old:
        return [(0, len(old))] if old else []
    places, at = dict(zip(map(id, old), count())), 0
    patched: list[object] = []
    length, old_length = len(new), len(old)
    while at < length:
        if (start := places.get(id(item := new[at]))) is None:
            patched.append(item)
            at += 1
            continue
        end, at = start + 1, at + 1
        while (stride := old[end : end + STRIDE]) and stride == new[at : at + len(stride)]:
            end, at = end + len(stride), at + len(stride)
        while end < old_length and at < length and old[end] is new[at]:
            end += 1
            at += 1
        patched.append((start, end))
    return patched
