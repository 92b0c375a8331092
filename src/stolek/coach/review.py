"""A game's review: everyone's chances, what luck gave, what the choices cost, and where it turned."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from stolek.coach.decisions import MISTAKE, Assessment, Decision, assessments
from stolek.core.game import OpenGame
from stolek.core.moment import Moment
from stolek.core.text import Text
from stolek.games import appraiser_for

TURNING_POINTS = 3
#: Luck that moves a player's chances by less is no turning point.
LEAST_SWING = 0.02
#: For a turning point, one's own choice counts this much more than luck, since it can be learnt from.
CHOICES_COUNT = 4


class Highlight(NamedTuple):
    """A step that is worth a look."""

    #: A poor choice; a good answer to another's; the best choice of the game; and chance.
    kind: Literal["fault", "seized", "best", "lucky", "unlucky"]
    seat: int
    #: The count of steps before it.
    step: int


class Review:
    """Of as many of a game's first moments as have been assessed."""

    def __init__(self, moments: Sequence[Moment], assessed: Sequence[Assessment]) -> None:
        self.moments = moments
        self.game = moments[0].game
        self.seats = range(self.game.players)
        self.is_whole = len(assessed) == len(moments)
        self.chances = [each.chances for each in assessed]
        self.decisions = {each.decision.step: each.decision for each in assessed if each.decision}

    @classmethod
    def of(cls, now: Moment, engine: bool = False) -> "Review":
        moments, own = now.history(), appraiser_for(now.game)
        if not engine:
            return cls(moments, list(assessments(own, moments, range(len(moments)))))
        with own.with_engine() as appraiser:
            return cls(moments, list(assessments(appraiser, moments, range(len(moments)))))

    @cached_property
    def gifts(self) -> dict[int, list[float]]:
        """By step: what chance gave each seat. A move may turn up a card, so it can be lucky too."""
        gifts = {}
        for step, (before, after) in enumerate(zip(self.chances, self.chances[1:], strict=False)):
            now, then = self.moments[step : step + 2]
            is_blind = not isinstance(self.game, OpenGame) and then.state is not now.state
            if before and after and (then.actor is None or is_blind):
                expected = _less(before, self.decisions.get(step))
                gifts[step] = [got - due for got, due in zip(after, expected, strict=True)]
        return gifts

    @property
    def luck(self) -> list[float]:
        return [sum((gift[seat] for gift in self.gifts.values()), 0.0) for seat in self.seats]

    @property
    def losses(self) -> list[float]:
        return [sum((each.loss for each in self._decisions_of(seat)), 0.0) for seat in self.seats]

    def turning_points(self, seat: int) -> list[Highlight]:
        """In the order of the game."""
        weightiest = sorted(self._turns(seat), reverse=True)[:TURNING_POINTS]
        return sorted((point for _weight, point in weightiest), key=lambda point: point.step)

    def best_move(self, seat: int) -> Highlight | None:
        """The right choice where the others were worst, if it is not a turning point already."""
        told = {point.step for point in self.turning_points(seat)}
        right = [each for each in self._decisions_of(seat) if not each.is_fault and each.step not in told]
        best = max(right, key=lambda each: (each.move == each.best, each.lead), default=None)
        return Highlight("best", seat, best.step) if best else None

    def highlights(self, seat: int) -> list[Highlight]:
        """Only a whole review knows them."""
        return [*self.turning_points(seat), *filter(None, [self.best_move(seat)])] if self.is_whole else []

    def luckiest(self) -> Highlight | None:
        """The step of chance that gave most to the one whose throw or card it was."""
        own = [
            (gift[seat], seat, step)
            for step, gift in self.gifts.items()
            if (seat := self.owner(step)) is not None
        ]
        gain, seat, step = max(own, default=(0, 0, 0))
        return Highlight("lucky", seat, step) if gain > 0 else None

    def owner(self, step: int) -> int | None:
        """Who has moved or thrown in this step, or has drawn the card."""
        before, after = self.moments[step : step + 2]
        return next(
            (
                seat
                for seat in (after.actor, getattr(before.chance, "seat", None), before.actor)
                if seat is not None
            ),
            None,
        )

    def to_json(self, say: Callable[[Text], str]) -> dict[str, Any]:
        return {
            "game": self.game.about.id,
            "chances": [None if each is None else list(each) for each in self.chances],
            "decisions": [
                {name: getattr(each, name) for name in ("step", "seat", "move", "best", "loss", "verdict")}
                | {"reason": say(each.reason)}
                for each in self.decisions.values()
            ],
            "luck": self.luck,
            "losses": self.losses,
        }

    def _decisions_of(self, seat: int) -> list[Decision]:
        return [each for each in self.decisions.values() if each.seat == seat]

    def _turns(self, seat: int) -> Iterator[tuple[float, Highlight]]:
        for each in self._decisions_of(seat):
            before = self.decisions.get(each.step - 1)
            if each.is_fault:
                yield CHOICES_COUNT * each.loss, Highlight("fault", seat, each.step)
            elif each.move == each.best and before and before.seat != seat and before.loss >= MISTAKE:
                yield before.loss / CHOICES_COUNT, Highlight("seized", seat, each.step)
        for step, gift in self.gifts.items():
            is_fault = step in self.decisions and self.decisions[step].is_fault
            if abs(gift[seat]) >= LEAST_SWING and self.owner(step) == seat and not is_fault:
                yield abs(gift[seat]), Highlight("lucky" if gift[seat] > 0 else "unlucky", seat, step)


def _less(chances: Sequence[float], made: Decision | None) -> Sequence[float]:
    """After a decision's loss, which the others share as they stand."""
    if made is None or not made.loss:
        return chances
    others = sum(chances) - chances[made.seat]
    parts = [share / others if others else 1 / max(1, len(chances) - 1) for share in chances]
    parts[made.seat] = -1
    return [share + made.loss * part for share, part in zip(chances, parts, strict=True)]
