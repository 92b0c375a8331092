"""Animazoo: gather food, and lure animals from five continents to your zoo."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from stolek.core.events import Event
from stolek.core.game import About, Game, Result, ranks_by, with_item
from stolek.core.options import Flag, Plain, Preset
from stolek.core.outside import Deal
from stolek.core.text import Text, _, ngettext
from stolek.games.cards._shared.decks import Cards, cut, shuffled, without
from stolek.games.cards.animazoo.bonuses import BONUS, COLLECTIONS, MAJORITIES, PENALTY, lacking, leaders
from stolek.games.cards.animazoo.deck import ANIMALS, FOOD

DEALT, FACE_UP, FOOD_A_TURN, MOST_HELD = 3, 3, 2, 5
IDLE_ROUNDS = 10
#: By the number of players: the food cards that make up for starting later.
FAIR_DEALS = {2: (3, 4), 3: (3, 4, 5), 4: (3, 4, 4, 5)}
TAKE_BLIND, PASS = "take pile", "pass"

Stage: TypeAlias = Literal["dealing", "choosing", "drawing", "discarding", "refilling", "over"]
#: None for an empty place.
Row: TypeAlias = tuple[str | None, ...]


class Open(NamedTuple):
    """What everyone knows."""

    zoos: tuple[Cards, ...]
    bonuses: tuple[Cards, ...]
    #: The animal pile. Like the food pile it is unordered, and each draw is a chance step.
    wild: Cards = tuple(ANIMALS)
    zone: Row = (None,) * FACE_UP
    market: Row = (None,) * FACE_UP
    discards: Cards = ()
    stage: Stage = "dealing"
    turn: int = 0
    #: Food cards taken in this turn.
    taken: int = 0
    #: Turns since the last catch.
    idle: int = 0


class State(NamedTuple):
    table: Open
    hands: tuple[Cards, ...]
    pile: Cards = FOOD

    def where(self, **changes: Any) -> "State":
        return self._replace(table=self.table._replace(**changes))


class View(NamedTuple):
    table: Open
    hand: Cards
    hand_sizes: tuple[int, ...]
    pile: int


class Got(Event):
    """Seen only by the seat that got it."""

    food: Cards


class Took(Event):
    seat: int
    #: The place in the market; None for the pile.
    place: int | None


class Caught(Event):
    seat: int
    animal: str


class Discarded(Event):
    seat: int
    food: str


class Passed(Event):
    seat: int


class Refilled(Event):
    cards: Cards


class Reshuffled(Event):
    pass


class Awarded(Event):
    seat: int
    bonus: str


class Fined(Event):
    seat: int


class Animazoo(Game[State, View]):
    about = About(
        id="animazoo",
        title=_("Animazoo"),
        tagline=_("Gather food and fill your zoo with animals."),
        min_players=2,
        max_players=4,
        min_age=6,
        minutes=(8, 15),
    )

    presets: ClassVar[Mapping[str, Preset]] = {"to-the-letter": Preset(_("As in the leaflet"), {})}
    fair_start = Flag(_("Those who start later get more food"))

    @classmethod
    def proposals(cls, language: str, one_room: bool) -> Mapping[str, Plain]:
        return {"fair_start": True}

    @property
    def first_hands(self) -> Sequence[int]:
        return FAIR_DEALS[self.players] if self.fair_start else (DEALT,) * self.players

    def start(self) -> State:
        nothing = ((),) * self.players
        return State(Open(zoos=nothing, bonuses=nothing), hands=nothing)

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.table.turn,) if state.table.stage in ("choosing", "discarding") else ()

    def moves(self, view: View, seat: int) -> Sequence[str]:
        table = view.table
        if table.stage == "discarding":
            return [f"discard {food}" for food in dict.fromkeys(view.hand)]
        takes = [*(f"take {place}" for place, food in enumerate(table.market) if food), TAKE_BLIND]
        catches = [f"catch {animal}" for animal in affordable(view)]
        return [*catches, *takes] if table.wild else [*catches, PASS]

    def why_not(self, view: View, seat: int, move: str) -> Text | None:
        table, (verb, _space, named) = view.table, move.partition(" ")
        if table.stage == "discarding":
            return _("You may keep only five food cards. Put one away.")
        if verb == "catch" and named in table.zone:
            if table.taken:
                return _("You have started taking food, so take your second card.")
            missing = ANIMALS[named].cost - view.hand.count(ANIMALS[named].diet)
            return ngettext(
                "You need {n} more card of this animal’s food.",
                "You need {n} more cards of this animal’s food.",
                missing,
            )
        if verb == "take" and not table.wild:
            return _("The last animals are out, so no more food is taken.")
        return {
            "catch": _("That animal is not waiting to be caught."),
            "take": _("There is no food card there."),
            "discard": _("You put food away only when you hold more than five cards."),
            PASS: _("Take two food cards, or catch an animal."),
        }.get(verb)

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        verb, _space, named = move.partition(" ")
        events: list[Event] = []
        if move == TAKE_BLIND:
            state = restock(state, events).where(stage="drawing")
        elif verb == "take":
            market, place = state.table.market, int(named)
            events.append(Took(seat, place))
            state = take(state.where(market=with_item(market, place, None)), str(market[place]), events)
        elif verb == "catch":
            state = end_turn(catch(state, named, events), events, caught=True)
        else:
            events.append(Passed(seat) if move == PASS else Discarded(seat, named))
            state = end_turn(state if move == PASS else spend(state, (named,)), events)
        return state, events

    def chance(self, state: State) -> Deal:
        table = state.table
        if table.stage == "dealing":
            return Deal(state.pile, sum(self.first_hands))
        if table.stage == "drawing":
            return Deal(state.pile, 1)
        if None in table.market:
            return Deal(state.pile, min(table.market.count(None), len(state.pile)))
        return Deal(table.wild, table.zone.count(None))

    def happen(self, state: State, outcome: str) -> Result[State]:
        table, cards = state.table, tuple(outcome.split())
        state = state._replace(pile=without(state.pile, cards))
        events: list[Event]
        if table.stage == "dealing":
            hands = tuple(tuple(sorted(hand)) for hand in cut(cards, self.first_hands))
            events = [Got(hand, seen_by=(seat,)) for seat, hand in enumerate(hands)]
            return refill(state._replace(hands=hands), events), events
        if table.stage == "drawing":
            events = [Took(table.turn, None)]
            return take(state, outcome, events), events
        events = [Refilled(cards)]
        if None in table.market:
            return refill(state.where(market=filled(table.market, cards)), events), events
        return refill(
            state.where(zone=filled(table.zone, cards), wild=without(table.wild, cards)), events
        ), events

    def scores(self, state: State) -> tuple[int, ...]:
        table = state.table
        return tuple(
            sum(ANIMALS[animal].cost for animal in zoo)
            + BONUS * len(bonuses)
            - PENALTY * (table.stage == "over" and lacking(zoo, "continents") > 0)
            for zoo, bonuses in zip(table.zoos, table.bonuses, strict=True)
        )

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return ranks_by(self.scores(state)) if state.table.stage == "over" else None

    def final_scores(self, state: State, ranks: tuple[int, ...]) -> tuple[int, ...]:
        """However the game ends, the last bonuses and fines count."""
        return self.scores(state if state.table.stage == "over" else close_the_zoos(state, []))

    def standing(self, state: State) -> tuple[int, ...]:
        return ranks_by(self.final_scores(state, ()))

    def view(self, state: State, seat: int | None) -> View:
        hand = () if seat is None else state.hands[seat]
        return View(state.table, hand, tuple(map(len, state.hands)), len(state.pile))

    def imagine(self, view: View, seat: int | None, rng: Random) -> State:
        return imagined(view, seat, [()] * self.players, rng)

    def recall(self, view: View, seat: int, events: Sequence[Event], rng: Random) -> State:
        return imagined(view, seat, watched_food(events, self.players), rng)

    def uncovers(self, before: State, after: State, seat: int) -> bool:
        """Food out of another's hand does, and the last of the pile, which would come again."""
        table = before.table
        if table.stage == "drawing":
            return table.turn == seat and len(before.pile) == 1
        if table.stage == "refilling":
            return 0 < len(before.pile) <= table.market.count(None)
        return table.turn != seat and len(after.hands[table.turn]) < len(before.hands[table.turn])

    def needs_privacy(self, state: State) -> bool:
        return True


