"""What a game in another package is made of. The names in `__all__` are public: see docs/adding-a-game.md."""

from stolek.bots.brain import Brain, Seen
from stolek.core.encoding import Encoding
from stolek.core.errors import IllegalMove, InvalidSetup
from stolek.core.events import Event, Rolled
from stolek.core.free_text import BLANK, FreeText
from stolek.core.game import About, Game, OpenGame, Result, ranks_by, with_item
from stolek.core.options import Choice, Flag, Limit, Number, Preset, Several, quick
from stolek.core.outside import Chance, Deal, Throw, Timer
from stolek.core.own_words import Admitted, OwnWord
from stolek.core.positions import Positions
from stolek.core.real_time import RealTime
from stolek.core.text import Text, _, ngettext
from stolek.games.cards.word_duel.dictionary.verdict import Verdict
from stolek.scene.dice import die, tumbles
from stolek.scene.model import Ask, Beat, Board, Burst, Gesture, Halfway, Node, Put, Scene, Shake, Take, Walk
from stolek.scene.painter import Painter
from stolek.scene.svg import Svg, circle, emoji, group, path, rect, text
from stolek.scene.things import badge, card, pawn

__all__ = [
    "BLANK",
    "About",
    "Admitted",
    "Ask",
    "Beat",
    "Board",
    "Brain",
    "Burst",
    "Chance",
    "Choice",
    "Deal",
    "Encoding",
    "Event",
    "Flag",
    "FreeText",
    "Game",
    "Gesture",
    "Halfway",
    "IllegalMove",
    "InvalidSetup",
    "Limit",
    "Node",
    "Number",
    "OpenGame",
    "OwnWord",
    "Painter",
    "Positions",
    "Preset",
    "Put",
    "RealTime",
    "Result",
    "Rolled",
    "Scene",
    "Seen",
    "Several",
    "Shake",
    "Svg",
    "Take",
    "Text",
    "Throw",
    "Timer",
    "Verdict",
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
    "quick",
    "ranks_by",
    "rect",
    "text",
    "tumbles",
    "with_item",
]
