"""Bots in time: the move that one means to make, and a clock for games away from a live table."""

from collections.abc import Hashable, Mapping
from math import inf
from random import Random
from typing import Any, NamedTuple

from stolek.bots.brain import AnyBrain, Seen, events_since, observe
from stolek.core.errors import IllegalMove
from stolek.core.moment import Moment
from stolek.core.outside import TIMEOUT
from stolek.core.text import Text


class Plan(NamedTuple):
    """A move that a bot will make after a pause, unless something changes its mind."""

    brain: AnyBrain
    made_at: Moment
    seen: Seen[Any]
    move: str
    pause: float
    #: For the players, if it is not the move of the bot that they have chosen.
    excuse: Text | None = None

    @classmethod
    def of(cls, brain: AnyBrain, now: Moment, seat: int) -> "Plan":
        seen = observe(now, seat, brain)
        move = brain.choose(seen)
        return cls(brain, now, seen, move, brain.hesitation(seen, move), brain.excuse)

    def stands(self, now: Moment) -> bool:
        news = events_since(now, self.made_at.count, self.seen.seat)
        return not any(self.brain.reconsiders(self.seen, self.move, event) for event in news)


class Bench:
    """Bots hesitate and timers run out as at a live table, but on a clock that nobody waits for."""

    def __init__(self, brains: Mapping[int, AnyBrain], rng: Random) -> None:
        self.brains = brains
        self.rng = rng
        self.seconds = 0.0
        self._plans: dict[int, tuple[float, Plan]] = {}
        self._timer: Hashable = None
        self._deadline = inf

    def step(self, now: Moment, until: float = inf) -> Moment:
        """After the next step that no person makes; `now` itself if the clock reaches `until` first."""
        if chance := now.chance:
            self._plans = {}
            return now.after_outcome(chance.draw(self.rng))
        while True:
            self._look(now)
            due, seat = min(((due, seat) for seat, (due, _plan) in self._plans.items()), default=(inf, 0))
            next_at = min(due, self._deadline)
            self.seconds = max(self.seconds, min(next_at, until))
            if next_at >= until:
                return now
            if next_at < due:
                self._timer = None
                return now.after_outcome(TIMEOUT)
            plan = self._plans.pop(seat)[1]
            try:
                return now.after_move(seat, plan.move)
            except IllegalMove:
                if plan.made_at is now:
                    raise

    def _look(self, now: Moment) -> None:
        if self._timer != (now.phase, now.timer):
            self._timer = (now.phase, now.timer)
            self._deadline = self.seconds + now.timer.seconds if now.timer else inf
        self._plans = {
            seat: (due, plan)
            for seat, (due, plan) in self._plans.items()
            if seat in now.to_move and plan.made_at.phase == now.phase and plan.stands(now)
        }
        for seat in now.to_move:
            if seat in self.brains and seat not in self._plans:
                plan = Plan.of(self.brains[seat], now, seat)
                self._plans[seat] = (self.seconds + plan.pause, plan)
