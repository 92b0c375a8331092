"""Kent: collect four of a rank, and tell your partner so that the others do not notice."""

from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from stolek.core.events import Event
from stolek.core.game import About, Game, Result, ranks_by, with_item
from stolek.core.options import Flag, Number, Preset
from stolek.core.outside import Deal, Timer
from stolek.core.real_time import RealTime
from stolek.core.text import Text, _
from stolek.games.cards._shared.decks import Cards, cut, shuffled, without

RANKS, SUITS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a"), "cdhs"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
GESTURES = ("wink", "scratch", "tongue", "yawn", "kiss", "eyebrow", "sneeze", "grin")
SEATS, HAND = (0, 1, 2, 3), 4
SECONDS_WITHOUT_A_SWAP, SECONDS_BETWEEN_GESTURES, SECONDS_TO_JOIN = 8, 1, 3
READY, KENT, DOUBLE_KENT, STOP_KENT = "ready", "kent", "double-kent", "stop-kent"
JOIN_IN = _("Your partner calls double Kent. Quick, call it too!")

Stage: TypeAlias = Literal["agreeing", "dealing", "swapping", "reshuffling"]
#: Why a call is wrong.
Fault: TypeAlias = Literal[
    "partner-lacks-four", "caller-lacks-four", "no-signal", "no-own-signal", "called-alone", "other-signal"
]


class Agreed(Event):
    team: int


class Whispered(Event):
    """Seen only by the team."""

    signal: str


class Dealt(Event):
    pass


class Got(Event):
    """Seen only by the seat that got it."""

    hand: Cards


class Laid(Event):
    middle: Cards


class Cleared(Event):
    pass


class Swapped(Event):
    seat: int
    given: str
    taken: str


class Readied(Event):
    seat: int


class Gestured(Event):
    seat: int
    gesture: str


class BeganDouble(Event):
    """One partner has called double Kent, and the other must join in."""

    seat: int


class Called(Event):
    seat: int
    call: str
    #: The gesture named in a stop Kent.
    named: str | None
    fault: Fault | None
    #: The hands that are shown to prove it, by seat.
    shown: tuple[tuple[int, Cards], ...]
    team: int
    points: int


class Open(NamedTuple):
    """What everyone knows. Points and exposed signals are by team."""

    points: tuple[int, ...] = (0, 0)
    exposed: tuple[str | None, ...] = (None, None)
    stage: Stage = "agreeing"
    middle: Cards = ()
    aside: Cards = ()
    ready: tuple[int, ...] = ()
    #: Swaps and layouts in this deal. Each starts the eight seconds again.
    changes: int = 0
    #: The call that has ended a deal, until the next one is dealt.
    called: Called | None = None
    #: The seat whose double Kent waits for the partner's.
    doubling: int | None = None


class State(NamedTuple):
    table: Open = Open()
    signals: tuple[str | None, ...] = (None, None)
    hands: tuple[Cards, ...] = ((),) * len(SEATS)
    #: In order, so that new cards come without a pause in which nobody could call.
    pile: Cards = ()
    #: The seats that have given their signal since they got four of a rank.
    signalled: frozenset[int] = frozenset()


class View(NamedTuple):
    table: Open
    has_signal: tuple[bool, ...]
    pile: int
    signal: str | None = None
    hand: Cards = ()
    signalled: bool = False


class Watched(NamedTuple):
    #: Each card that has lain on the table in this deal, with the seat that holds it now, if any.
    holders: dict[str, int | None]
    #: What each seat has done since its hand last changed.
    gestures: set[Gestured]
    #: By team: what a wrong stop Kent has shown not to be its signal.
    ruled_out: list[set[str | None]]


