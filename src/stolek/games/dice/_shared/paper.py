"""What the dice games share on paper."""

from stolek.core.text import _
from stolek.scene.paper import Cutouts
from stolek.scene.svg import use

CRIB_SHEET = _("What the throws are worth")


def tokens(count: int) -> Cutouts:
    """In the look that the painter's board defines."""
    return Cutouts(_("Tokens"), [use("token", (0, -3))] * count, (46, 32), 22)
