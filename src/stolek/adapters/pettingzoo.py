"""The games as PettingZoo environments. `env` is public, and docs/library.md describes it."""

from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stolek.adapters.actions import Actions
from stolek.adapters.observations import Observer
from stolek.core.errors import IllegalMove, InvalidSetup
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.core.text import _, quoted
from stolek.games import encoding_of, language_of, painter_of, rules_of

try:
    from gymnasium.spaces import Box, Dict, Discrete
    from pettingzoo import AECEnv
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError("Install Stolek's extra first: pip install 'stolek[pettingzoo]'") from missing

__all__ = ["env"]

Observation: TypeAlias = dict[str, NDArray[Any]]

RENDER_MODES = ("ansi", "human")


class ActionSpace(Discrete[np.int64]):
    def sample(self, mask: NDArray[np.int8] | None = None, probability: Any = None) -> np.int64:
        """Gymnasium's own way with a mask takes as long as a whole step of a small game."""
        if probability is None and isinstance(mask, np.ndarray) and mask.shape == (self.n,):
            (allowed,) = mask.nonzero()
            if len(allowed):
                return np.int64(allowed[int(self.np_random.random() * len(allowed))])
        return super().sample(mask, probability)


class Environment(AECEnv[str, Any, Any]):
    _now: Moment
    #: The seat that is to act; the parts of a move that it has chosen so far; and what it may choose now.
    _seat: int
    _begun: tuple[int, ...]
    _open: dict[int, str | None]
    #: By seat: the count of steps before its last move.
    _acted: list[int]

    def __init__(self, first: Moment, max_steps: int | None, render_mode: str | None) -> None:
        game, encoding_type = first.game, encoding_of(first.game.about.id)
        if encoding_type is None:
            raise InvalidSetup(_("This game has no encoding.py, so it is no environment."))
        encoding = encoding_type(game)
        self._first, self._max_steps, self._rng = first, max_steps, Random()
        self._actions = Actions(encoding)
        self._observer = Observer(encoding, self._actions)
        self._begin(first.advanced(Random(0)))

        self.actions = self._actions.names
        self.layout = self._observer.layout(self._now)
        self.render_mode = render_mode
        name = f"stolek_{game.about.id.replace('-', '_')}_v{game.revision}"
        self.metadata = {"name": name, "render_modes": list(RENDER_MODES), "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        size, count = len(self._observer.observation(self._now, 0, 0, ())), len(self.actions)
        self.action_spaces = {agent: ActionSpace(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=Box(0, 1, (size,), np.float32), action_mask=Box(0, 1, (count,), np.int8))
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(index(seed))
        self._begin(self._first.advanced(self._rng))
        self.agents = agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos = {agent: {} for agent in agents}
        self._go_on()

    def observe(self, agent: str) -> Observation:
        seat, mask = self._seats[agent], bytearray(len(self.actions))
        acting = seat == self._seat
        for action in self._open if acting else ():
            mask[action] = 1
        seen = self._observer.observation(self._now, seat, self._acted[seat], self._begun if acting else ())
        return {"observation": seen, "action_mask": np.frombuffer(mask, np.int8)}

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise IllegalMove(_("The game is over."))
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        number, seat = self._checked(action), self._seat
        if move := self._open[number]:
            self._acted[seat], self._begun = self._now.count, ()
            self._now = self._now.after_move(seat, move).advanced(self._rng)
            self._go_on()
        else:
            self._begun += (number,)
            self._open = self._actions.open(self._now.moves(seat), self._begun)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator sees, as text."""
        from stolek.scene.painter import with_stand_ins

        game = self._now.game
        painter = with_stand_ins(painter_of(game.about.id), game, language_of(game.about.id, "en"))
        lines = "\n".join(painter.describe(self._now.view(None)))
        if self.render_mode != "human":
            return lines
        print(lines)
        return None

    def close(self) -> None:
        pass

    def record(self) -> dict[str, Any]:
        """The game so far, for `stolek.replay`. It holds every secret."""
        return Record.of(self._now).to_json()

    def _begin(self, now: Moment) -> None:
        self._now, self._seat, self._begun, self._acted = now, -1, (), [0] * now.game.players

    def _go_on(self) -> None:
        now = self._now
        if now.ranks or (self._max_steps is not None and now.count >= self._max_steps):
            self._end()
            return
        seats = now.to_move
        if len(seats) == 1:
            self._seat = seats[0]
        elif now.is_race:
            self._seat = self._rng.choice(seats)
        else:
            self._seat = next((seat for seat in seats if seat > self._seat), seats[0])
        self._open = self._actions.open(now.moves(self._seat))
        self.agent_selection = self.possible_agents[self._seat]

    def _end(self) -> None:
        self._open, self.agent_selection = {}, self.agents[0]
        ended = dict.fromkeys(self.agents, True)
        if ranks := self._now.ranks:
            rewards = self._now.scores if len(ranks) == 1 else _rewards(ranks)
            self.rewards = dict(zip(self.agents, map(float, rewards), strict=True))
            self._cumulative_rewards, self.terminations = self.rewards.copy(), ended
        else:
            self.truncations = ended

    def _checked(self, action: Any) -> int:
        try:
            number = index(action)
        except TypeError:
            number = -1
        if number not in self._open:
            raise IllegalMove(_("The action mask does not allow the action {action}.", action=quoted(action)))
        return number


def env(
    game: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    position: str | None = None,
    *,
    max_steps: int | None = None,
    render_mode: str | None = None,
) -> Environment:
    """An `AECEnv` of a game that is set up as by `stolek.start`. Raises InvalidSetup."""
    if render_mode not in (None, *RENDER_MODES):
        raise InvalidSetup(
            _("render_mode is “ansi”, “human” or None, not “{given}”.", given=quoted(render_mode))
        )
    if max_steps is not None and (type(max_steps) is not int or max_steps < 1):
        raise InvalidSetup(_("max_steps is a whole number from 1, not “{given}”.", given=quoted(max_steps)))
    return Environment(Moment.first(rules_of(game)(players, options), position), max_steps, render_mode)


def _rewards(ranks: tuple[int, ...]) -> list[float]:
    """From 1 for beating everyone else to -1 for losing to them all. They add up to 0."""
    return [sum((other > rank) - (other < rank) for other in ranks) / (len(ranks) - 1) for rank in ranks]