class Kent(Game[State, View], RealTime[State]):
    about = About(
        id="kent",
        title=_("Kent"),
        tagline=_("Four of a kind, and a wink that only your partner sees."),
        min_players=4,
        max_players=4,
        min_age=7,
        minutes=(5, 10),
        own_screens=True,
        teams=(0, 1, 0, 1),
    )

    presets: ClassVar[Mapping[str, Preset]] = {
        "usual": Preset(_("As Stolek suggests"), {}),
        "to-the-letter": Preset(_("As in the leaflet"), {"both_call": True}),
    }
    target = Number(_("Points to win"), 5, 1, 20)
    both_call = Flag(_("Both partners must signal and call a double Kent"))

    def start(self) -> State:
        return State()

    def chance(self, state: State) -> Deal:
        cards = DECK if state.table.stage == "dealing" else state.table.aside
        return Deal(cards, len(cards))

    def happen(self, state: State, outcome: str) -> Result[State]:
        cards = tuple(outcome.split())
        events: list[Event] = []
        if state.table.stage == "dealing":
            state, cards = state._replace(hands=cut(cards, [HAND] * len(SEATS))), cards[HAND * len(SEATS) :]
            events += [Dealt(), *(Got(hand, seen_by=(seat,)) for seat, hand in enumerate(state.hands))]
        return lay_four(
            state._replace(table=state.table._replace(aside=(), called=None), pile=cards), events
        ), events

    def to_move(self, state: State) -> tuple[int, ...]:
        if state.table.stage == "agreeing":
            return tuple(seat for seat in SEATS if state.signals[team_of(seat)] is None)
        if state.table.doubling is not None:
            return (partner_of(state.table.doubling),)
        return SEATS if state.table.stage == "swapping" else ()

    def moves(self, view: View, seat: int) -> Sequence[str]:
        table = view.table
        if table.stage == "agreeing":
            return [f"signal {gesture}" for gesture in GESTURES if gesture != table.exposed[team_of(seat)]]
        if table.doubling is not None:
            return [DOUBLE_KENT]
        return [
            *(f"swap {mine} {theirs}" for mine in view.hand for theirs in table.middle),
            *([] if seat in table.ready else [READY]),
            *(f"gesture {gesture}" for gesture in GESTURES),
            *(KENT, DOUBLE_KENT),
            *(f"{STOP_KENT} {gesture}" for gesture in GESTURES),
        ]

    def why_not(self, view: View, seat: int, move: str) -> Text | None:
        if view.table.stage == "agreeing":
            if move == f"signal {view.table.exposed[team_of(seat)]}":
                return _("The others know that signal now. Pick a new one.")
            return _("First pick your team’s secret signal.")
        if view.table.doubling is not None:
            return JOIN_IN
        match move.split():
            case ["swap", mine, _]:
                return (
                    _("That card is no longer on the table.")
                    if mine in view.hand
                    else _("You do not hold that card.")
                )
            case ["ready"]:
                return _("You are already waiting for new cards.")
            case ["signal", _]:
                return _("Your team already has its signal.")
            case ["stop-kent", *_]:
                return _("Say which gesture is their signal.")
        return None

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        events: list[Event] = []
        match move.split():
            case ["signal", signal]:
                state = agree(state, seat, signal, events)
            case ["swap", mine, theirs]:
                state = swap(state, seat, mine, theirs, events)
            case ["ready"]:
                state = get_ready(state, seat, events)
            case ["gesture", gesture]:
                events.append(Gestured(seat, gesture))
                if gesture == state.signals[team_of(seat)] and is_four(state.hands[seat]):
                    state = state._replace(signalled=state.signalled | {seat})
            case ["stop-kent", gesture]:
                state = score(state, stop_kent(state, seat, gesture), events)
            case ["double-kent"] if self.both_call:
                state = call_together(state, seat, events)
            case _:
                state = score(state, kent(state, seat, move), events)
        return state, events

    def timer(self, state: State) -> Timer | None:
        if state.table.doubling is not None:
            return Timer(SECONDS_TO_JOIN)
        return Timer(SECONDS_WITHOUT_A_SWAP, state.table.changes) if state.table.stage == "swapping" else None

    def time_out(self, state: State) -> Result[State]:
        events: list[Event] = []
        if (caller := state.table.doubling) is not None:
            return score(state, judged(state, caller, DOUBLE_KENT, "called-alone"), events), events
        return clear(state, events), events

    def rest_after(self, move: str) -> float:
        return SECONDS_BETWEEN_GESTURES if move.startswith("gesture ") else 0

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(state.table.points[team_of(seat)] for seat in SEATS)

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return ranks_by(self.scores(state)) if max(state.table.points) >= self.target else None

    def round(self, state: State) -> int:
        """Every call scores, and ends the deal."""
        return sum(state.table.points)

    def view(self, state: State, seat: int | None) -> View:
        public = (state.table, tuple(signal is not None for signal in state.signals), len(state.pile))
        if seat is None:
            return View(*public)
        return View(*public, state.signals[team_of(seat)], state.hands[seat], seat in state.signalled)

    def imagine(self, view: View, seat: int | None, rng: Random) -> State:
        return guessed(view, seat, Watched({}, set(), [set(), set()]), rng)

    def recall(self, view: View, seat: int, events: Sequence[Event], rng: Random) -> State:
        return guessed(view, seat, watched_in(events), rng)

    def uncovers(self, before: State, after: State, seat: int) -> bool:
        """A call does, cards that come off the pile or out of another's hand, and any gesture.

        A decoy counts as a signal does, or the offer of an undo would tell them apart.
        """
        if before.table.stage != "swapping":
            return False
        is_gesture = before.table == after.table
        is_call = after.table.called is not None or after.table.doubling is not None
        new_cards = set(after.table.middle) - {*before.table.middle, *before.hands[seat]}
        return is_gesture or is_call or bool(new_cards)

    def phase(self, state: State) -> Hashable:
        stage = state.table.stage
        return "swapping" if stage == "reshuffling" else stage

    def needs_privacy(self, state: State) -> bool:
        return True


