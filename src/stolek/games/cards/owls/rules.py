"""Owls: match your neighbours' colours, and lay your whole hand to win a pile."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from stolek.core.events import Event
from stolek.core.game import About, Game, Result, ranks_by, with_item
from stolek.core.outside import Deal
from stolek.core.text import Text, _
from stolek.games.cards._shared.decks import Cards, clockwise, cut, shuffled, without
from stolek.games.cards.owls.deck import OWLS, share_a_colour

HAND = 3
PLACES, MIDDLE = (0, 1, 2), 1
NEIGHBOURS = ((1,), (0, 2), (1,))
DONE, DRAW = "done", "draw"

Stage: TypeAlias = Literal["dealing", "laying", "drawing", "over"]
Tops: TypeAlias = tuple[str | None, ...]


class State(NamedTuple):
    hands: tuple[Cards, ...]
    won: tuple[int, ...]
    #: Unordered: each draw is a chance step.
    stock: Cards = OWLS
    tops: Tops = (None, None, None)
    heights: tuple[int, ...] = (0, 0, 0)
    stage: Stage = "dealing"
    turn: int = 0
    #: Cards laid in this turn.
    laid: int = 0


class View(NamedTuple):
    hand: Cards
    hand_sizes: tuple[int, ...]
    won: tuple[int, ...]
    stock: int
    tops: Tops
    heights: tuple[int, ...]
    stage: Stage
    turn: int
    laid: int


class Dealt(Event):
    first: str


class Drew(Event):
    seat: int
    cards: int
    could_not_lay: bool


class Got(Event):
    """Seen only by the seat that got them."""

    owls: Cards


class Laid(Event):
    seat: int
    owl: str
    place: int


class WonPile(Event):
    seat: int
    place: int
    cards: int


class Skipped(Event):
    seat: int


class NobodyCanLay(Event):
    pass


class Owls(Game[State, View]):
    about = About(
        id="owls",
        title=_("Owls"),
        tagline=_("Match the colours and win a whole tree of owls."),
        min_players=2,
        max_players=5,
        min_age=8,
        minutes=(5, 10),
    )

    def start(self) -> State:
        return State(hands=((),) * self.players, won=(0,) * self.players)

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.turn,) if state.stage == "laying" else ()

    def moves(self, view: View, seat: int) -> Sequence[str]:
        plays = [f"play {owl} {place}" for owl, place in lays(view.hand, view.tops)]
        return [*plays, DONE] if view.laid else plays or [DRAW]

    def why_not(self, view: View, seat: int, move: str) -> Text | None:
        match move.split():
            case ["play", owl, "0" | "1" | "2" as place]:
                if owl not in view.hand:
                    return _("You do not hold that owl.")
                if int(place) not in open_places(view.tops):
                    return _("An empty place must be filled first.")
                if int(place) == MIDDLE:
                    return _("An owl in the middle must share a colour with each of its neighbours.")
                return _("This owl must share a colour with the owl in the middle.")
            case ["draw"] if view.laid:
                return _("You have laid an owl, so just finish your turn.")
            case ["draw" | "done"]:
                can_lay = lays(view.hand, view.tops)
                return _("You have an owl that fits, so lay it.") if can_lay else _("Draw a card.")
        return None

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        events: list[Event] = []
        if move not in (DONE, DRAW):
            _verb, owl, place = move.split()
            state = lay(state, owl, int(place), events)
            if state.laid < HAND:
                return state, events
            if not state.hands[seat]:
                state = win_pile(state, int(place), events)
        return state._replace(stage="drawing") if to_draw(state) else pass_turn(state, events), events

    def chance(self, state: State) -> Deal:
        return Deal(state.stock, HAND * self.players + 1 if state.stage == "dealing" else to_draw(state))

    def happen(self, state: State, outcome: str) -> Result[State]:
        cards, seat = tuple(outcome.split()), state.turn
        state = state._replace(stock=without(state.stock, cards))
        if state.stage == "dealing":
            hands = tuple(tuple(sorted(hand)) for hand in cut(cards, [HAND] * self.players))
            got = [Got(hand, seen_by=(holder,)) for holder, hand in enumerate(hands)]
            dealt = state._replace(hands=hands, tops=(None, cards[-1], None), heights=(0, 1, 0))
            return dealt._replace(stage="laying"), [Dealt(cards[-1]), *got]
        events: list[Event] = [Drew(seat, len(cards), not state.laid), Got(cards, seen_by=(seat,))]
        hands = with_item(state.hands, seat, tuple(sorted(state.hands[seat] + cards)))
        return pass_turn(state._replace(hands=hands), events), events

    def scores(self, state: State) -> tuple[int, ...]:
        return state.won

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return ranks_by(state.won) if state.stage == "over" else None

    def view(self, state: State, seat: int | None) -> View:
        return View(
            hand=() if seat is None else state.hands[seat],
            hand_sizes=tuple(map(len, state.hands)),
            won=state.won,
            stock=len(state.stock),
            tops=state.tops,
            heights=state.heights,
            stage=state.stage,
            turn=state.turn,
            laid=state.laid,
        )

    def imagine(self, view: View, seat: int | None, rng: Random) -> State:
        return guessed(view, seat, filter(None, view.tops), rng)

    def recall(self, view: View, seat: int, events: Sequence[Event], rng: Random) -> State:
        return guessed(view, seat, laid_in(events), rng)

    def uncovers(self, before: State, after: State, seat: int) -> bool:
        """Another's move tells of their hand. So does who plays next, once there is nothing left to draw."""
        return (before.stage == "laying" and before.turn != seat) or not (after.stock or after.laid)

    def needs_privacy(self, state: State) -> bool:
        return True

    def is_forced(self, moves: Sequence[str]) -> bool:
        return list(moves) == [DONE]


