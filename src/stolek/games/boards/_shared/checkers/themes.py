"""The themes of the puzzles, on either board."""

from stolek.core.course import Theme
from stolek.core.text import _

THEMES = {
    "right-capture": Theme(_("The right capture"), _("You must capture. Choose the capture that wins.")),
    "sacrifice": Theme(_("Give one, take more"), _("Offer a piece, and then take more.")),
    "attack": Theme(_("Attack"), _("Find the move after which you win a piece.")),
    "breakthrough": Theme(_("Through to a king"), _("Find the way to a king.")),
    "big-sacrifice": Theme(_("A big sacrifice"), _("Offer several pieces, and then take more.")),
    "last-blow": Theme(_("The finish"), _("Win the game.")),
}