def team_of(seat: int) -> int:
    return seat % 2


def partner_of(seat: int) -> int:
    return (seat + 2) % len(SEATS)


def rank_of(card: str) -> str:
    return card[:-1]


def is_four(hand: Cards) -> bool:
    return len(set(map(rank_of, hand))) == 1


def watched_in(events: Sequence[Event]) -> Watched:
    holders, gestures, ruled_out = Watched({}, set(), [set(), set()])
    for event in events:
        match event:
            case Dealt():
                holders, gestures = {}, set()
            case Laid(middle):
                holders |= dict.fromkeys(middle)
            case Swapped(seat, given, taken):
                holders |= {given: None, taken: seat}
                gestures = {each for each in gestures if each.seat != seat}
            case Gestured():
                gestures.add(event)
            case Called(seat, call, named, fault) if call == STOP_KENT:
                team = team_of(seat + 1)
                ruled_out[team] = ruled_out[team] | {named} if fault else set()
    return Watched(holders, gestures, ruled_out)


def guessed(view: View, seat: int | None, watched: Watched, rng: Random) -> State:
    table, own_team = view.table, None if seat is None else team_of(seat)
    guesses = [
        rng.choice([gesture for gesture in GESTURES if gesture not in (exposed, *wrong)])
        for exposed, wrong in zip(table.exposed, watched.ruled_out, strict=True)
    ]
    signals = tuple(
        view.signal if team == own_team else guesses[team] if agreed else None
        for team, agreed in enumerate(view.has_signal)
    )
    if table.stage in ("agreeing", "dealing"):
        return State(table, signals)
    taken = [tuple(card for card, holder in watched.holders.items() if holder == each) for each in SEATS]
    known = [view.hand if each == seat else taken[each] for each in SEATS]
    left = without(DECK, sum(known, table.middle + table.aside))
    unseen = shuffled([card for card in left if card not in watched.holders], rng)
    *rests, pile = cut(unseen, [*(HAND - len(cards) for cards in known), view.pile])
    hands = tuple(cards + rest for cards, rest in zip(known, rests, strict=True))
    signalled = frozenset(
        each
        for each in SEATS
        if (each == seat and view.signalled)
        or (is_four(hands[each]) and Gestured(each, str(signals[team_of(each)])) in watched.gestures)
    )
    # Once the cards that were put aside have been shuffled, they are the pile.
    pile += shuffled([card for card in left if card in watched.holders], rng)
    return State(table, signals, hands, pile, signalled)


