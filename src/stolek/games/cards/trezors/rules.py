"""Trézors: guess in secret what the chests hold, then race for them."""

from collections import Counter
from collections.abc import Hashable, Sequence
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from stolek.core.events import Event
from stolek.core.game import About, Game, Result, ranks_by, with_item
from stolek.core.outside import Deal, Timer
from stolek.core.real_time import RealTime
from stolek.core.text import Text, _
from stolek.games.cards._shared.decks import without
from stolek.games.cards.trezors.loot import CHESTS, COIN, MAP, STARS, claim, share

ROUNDS, LAID_OUT, MIDDLE = 7, 3, 1
HOOKS = 10
SECONDS_TO_TAP = 5
WAIT = "wait"

Stage: TypeAlias = Literal["dealing", "picking", "racing"]


class Pirate(NamedTuple):
    loot: tuple[str, ...] = ()
    hooks: int = 0
    has_map: bool = True

    @property
    def hand(self) -> tuple[str, ...]:
        return (*STARS, MAP) if self.has_map else tuple(STARS)

    @property
    def stars(self) -> int:
        return sum(STARS[chest] for chest in self.loot) - self.hooks


class Answer(NamedTuple):
    seat: int
    #: None for a seat that waits.
    chest: int | None


class State(NamedTuple):
    pirates: tuple[Pirate, ...]
    picks: tuple[str | None, ...]
    stage: Stage = "dealing"
    chests: tuple[str, ...] = ()
    #: The fastest first.
    answers: tuple[Answer, ...] = ()
    #: The chests of the rounds that are settled.
    gone: tuple[str, ...] = ()


class View(NamedTuple):
    pirates: tuple[Pirate, ...]
    #: None where a card is not picked yet, or lies face down.
    picks: tuple[str | None, ...]
    has_picked: tuple[bool, ...]
    stage: Stage
    #: None for a closed chest.
    chests: tuple[str | None, ...]
    answers: tuple[Answer, ...]
    gone: tuple[str, ...]


class LaidOut(Event):
    round: int
    middle: str


class Picked(Event):
    seat: int


class Revealed(Event):
    chests: tuple[str, ...]
    picks: tuple[str | None, ...]


class Answered(Event):
    seat: int
    chest: int | None


class Took(Event):
    seat: int
    treasure: str
    chests: tuple[int, ...]


class Hooked(Event):
    seat: int
    wrong_tap: bool


class Unhooked(Event):
    seat: int
    hooks: int


class SetAside(Event):
    chests: tuple[int, ...]


class Settled(Event):
    """The round is over."""

    wrong_taps: tuple[int, ...]


