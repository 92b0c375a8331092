"""Putting a result into words."""

from collections.abc import Sequence

from stolek.core.text import Text, _, sentences


def standings(counted: Text, names: Sequence[str], scores: Sequence[int], sums: Sequence[str] = ()) -> Text:
    """What is counted, and everyone's score, the highest first. `sums` show how the scores come about."""
    shown = sums or [str(score).replace("-", "−") for score in scores]
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    figures = ", ".join(f"{names[seat]} {shown[seat]}" for seat in order)
    return sentences(
        _("{counted}: {figures}.", counted=counted, figures=figures),
        _("Equal scores share a place.") if scores.count(max(scores)) > 1 else None,
    )
