"""“How did it go?”: the graph, each player's turning points, and trying a move again."""

from collections.abc import Sequence
from functools import partial

from stolek.coach.decisions import MISTAKE, Assessment
from stolek.coach.review import Review
from stolek.coaching.activity import CANNOT_THINK, Activity, number_in
from stolek.coaching.analyses import Analysis
from stolek.coaching.display import Display, Sight
from stolek.coaching.retrying import Retry, sight_of
from stolek.coaching.review_cards import ReviewCards
from stolek.core.game import OpenGame
from stolek.core.moment import Moment
from stolek.storage.store import Store
from stolek.table.model.setup import Setup
from stolek.table.ports import Host
from stolek.table.protocol import Chart, Refused

RETRY_SECONDS = 5


class Reviewing(Activity):
    """Its actions are `player SEAT`, and `look`, `point`, `try` or `better` with a count of steps."""

    def __init__(
        self, host: Host, display: Display, store: Store, setup: Setup, now: Moment, analysis: Analysis
    ) -> None:
        super().__init__(host, display)
        self._store, self._setup, self._analysis = store, setup, analysis
        self._moments, self._own_side = now.history(), display.viewer
        self._review, self._cards = self._gone_through([])
        self._retry: Retry | None = None
        #: The action that led to what is shown, and how many moments its card waits for.
        self._place, self._awaited = "", 0

    async def work(self) -> None:
        charted = 0
        while charted < len(self._moments):
            if not await self._analysis.grow(self.host, charted):
                self.display.outbox.put(Refused(self.say(CANNOT_THINK)))
                await self.host.time.sleep(RETRY_SECONDS)
                continue
            review = await self._catch_up()
            more = [
                [round(1000 * share) for share in each] if each else None for each in review.chances[charted:]
            ]
            self.display.outbox.put(Chart(charted, more, self._cards.pins()))
            new = [each for step, each in review.decisions.items() if step >= charted]
            if grave := {each.step: each.seat for each in new if each.loss >= MISTAKE}:
                await self._store.note_mistakes(self._setup, grave)
            charted = len(review.chances)
            if 0 < self._awaited <= charted:
                self._go(self._place, is_new=False)

    async def act(self, action: str) -> None:
        if self.display.sight is None:
            await self._catch_up()
        self._go(action, is_new=True)

    async def move(self, after: Moment, moves: Sequence[str]) -> None:
        if self._retry:
            await self._retry.judge(after, moves)

    async def _catch_up(self) -> Review:
        going_through = partial(self._gone_through, list(self._analysis.assessed))
        self._review, self._cards = await self.host.workers.compute(going_through)
        return self._review

    def _gone_through(self, assessed: Sequence[Assessment]) -> tuple[Review, ReviewCards]:
        review = Review(self._moments, assessed)
        return review, ReviewCards(self.display, review)

    def _go(self, action: str, is_new: bool) -> None:
        verb, _space, word = action.partition(" ")
        review, display, last = self._review, self.display, len(self._moments) - 1
        number = number_in(word, review.game.players - 1 if verb == "player" else last)
        fault = review.decisions.get(number) if number is not None else None
        self._place, self._retry, self._awaited = action, None, 0
        if verb in ("try", "better") and fault and fault.is_fault:
            self._point_at(fault.step, fault.seat)
            onward = self._cards.onward(fault.seat, fault.step)
            self._retry = Retry(self.host, display, self._setup.id, self._moments[fault.step], fault, onward)
            (self._retry.ask if verb == "try" else self._retry.show)()
        elif verb in ("look", "point") and number is not None:
            self._awaited = number + 1 if number >= len(review.chances) else 0
            is_next = display.steps is not None and number == display.steps[1] + 1
            self._look(number, is_played=is_new and (verb == "point" or is_next), is_stepping=verb == "look")
        else:
            self._awaited = 0 if review.is_whole else len(self._moments)
            if is_new:
                self._point_at(last, None)
                display.show(Sight(self._moments[-1]))
            seat = number if verb == "player" and review.is_whole else None
            display.tell(self._cards.overview(action) if seat is None else self._cards.of_player(seat))

    def _point_at(self, step: int, seat: int | None) -> None:
        """A game with secrets is seen as the one who moved saw it."""
        self.display.steps = len(self._moments) - 1, step
        is_open = seat is None or isinstance(self._review.game, OpenGame)
        self.display.viewer = self._own_side if is_open else seat

    def _look(self, count: int, is_played: bool, is_stepping: bool) -> None:
        now, display = self._moments[count], self.display
        made = self._cards.told_decision(count - 1) if count < len(self._review.chances) else None
        self._point_at(count, self._review.owner(count - 1) if count else None)
        sight = sight_of(made, now) if made and (made.is_fault or not is_stepping) else Sight(now)
        before = now.previous if is_played and sight.now is now else None
        display.show(Sight(before) if before else sight)
        display.tell(self._cards.of_step(count))
        if before:
            display.play(sight)
