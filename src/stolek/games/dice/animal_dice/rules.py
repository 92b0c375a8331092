"""Animal Dice: three throws to gather animals for the four boxes of a picture card."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import ClassVar, NamedTuple, TypeAlias

from stolek.core.events import Event
from stolek.core.game import About, Result, ranks_by, with_item
from stolek.core.options import Number, Preset
from stolek.core.text import Text, _
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.patterns import is_three_and_two, most_alike
from stolek.games.dice._shared.turns import RerollGame

DICE = 5
PASS = "pass"


class Box(NamedTuple):
    name: str
    #: How many animals of one kind it takes, and how many of another.
    herds: tuple[int, ...]
    stars: int

    @property
    def claim(self) -> str:
        return f"claim {self.name}"

    def fits(self, faces: Faces) -> bool:
        return is_three_and_two(faces) if len(self.herds) > 1 else most_alike(faces) >= self.herds[0]


BOXES = (
    Box("three-alike", (3,), 1),
    Box("family", (3, 2), 2),
    Box("four-alike", (4,), 3),
    Box("five-alike", (5,), 5),
)
CLAIMS = {box.claim: number for number, box in enumerate(BOXES)}

#: For each box, the dice that it was claimed with; none while it is empty.
Card: TypeAlias = tuple[Faces, ...]


class State(NamedTuple):
    cards: tuple[Card, ...]
    hand: Hand
    turn: int = 0
    finished_rounds: int = 0


class Claimed(Event):
    seat: int
    box: int


class Passed(Event):
    seat: int


@cache
def fitting(faces: Faces) -> tuple[int, ...]:
    return tuple(number for number, box in enumerate(BOXES) if box.fits(faces))


def claimable(card: Card, faces: Faces) -> list[Box]:
    """From the fewest stars to the most."""
    return [BOXES[number] for number in fitting(faces) if not card[number]]


class AnimalDice(RerollGame[State]):
    about = About(
        id="animal-dice",
        title=_("Animal Dice"),
        tagline=_("Gather the same animals, and win stars."),
        min_players=1,
        max_players=4,
        min_age=4,
        minutes=(3, 8),
        dice=True,
    )
    #: The leaflet gives no number of rounds.
    presets: ClassVar[Mapping[str, Preset]] = {"usual": Preset(_("As Stolek suggests"), {})}
    rounds = Number(_("Rounds"), 6, least=1, most=20)

    def start(self) -> State:
        return State((((),) * len(BOXES),) * self.players, Hand((1, 2, 3, 4, 5)))

    def endings(self, state: State) -> Sequence[str]:
        return [*(box.claim for box in claimable(state.cards[state.turn], state.hand.faces)), PASS]

    def why_not_finish(self, state: State, move: str) -> Text:
        if move not in CLAIMS:
            return _("Fill a pen on your card, or pass the dice on.")
        if state.cards[state.turn][CLAIMS[move]]:
            return _("You have already filled that pen.")
        return _("That pen needs an animal in every circle.")

    def finish(self, state: State, move: str) -> Result[State]:
        seat, cards = state.turn, state.cards
        if move != PASS:
            cards = with_item(cards, seat, with_item(cards[seat], CLAIMS[move], state.hand.faces))
        following = self.next_seat(seat)
        state = State(cards, state.hand.passed_on(), following, state.finished_rounds + (following == 0))
        return state, [Passed(seat) if move == PASS else Claimed(seat, CLAIMS[move])]

    def round(self, state: State) -> int:
        return state.finished_rounds

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(
            sum(box.stars for box, dice in zip(BOXES, card, strict=True) if dice) for card in state.cards
        )

    def ranks(self, state: State) -> tuple[int, ...] | None:
        full_card = state.turn == 0 and any(map(all, state.cards))
        return ranks_by(self.scores(state)) if full_card or state.finished_rounds == self.rounds else None