def agree(state: State, seat: int, signal: str, events: list[Event]) -> State:
    events += [Agreed(team_of(seat)), Whispered(signal, seen_by=(seat, partner_of(seat)))]
    signals = with_item(state.signals, team_of(seat), signal)
    return State(state.table._replace(stage="agreeing" if None in signals else "dealing"), signals)


def swap(state: State, seat: int, mine: str, theirs: str, events: list[Event]) -> State:
    events.append(Swapped(seat, mine, theirs))
    table, hand = state.table, state.hands[seat]
    middle = with_item(table.middle, table.middle.index(theirs), mine)
    return state._replace(
        table=table._replace(middle=middle, ready=(), changes=table.changes + 1),
        hands=with_item(state.hands, seat, with_item(hand, hand.index(mine), theirs)),
        signalled=state.signalled - {seat},
    )


def get_ready(state: State, seat: int, events: list[Event]) -> State:
    events.append(Readied(seat))
    state = state._replace(table=state.table._replace(ready=(*state.table.ready, seat)))
    return clear(state, events) if len(state.table.ready) == len(SEATS) else state


def clear(state: State, events: list[Event]) -> State:
    events.append(Cleared())
    aside = tuple(sorted(state.table.aside + state.table.middle))
    state = state._replace(table=state.table._replace(stage="reshuffling", middle=(), aside=aside, ready=()))
    return lay_four(state, events) if state.pile else state


def lay_four(state: State, events: list[Event]) -> State:
    events.append(Laid(state.pile[:HAND]))
    table = state.table._replace(stage="swapping", middle=state.pile[:HAND], changes=state.table.changes + 1)
    return state._replace(table=table, pile=state.pile[HAND:])


def call_together(state: State, seat: int, events: list[Event]) -> State:
    """A double Kent that needs both signals and both calls. A wrong one does not wait for the second call."""
    if state.table.doubling is not None:
        return score(state, judged(state, seat, DOUBLE_KENT, None), events)
    fault = kent(state, seat, DOUBLE_KENT).fault or (None if seat in state.signalled else "no-own-signal")
    if fault:
        return score(state, judged(state, seat, DOUBLE_KENT, fault), events)
    events.append(BeganDouble(seat))
    return state._replace(table=state.table._replace(doubling=seat))


def kent(state: State, seat: int, call: str) -> Called:
    partner, double = partner_of(seat), call == DOUBLE_KENT
    fault: Fault | None = None
    if not is_four(state.hands[partner]):
        fault = "partner-lacks-four"
    elif double and not is_four(state.hands[seat]):
        fault = "caller-lacks-four"
    elif partner not in state.signalled:
        fault = "no-signal"
    return judged(state, seat, call, fault)


def judged(state: State, seat: int, call: str, fault: Fault | None) -> Called:
    partner, double = partner_of(seat), call == DOUBLE_KENT
    shown = tuple((holder, state.hands[holder]) for holder in ((partner, seat) if double else (partner,)))
    return Called(
        seat, call, None, fault, shown, team_of(seat + bool(fault)), 2 if double and not fault else 1
    )


def stop_kent(state: State, seat: int, gesture: str) -> Called:
    right = gesture == state.signals[team_of(seat + 1)]
    return Called(
        seat, STOP_KENT, gesture, None if right else "other-signal", (), team_of(seat + (not right)), 1
    )


def score(state: State, called: Called, events: list[Event]) -> State:
    """Every call ends the deal."""
    events.append(called)
    table, signals, losers = state.table, state.signals, 1 - called.team
    points = with_item(table.points, called.team, table.points[called.team] + called.points)
    if called.call == STOP_KENT and not called.fault:
        exposed = with_item(table.exposed, losers, called.named)
        return State(Open(points, exposed, called=called), with_item(signals, losers, None))
    return State(Open(points, table.exposed, "dealing", called=called), signals)
