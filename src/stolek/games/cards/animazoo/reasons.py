"""Why to catch this animal, or to take or give up that food."""

from collections import Counter

from stolek.bots.chances import how_often
from stolek.core.text import Text, _, ngettext
from stolek.games.cards.animazoo.bonuses import COLLECTIONS, lacking
from stolek.games.cards.animazoo.deck import ANIMALS, FOOD
from stolek.games.cards.animazoo.names import ANIMAL_LOOKS, BONUS_NAMES, CONTINENT_NAMES
from stolek.games.cards.animazoo.rules import PASS, TAKE_BLIND, View, can_pay, unclaimed


def reason_for(view: View, move: str) -> Text:
    verb, _space, named = move.partition(" ")
    if move == PASS:
        can_catch = any(can_pay(view.hand, name) for name in view.table.zone if name)
        return _("This keeps your food for another animal.") if can_catch else _("You lack the food. Pass.")
    if verb == "catch":
        return why_catch(view, named)
    if verb == "discard":
        return why_discard(view, named)
    return why_draw(view) if move == TAKE_BLIND else why_take(view, str(view.table.market[int(named)]))


def why_catch(view: View, name: str) -> Text:
    zoo, animal = view.table.zoos[view.table.turn], ANIMALS[name]
    for bonus in COLLECTIONS:
        if bonus in unclaimed(view.table) and not lacking((*zoo, name), bonus):
            return _("This animal wins you the bonus for {what}.", what=BONUS_NAMES[bonus])
    if lacking((*zoo, name), "continents") < lacking(zoo, "continents"):
        return _(
            "This animal brings {stars} stars, and a continent that your zoo lacks: {continent}.",
            stars=animal.cost,
            continent=CONTINENT_NAMES[animal.continent],
        )
    return _("This animal brings {stars} stars.", stars=animal.cost)


def shortfalls(view: View, food: str) -> dict[str, int]:
    """For each waiting animal that eats it, how many cards the hand lacks."""
    waiting = [name for name in view.table.zone if name and ANIMALS[name].diet == food]
    return {name: ANIMALS[name].cost - view.hand.count(food) for name in waiting}


def why_take(view: View, food: str) -> Text:
    lacks = {name: short for name, short in shortfalls(view, food).items() if short > 0}
    if not lacks:
        return _("You save this food for animals that are still to come.")
    name = min(lacks, key=lacks.__getitem__)
    if lacks[name] == 1:
        return _("With this card you have enough food for the {animal}.", animal=ANIMAL_LOOKS[name][1])
    return ngettext(
        "With this card, the {animal} needs just {n} more.",
        "With this card, the {animal} needs {n} more.",
        lacks[name] - 1,
        animal=ANIMAL_LOOKS[name][1],
    )


def why_draw(view: View) -> Text:
    table = view.table
    unseen = Counter(FOOD) - Counter([*view.hand, *table.discards, *filter(None, table.market)])
    pile = unseen if view.pile else Counter(table.discards)
    wanted = sum(cards for food, cards in pile.items() if any(n > 0 for n in shortfalls(view, food).values()))
    if not wanted:
        return _("You save this food for animals that are still to come.")
    return _(
        "An unseen card is food that you lack for a waiting animal {often}.",
        often=how_often(wanted / pile.total()),
    )


def why_discard(view: View, food: str) -> Text:
    lacks = shortfalls(view, food).values()
    if not lacks:
        return _("No waiting animal eats this food.")
    if max(lacks) < 0:
        return _("You have more of this food than any waiting animal costs.")
    return _("One card must go, and this way you keep all your other food.")
