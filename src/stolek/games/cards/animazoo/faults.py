"""What is wrong with a move, when another is better."""

from stolek.bots.brain import Seen
from stolek.core.text import Text, _
from stolek.games.cards.animazoo.bonuses import tally
from stolek.games.cards.animazoo.deck import ANIMALS
from stolek.games.cards.animazoo.names import ANIMAL_NAMES
from stolek.games.cards.animazoo.reasons import bonuses_for, food_taken, needs, shortfalls, stars_for
from stolek.games.cards.animazoo.rules import View, can_pay, watched_food


def fault_of(seen: Seen[View], move: str, best: str) -> Text | None:
    (verb, _space, named), (best_verb, _space, best_named) = move.partition(" "), best.partition(" ")
    if best_verb == "catch":
        return missed_catch(seen, named if verb == "catch" else None, best_named)
    if verb == "catch":
        return dear_catch(seen.view, named)
    if verb == "take":
        return wrong_food(seen, food_taken(seen.view, move), food_taken(seen.view, best))
    return wrong_discard(seen.view, named, best_named)


def missed_catch(seen: Seen[View], caught: str | None, better: str) -> Text | None:
    view = seen.view
    if len(bonuses_for(view, better)) > (len(bonuses_for(view, caught)) if caught else 0):
        return _("You miss a bonus that you can win right now.")
    if is_contested(seen, better) and not (caught and is_contested(seen, caught)):
        return _("You let an animal wait that another player has the food for too.")
    if caught is None:
        return _("You have the food for an animal, and you let it wait.")
    continents = tally(view.table.zoos[seen.seat], "continents")
    if ANIMALS[caught].continent in continents and ANIMALS[better].continent not in continents:
        return _("Your zoo has an animal from this continent already.")
    if stars_for(view, caught) < stars_for(view, better):
        return _("Another animal brings you more stars.")
    return None


def dear_catch(view: View, name: str) -> Text | None:
    """Its food could go to an animal that brings more."""
    richer = [
        other for other in needs(view, ANIMALS[name].diet) if stars_for(view, other) > stars_for(view, name)
    ]
    return (
        _("You spend food that the {animal} needs too.", animal=ANIMAL_NAMES[richer[0]]) if richer else None
    )


def wrong_food(seen: Seen[View], food: str | None, better: str | None) -> Text | None:
    view = seen.view
    others = needs(view, better) if better else {}
    if food is None:
        return _("You leave it to luck, though there is food that you need.") if others else None
    if not (wanted := needs(view, food)):
        return _("You do not need this card for any waiting animal.") if others or not better else None
    if all(is_contested(seen, name) for name in wanted):
        name = min(wanted, key=wanted.__getitem__)
        return _("Another player has the food for the {animal} already.", animal=ANIMAL_NAMES[name])
    if others and min(others.values()) < min(wanted.values()):
        return _("With other food you would be nearer to a catch.")
    if others and max(stars_for(view, name) for name in others) > max(
        stars_for(view, name) for name in wanted
    ):
        return _("Other food leads to an animal that brings you more stars.")
    return None


def wrong_discard(view: View, food: str, better: str) -> Text | None:
    wanted = {name: short for name, short in shortfalls(view, food).items() if short >= 0}
    if name := min(wanted, key=wanted.__getitem__, default=None):
        return _("You need this food for the {animal}.", animal=ANIMAL_NAMES[name])
    if view.hand.count(food) > view.hand.count(better):
        return _("You break up cards of one food, and every animal costs several alike.")
    return None


def is_contested(seen: Seen[View], name: str) -> bool:
    """Whether another player has been seen to take enough food for it."""
    watched = watched_food(seen.events, len(seen.view.hand_sizes))
    return any(can_pay(food, name) for seat, food in enumerate(watched) if seat != seen.seat)
