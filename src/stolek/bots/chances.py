"""A chance in words that a child can follow."""

from stolek.core.text import Text, _, ngettext

#: Sums of chances miss 0 and 1 by rounding, but by far less than the rarest throw.
ROUNDING = 1e-13


def how_often(chance: float) -> Text:
    """Rounding never makes something look certain, or impossible."""
    times = round(100 * float(chance))
    if chance > 1 - ROUNDING:
        return _("every time")
    if times == 100:
        return _("more than 99 times in 100")
    if times == 0 and chance > ROUNDING:
        return _("less than once in 100")
    return ngettext("{n} time in 100", "{n} times in 100", times)