def laid_in(events: Sequence[Event]) -> list[str]:
    first = [event.first for event in events if isinstance(event, Dealt)]
    return first + [event.owl for event in events if isinstance(event, Laid)]


def guessed(view: View, seat: int | None, laid: Iterable[str], rng: Random) -> State:
    unseen = shuffled(without(OWLS, [*view.hand, *laid]), rng)
    sizes = [0 if holder == seat else size for holder, size in enumerate(view.hand_sizes)]
    *guesses, stock = (tuple(sorted(cards)) for cards in cut(unseen, [*sizes, view.stock]))
    hands = tuple(view.hand if holder == seat else guess for holder, guess in enumerate(guesses))
    return State(hands, view.won, stock, view.tops, view.heights, view.stage, view.turn, view.laid)


def fits(owl: str, place: int, tops: Tops) -> bool:
    return all(share_a_colour(owl, top) for beside in NEIGHBOURS[place] if (top := tops[beside]))


def open_places(tops: Tops) -> Sequence[int]:
    return [place for place in PLACES if tops[place] is None] or PLACES


def lays(hand: Cards, tops: Tops) -> list[tuple[str, int]]:
    places = open_places(tops)
    return [(owl, place) for owl in dict.fromkeys(hand) for place in places if fits(owl, place, tops)]


def lay(state: State, owl: str, place: int, events: list[Event]) -> State:
    events.append(Laid(state.turn, owl, place))
    return state._replace(
        hands=with_item(state.hands, state.turn, without(state.hands[state.turn], [owl])),
        tops=with_item(state.tops, place, owl),
        heights=with_item(state.heights, place, state.heights[place] + 1),
        laid=state.laid + 1,
    )


def win_pile(state: State, place: int, events: list[Event]) -> State:
    events.append(WonPile(state.turn, place, state.heights[place]))
    return state._replace(
        won=with_item(state.won, state.turn, state.won[state.turn] + state.heights[place]),
        tops=with_item(state.tops, place, None),
        heights=with_item(state.heights, place, 0),
    )


def to_draw(state: State) -> int:
    """Back up to three after laying, and one card when nothing could be laid."""
    wanted = max(0, HAND - len(state.hands[state.turn])) if state.laid else 1
    return min(wanted, len(state.stock))


def pass_turn(state: State, events: list[Event]) -> State:
    seats = clockwise(state.turn, len(state.hands))
    for skipped, seat in enumerate(seats):
        if state.stock or lays(state.hands[seat], state.tops):
            events.extend(Skipped(stuck) for stuck in seats[:skipped])
            return state._replace(stage="laying", turn=seat, laid=0)
    events.append(NobodyCanLay())
    return state._replace(stage="over", laid=0)
