"""Why the zoos have closed, and how each one's stars add up."""

from collections.abc import Sequence

from stolek.core.text import Text, _
from stolek.games.cards._shared.telling import standings
from stolek.games.cards.animazoo.bonuses import BONUS, MAJORITIES, PENALTY, lacking, leaders
from stolek.games.cards.animazoo.deck import ANIMALS
from stolek.games.cards.animazoo.rules import Open


def why_closed(table: Open) -> Text:
    if table.wild:
        return _("Nobody has caught an animal for ten rounds.")
    return _("Nobody catches the last animals.") if any(table.zone) else _("All the animals are caught.")


def final_stars(table: Open, names: Sequence[str]) -> Text:
    """With the last bonuses and the fines, which count in a game that is stopped too."""
    scores, sums = [], []
    for seat, zoo in enumerate(table.zoos):
        majorities = [bonus for bonus in MAJORITIES if seat in leaders(table.zoos, bonus)]
        animals = sum(ANIMALS[name].cost for name in zoo)
        bonuses = BONUS * len({*table.bonuses[seat], *majorities})
        fine = PENALTY if lacking(zoo, "continents") else 0
        scores.append(animals + bonuses - fine)
        sums.append(f"{scores[-1]} ({animals}+{bonuses}{f'-{fine}' if fine else ''})".replace("-", "−"))
    return standings(_("Stars (animals + bonuses − a missing continent)"), names, scores, sums)
