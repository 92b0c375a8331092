"""The legal moves as a terminal lists them."""

from collections.abc import Sequence
from textwrap import wrap

from stolek.core.text import _
from stolek.language import Language
from stolek.scene.model import Scene

ALL = "*"
#: So few moves get a line each, and so many are not listed unasked.
FEW, MANY = 14, 60
WIDTH = 100
_GLUE = "\N{NO-BREAK SPACE}"


def menu(say: Language, moves: Sequence[str], scene: Scene | None) -> list[str]:
    """With a scene, each move is followed by the names of what a finger would tap for it."""
    if len(moves) > MANY:
        some = ", ".join(moves[:: len(moves) // 3][:3])
        return [say(_("Type a move, such as {some}, or {all} to list them all.", some=some, all=ALL))]
    if scene is None or not 1 < len(moves) <= FEW:
        return listed(moves)
    labels = {node.key: node.label for node in scene.nodes}
    meanings = {
        gesture.moves[0]: " → ".join(labels.get(key, "") for key in gesture.path)
        for gesture in scene.gestures
        if len(gesture.moves) == 1 and not gesture.picks
    }
    if len(meanings) < len(moves) / 2:
        return listed(moves)
    width = max(map(len, moves))
    return [
        f"[{number}] {move:<{width}}   {meanings.get(move, '')}".rstrip()
        for number, move in enumerate(moves, start=1)
    ]


def listed(moves: Sequence[str]) -> list[str]:
    entries = (f"[{number}] {move}".replace(" ", _GLUE) for number, move in enumerate(moves, start=1))
    return [line.replace(_GLUE, " ") for line in wrap("  ".join(entries), WIDTH, break_on_hyphens=False)]