def watched_food(events: Sequence[Event], players: int) -> list[Cards]:
    """For each seat, the food that it took from the market and must still hold."""
    market: Row = (None,) * FACE_UP
    held = [Counter[str]() for _seat in range(players)]
    for event in events:
        match event:
            case Refilled(cards) if cards[0] in FOOD:
                market = filled(market, cards)
            case Took(seat, int(place)) if food := market[place]:
                held[seat][food] += 1
                market = (*market[:place], None, *market[place + 1 :])
            case Caught(seat, animal):
                held[seat] -= {ANIMALS[animal].diet: ANIMALS[animal].cost}
            case Discarded(seat, thrown):
                held[seat] -= {thrown: 1}
    return [tuple(food.elements()) for food in held]


def imagined(view: View, viewer: int | None, watched: Sequence[Cards], rng: Random) -> State:
    table = view.table
    known = [view.hand if seat == viewer else food for seat, food in enumerate(watched)]
    unseen = without(
        FOOD, [*table.discards, *filter(None, table.market), *(food for hand in known for food in hand)]
    )
    sizes = [size - len(hand) for size, hand in zip(view.hand_sizes, known, strict=True)]
    *guesses, pile = cut(shuffled(unseen, rng), [*sizes, view.pile])
    hands = tuple(tuple(sorted(hand + guess)) for hand, guess in zip(known, guesses, strict=True))
    return State(table, hands, tuple(sorted(pile)))


