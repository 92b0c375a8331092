"""Who the eight graded levels are to a child."""

from typing import NamedTuple

from stolek.bots.brain import GRADES
from stolek.core.text import Text, _
from stolek.scene.players import OPPONENT_FACES


class Opponent(NamedTuple):
    #: Its name in `/cast`.
    face: str
    name: Text
    about: Text


_ABOUT = (
    _("The ladybird has only just learnt the moves."),
    _("The duckling loves to capture, and forgets to look around."),
    _("The hedgehog sees what is near, and misses what is far."),
    _("The squirrel is clever, but often in a hurry."),
    _("The badger thinks ahead, and sometimes dozes off."),
    _("The owl sets traps, and overlooks little."),
    _("The tiger waits for your mistake, and makes few of its own."),
    _("The dragon sees the furthest of all."),
)
#: By level, the weakest first.
OPPONENTS = {
    level: Opponent(face, name, about)
    for level, (face, (_emoji, name)), about in zip(GRADES, OPPONENT_FACES.items(), _ABOUT, strict=True)
}


def beside(level: str, steps: int) -> str:
    """The level so many above, as far as there are any."""
    return GRADES[min(max(GRADES.index(level) + steps, 0), len(GRADES) - 1)]