class Trezors(Game[State, View], RealTime[State]):
    about = About(
        id="trezors",
        title=_("Trézors"),
        tagline=_("Guess the treasure, then grab it first."),
        min_players=2,
        max_players=4,
        min_age=7,
        minutes=(5, 10),
    )

    def start(self) -> State:
        return State(pirates=(Pirate(),) * self.players, picks=(None,) * self.players)

    def chance(self, state: State) -> Deal:
        return Deal(without(CHESTS, state.gone), LAID_OUT)

    def happen(self, state: State, outcome: str) -> Result[State]:
        chests = tuple(outcome.split())
        laid_out = LaidOut(len(state.gone) // LAID_OUT + 1, chests[MIDDLE])
        return state._replace(stage="picking", chests=chests), [laid_out]

    def to_move(self, state: State) -> tuple[int, ...]:
        if state.stage == "picking":
            return tuple(seat for seat, card in enumerate(state.picks) if card is None)
        answered = [answer.seat for answer in state.answers]
        return tuple(seat for seat in range(self.players) if state.stage == "racing" and seat not in answered)

    def view(self, state: State, seat: int | None) -> View:
        shown = state.stage != "picking"
        return View(
            pirates=state.pirates,
            picks=tuple(card if shown or owner == seat else None for owner, card in enumerate(state.picks)),
            has_picked=tuple(card is not None for card in state.picks),
            stage=state.stage,
            chests=tuple(inside if shown or at == MIDDLE else None for at, inside in enumerate(state.chests)),
            answers=state.answers,
            gone=state.gone,
        )

    def imagine(self, view: View, seat: int | None, rng: Random) -> State:
        unseen = without(CHESTS, (*view.gone, *filter(None, view.chests)))
        guesses = rng.sample(unseen, view.chests.count(None))
        chests = tuple(inside or guesses.pop() for inside in view.chests)
        picks = tuple(
            card or (rng.choice(pirate.hand) if has_picked else None)
            for card, has_picked, pirate in zip(view.picks, view.has_picked, view.pirates, strict=True)
        )
        return State(view.pirates, picks, view.stage, chests, view.answers, view.gone)

    def moves(self, view: View, seat: int) -> Sequence[str]:
        if view.stage == "picking":
            return [f"pick {card}" for card in view.pirates[seat].hand]
        return [*(f"tap {chest}" for chest in range(LAID_OUT)), WAIT]

    def why_not(self, view: View, seat: int, move: str) -> Text:
        if view.stage == "racing":
            return _("Tap one of the three chests, or wait.")
        return _("You have already used your map.") if move == f"pick {MAP}" else _("Pick one of your cards.")

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        named = move.partition(" ")[2]
        if state.stage == "picking":
            state = state._replace(picks=with_item(state.picks, seat, named))
            if None in state.picks:
                return state, [Picked(seat)]
            return state._replace(stage="racing"), [Picked(seat), Revealed(state.chests, state.picks)]
        answer = Answer(seat, None if move == WAIT else int(named))
        state = state._replace(answers=(*state.answers, answer))
        events: list[Event] = [Answered(*answer)]
        return settle(state, events) if len(state.answers) == self.players else state, events

    def timer(self, state: State) -> Timer | None:
        return Timer(SECONDS_TO_TAP) if state.stage == "racing" else None

    def time_out(self, state: State) -> Result[State]:
        events: list[Event] = []
        return settle(state, events), events

    def phase(self, state: State) -> Hashable:
        return state.stage

    def is_race(self, state: State) -> bool:
        return state.stage == "racing"

    def needs_privacy(self, state: State) -> bool:
        return state.stage == "picking"

    def round(self, state: State) -> int:
        return len(state.gone) // LAID_OUT

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(pirate.stars for pirate in state.pirates)

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return ranks_by(self.scores(state)) if len(state.gone) == ROUNDS * LAID_OUT else None


def settle(state: State, events: list[Event]) -> State:
    claims = [claim(card, state.chests) for card in state.picks if card]
    maps = [seat for seat, card in enumerate(state.picks) if card == MAP]
    tapped = {seat: state.chests[chest] for seat, chest in state.answers if chest is not None}
    wrong = [seat for seat, treasure in tapped.items() if treasure != claims[seat]]

    won: dict[int, tuple[str, ...]] = {}
    left = list(range(LAID_OUT))
    for treasure in dict.fromkeys(state.chests):
        chests = [chest for chest in left if state.chests[chest] == treasure]
        claimants = [seat for seat, wanted in enumerate(claims) if wanted == treasure and seat not in wrong]
        takers = share(len(chests), claimants, [seat for seat in tapped if seat in claimants], maps)
        for seat, count in Counter(takers).items():
            taken, chests = tuple(chests[:count]), chests[count:]
            left = [chest for chest in left if chest not in taken]
            won[seat] = (treasure,) * count
            events.append(Took(seat, treasure, taken))

    supply = HOOKS - sum(pirate.hooks for pirate in state.pirates)
    hooked = [*wrong, *(seat for seat in maps if seat not in won and seat not in wrong)][:supply]
    events.extend(Hooked(seat, wrong_tap=seat in wrong) for seat in hooked)

    pirates = []
    for seat, pirate in enumerate(state.pirates):
        loot = won.get(seat, ())
        if returned := min(loot.count(COIN), pirate.hooks):
            events.append(Unhooked(seat, returned))
        hooks = pirate.hooks + (seat in hooked) - returned
        pirates.append(Pirate(pirate.loot + loot, hooks, has_map=pirate.has_map and seat not in maps))
    if left:
        events.append(SetAside(tuple(left)))
    events.append(Settled(tuple(wrong)))
    return State(tuple(pirates), picks=(None,) * len(pirates), gone=state.gone + state.chests)
