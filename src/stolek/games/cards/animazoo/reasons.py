"""Why to catch this animal, or to take or give up that food."""

from collections import Counter
from collections.abc import Iterable

from stolek.bots.chances import how_often
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.cards.animazoo.bonuses import BONUS, COLLECTIONS, lacking
from stolek.games.cards.animazoo.deck import ANIMALS, FOOD
from stolek.games.cards.animazoo.names import ANIMAL_NAMES, BONUS_NAMES, CONTINENT_NAMES
from stolek.games.cards.animazoo.rules import PASS, TAKE_BLIND, View, affordable, unclaimed


def reason_for(view: View, move: str) -> Text:
    """For the best move, which may give up something sure."""
    verb, _space, named = move.partition(" ")
    sure = None if verb == "discard" else richer_catch(view, stars_for(view, named) if verb == "catch" else 0)
    if verb == "take":
        sure = sure or surer_food(view, food_taken(view, move))
    more = sure and _("In the turns ahead that promises more than {sure}.", sure=sure)
    return sentences(purpose_of(view, move), more)


def purpose_of(view: View, move: str) -> Text:
    verb, _space, named = move.partition(" ")
    if move == PASS:
        return (
            _("This keeps your food for another animal.")
            if affordable(view)
            else _("You lack the food. Pass.")
        )
    if verb == "take":
        food = food_taken(view, move)
        return why_take(view, food) if food else why_draw(view)
    return why_catch(view, named) if verb == "catch" else why_discard(view, named)


def food_taken(view: View, move: str) -> str | None:
    """By a `take`; None from the pile."""
    return None if move == TAKE_BLIND else view.table.market[int(move.split()[1])]


def bonuses_for(view: View, name: str) -> list[str]:
    zoo = (*view.table.zoos[view.table.turn], name)
    return [bonus for bonus in unclaimed(view.table) if not lacking(zoo, bonus)]


def stars_for(view: View, name: str) -> int:
    return ANIMALS[name].cost + BONUS * len(bonuses_for(view, name))


def richer_catch(view: View, stars: int) -> Text | None:
    """The animal that would bring more stars than these at once."""
    name = max(affordable(view), key=lambda name: stars_for(view, name), default=None)
    if name is None or stars_for(view, name) <= stars:
        return None
    return ngettext(
        "the {n} star that the {animal} brings now",
        "the {n} stars that the {animal} brings now",
        stars_for(view, name),
        animal=ANIMAL_NAMES[name],
    )


def surer_food(view: View, food: str | None) -> Text | None:
    """The card on the market that a waiting animal needs, unless this food is needed too."""
    if food and needs(view, food):
        return None
    name = nearest(view, filter(None, view.table.market))
    return _("the market’s food for the {animal}", animal=ANIMAL_NAMES[name]) if name else None


def why_catch(view: View, name: str) -> Text:
    zoo, animal = view.table.zoos[view.table.turn], ANIMALS[name]
    if bonuses := bonuses_for(view, name):
        return _("This animal wins you the bonus for {what}.", what=BONUS_NAMES[bonuses[0]])
    nearer = [bonus for bonus in COLLECTIONS if lacking((*zoo, name), bonus) < lacking(zoo, bonus)]
    if "continents" in nearer:
        return _(
            "This animal brings {stars} stars, and a continent that your zoo lacks: {continent}.",
            stars=animal.cost,
            continent=CONTINENT_NAMES[animal.continent],
        )
    if bonus := next((bonus for bonus in nearer if bonus in unclaimed(view.table)), None):
        return _(
            "This animal brings {stars} stars, and you come nearer to the bonus for {what}.",
            stars=animal.cost,
            what=BONUS_NAMES[bonus],
        )
    return _("This animal brings {stars} stars.", stars=animal.cost)


def shortfalls(view: View, food: str) -> dict[str, int]:
    """For each waiting animal that eats it, how many cards the hand lacks."""
    waiting = [name for name in view.table.zone if name and ANIMALS[name].diet == food]
    return {name: ANIMALS[name].cost - view.hand.count(food) for name in waiting}


def needs(view: View, food: str) -> dict[str, int]:
    return {name: short for name, short in shortfalls(view, food).items() if short > 0}


def nearest(view: View, foods: Iterable[str]) -> str | None:
    """Of the waiting animals that need more of these foods, the one that needs least."""
    lacks = {name: short for food in foods for name, short in needs(view, food).items()}
    return min(lacks, key=lacks.__getitem__, default=None)


def why_take(view: View, food: str) -> Text:
    lacks, name = needs(view, food), nearest(view, [food])
    if name is None:
        return _("You save this food for animals that are still to come.")
    if lacks[name] == 1:
        return _("With this card you have enough food for the {animal}.", animal=ANIMAL_NAMES[name])
    return ngettext(
        "With this card, the {animal} needs just {n} more.",
        "With this card, the {animal} needs {n} more.",
        lacks[name] - 1,
        animal=ANIMAL_NAMES[name],
    )


def why_draw(view: View) -> Text:
    table = view.table
    unseen = Counter(FOOD) - Counter([*view.hand, *table.discards, *filter(None, table.market)])
    pile = unseen if view.pile else Counter(table.discards)
    if name := nearest(view, [food for food in pile if food not in table.market]):
        return _(
            "The market has no food for the {animal}. An unseen card is that food {often}.",
            animal=ANIMAL_NAMES[name],
            often=how_often(pile[ANIMALS[name].diet] / pile.total()),
        )
    wanted = sum(cards for food, cards in pile.items() if needs(view, food))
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