def can_pay(hand: Cards, animal: str) -> bool:
    return hand.count(ANIMALS[animal].diet) >= ANIMALS[animal].cost


def affordable(view: View) -> list[str]:
    """The animals that the player in turn can catch: none once they have started taking food."""
    return [] if view.table.taken else [name for name in view.table.zone if name and can_pay(view.hand, name)]


def take(state: State, food: str, events: list[Event]) -> State:
    seat, taken = state.table.turn, state.table.taken + 1
    events.append(Got((food,), seen_by=(seat,)))
    state = state._replace(hands=with_item(state.hands, seat, tuple(sorted((*state.hands[seat], food)))))
    state = state.where(stage="choosing", taken=taken)
    return end_turn(state, events) if taken == FOOD_A_TURN else state


def spend(state: State, food: Cards) -> State:
    seat = state.table.turn
    state = state._replace(hands=with_item(state.hands, seat, without(state.hands[seat], food)))
    return state.where(discards=state.table.discards + food)


def catch(state: State, animal: str, events: list[Event]) -> State:
    table, seat = state.table, state.table.turn
    events.append(Caught(seat, animal))
    zoo = (*table.zoos[seat], animal)
    state = spend(state, (ANIMALS[animal].diet,) * ANIMALS[animal].cost).where(
        zoos=with_item(table.zoos, seat, zoo), zone=with_item(table.zone, table.zone.index(animal), None)
    )
    for bonus in unclaimed(table):
        if not lacking(zoo, bonus):
            state = award(state, seat, bonus, events)
    return state


def unclaimed(table: Open) -> list[str]:
    return [bonus for bonus in COLLECTIONS if not any(bonus in won for won in table.bonuses)]


def award(state: State, seat: int, bonus: str, events: list[Event]) -> State:
    events.append(Awarded(seat, bonus))
    return state.where(bonuses=with_item(state.table.bonuses, seat, (*state.table.bonuses[seat], bonus)))


def end_turn(state: State, events: list[Event], caught: bool = False) -> State:
    table, players = state.table, len(state.hands)
    if len(state.hands[table.turn]) > MOST_HELD:
        return state.where(stage="discarding")
    idle = 0 if caught else table.idle + 1
    if idle == (IDLE_ROUNDS if table.wild else 1) * players or not (table.wild or any(table.zone)):
        return close_the_zoos(state, events)
    return refill(state.where(turn=(table.turn + 1) % players, taken=0, idle=idle), events)


def refill(state: State, events: list[Event]) -> State:
    """The next player waits until the market and the zone are full."""
    table = state.table
    if None in table.market:
        return restock(state, events).where(stage="refilling")
    return state.where(stage="refilling" if None in table.zone and table.wild else "choosing")


def restock(state: State, events: list[Event]) -> State:
    if state.pile:
        return state
    events.append(Reshuffled())
    return state._replace(pile=tuple(sorted(state.table.discards))).where(discards=())


def filled(row: Row, cards: Cards) -> Row:
    new = iter(cards)
    return tuple(card or next(new, None) for card in row)


def close_the_zoos(state: State, events: list[Event]) -> State:
    zoos = state.table.zoos
    for bonus in MAJORITIES:
        for seat in leaders(zoos, bonus):
            state = award(state, seat, bonus, events)
    events.extend(Fined(seat) for seat, zoo in enumerate(zoos) if lacking(zoo, "continents"))
    return state.where(stage="over")
