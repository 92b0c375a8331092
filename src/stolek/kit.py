"""What a game in another package is made of. The names in `__all__` are public: see docs/adding-a-game.md."""

from stolek.bots.brain import Brain, Seen
from stolek.core.encoding import Encoding
from stolek.core.events import Event, Rolled
from stolek.core.game import About, Game, OpenGame, Result, ranks_by, with_item
from stolek.core.options import Choice, Flag, Number
from stolek.core.outside import Deal, Throw
from stolek.core.text import Text, _, ngettext
from stolek.scene.dice import die, tumbles
from stolek.scene.model import Beat, Board, Burst, Gesture, Node, Put, Scene, Shake, Take, Walk
from stolek.scene.painter import Painter
from stolek.scene.svg import Svg, circle, emoji, group, path, rect, text
from stolek.scene.things import badge, card, pawn

__all__ = [
    "About",
    "Beat",
    "Board",
    "Brain",
    "Burst",
    "Choice",
    "Deal",
    "Encoding",
    "Event",
    "Flag",
    "Game",
    "Gesture",
    "Node",
    "Number",
    "OpenGame",
    "Painter",
    "Put",
    "Result",
    "Rolled",
    "Scene",
    "Seen",
    "Shake",
    "Svg",
    "Take",
    "Text",
    "Throw",
    "Walk",
    "_",
    "badge",
    "card",
    "circle",
    "die",
    "emoji",
    "group",
    "ngettext",
    "path",
    "pawn",
    "ranks_by",
    "rect",
    "text",
    "tumbles",
    "with_item",
]
