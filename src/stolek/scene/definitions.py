"""Symbols, gradients and patterns that are defined once, and sent only where they are needed."""

import re
from collections.abc import Iterable
from functools import lru_cache

from stolek.scene.svg import NOTHING, Svg, tag

_ID = re.compile(r' id="([^"]+)"')
# Two patterns that each begin with fixed letters are found much faster than one with a choice.
_REFERENCES = re.compile(r'href="#([\w-]+)'), re.compile(r"url\(#([\w-]+)")


def name_of(definition: Svg) -> str:
    return str(_ID.findall(definition)[0])


def _references(art: str) -> set[str]:
    return {name for pattern in _REFERENCES for name in pattern.findall(art)}


class Registry:
    """Definitions by their ids."""

    def __init__(self, definitions: Iterable[Svg]) -> None:
        self._markup: dict[str, Svg] = {}
        for definition in definitions:
            name = name_of(definition)
            if name in self._markup:
                raise ValueError(f"Two definitions are called {name}.")
            self._markup[name] = Svg(re.sub("</?defs>", "", definition))
        self._resolved = lru_cache(256)(self._resolve)

    def needed_by(self, art: Svg, also: Iterable[str] = ()) -> Svg:
        """What the art refers to without defining it, what is named in `also`, and all that those need."""
        borrowed = (name for name in _references(art) & self._markup.keys() if f' id="{name}"' not in art)
        return self._resolved(frozenset((*borrowed, *also)))

    def _resolve(self, names: frozenset[str]) -> Svg:
        needed, waiting = set(names), list(names)
        while waiting:
            more = (_references(self._markup[waiting.pop()]) & self._markup.keys()) - needed
            needed |= more
            waiting += more
        found = [markup for name, markup in self._markup.items() if name in needed]
        return tag("defs", *found) if found else NOTHING
