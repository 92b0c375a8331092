"""Random games, and what a screen is sent about them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

import msgspec

from stolek.bots.brain import AnyBrain, Brain, observe
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.options import Choice, Flag
from stolek.games import folder_of, rules_of
from stolek.scene.players import FACES
from stolek.tables.frames import Framer
from stolek.tables.screen import Screen
from stolek.tables.setup import Device, Seat, Settings, Setup
from stolek.tables.wire import Frame

MOST_STEPS = 30_000
#: A name that would break out of markup and of a format string, if anything let it.
AWKWARD_NAME = '<b a="{0}">&\'%s'
ME = Device("me")


class Variant(NamedTuple):
    game: str
    players: int
    options: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return "-".join([self.game, str(self.players), *(f"{name}={value}" for name, value in self.options)])

    def rules(self) -> AnyGame:
        return rules_of(self.game)(self.players, dict(self.options))

    @property
    def speaks_czech(self) -> bool:
        return (folder_of(self.game) / "cs.po").exists()


def variants(game_id: str) -> Iterator[Variant]:
    """Every preset at every player count, and each other flag and choice with the most players."""
    rules = rules_of(game_id)
    about = rules.about
    for players in range(about.min_players, about.max_players + 1):
        for preset in list(rules.presets) or [""]:
            yield Variant(game_id, players, (("rules", preset),) if preset else ())
    for name, option in rules.declared_options().items():
        values: Iterable[object] = option.choices if type(option) is Choice else ()
        for value in [True, False] if isinstance(option, Flag) else values:
            if value != option.default:
                yield Variant(game_id, about.max_players, ((name, value),))


def random_step(now: Moment, rng: Random) -> str:
    if now.chance:
        return f"* {now.chance.draw(rng)}"
    if now.timer and (not now.to_move or rng.random() < 0.1):
        return "* timeout"
    brain: AnyBrain = Brain(now.game, "random", rng)
    seat = rng.choice(now.to_move)
    return f"{seat} {brain.choose(observe(now, seat, brain))}"


def random_game(game: AnyGame, rng: Random) -> list[Moment]:
    now = Moment.first(game)
    while not now.over:
        assert now.count < MOST_STEPS, "Random play does not end."
        now = now.after(random_step(now, rng))
    return now.history()


@lru_cache(maxsize=256)
def playout(variant: Variant) -> list[Moment]:
    return random_game(variant.rules(), Random(str(variant)))


def sampled(moments: Sequence[Moment], count: int = 14) -> list[Moment]:
    """The opening, the end, the first step with each kind of event, and some at random."""
    firsts = {type(event): now for now in reversed(moments) for event in now.events}
    some = Random(0).sample(moments, min(count, len(moments)))
    return sorted({*moments[:3], *moments[-2:], *firsts.values(), *some}, key=lambda now: now.count)


def framer(
    now: Moment, held: Sequence[int], language: str = "en", wide: bool = False, lifted: int | None = None
) -> Framer:
    """For a device that holds these seats; every other seat has a phone of its own."""
    seats = [
        Seat(
            face,
            seat,
            AWKWARD_NAME if seat == 0 else "",
            holder=ME if seat in held else Device(f"phone {seat}"),
        )
        for seat, face in zip(range(now.game.players), FACES, strict=False)
    ]
    screen = Screen(ME, language, wide)
    screen.lifted = lifted
    return Framer(Setup.new(now, ME, seats, Settings()), now, screen)


def frame(now: Moment, held: Sequence[int], **how: Any) -> Frame:
    made = framer(now, held, **how)
    return made.frame(made.beats(), present=())


def sent_bytes(now: Moment, held: Sequence[int], **how: Any) -> bytes:
    """All that a device could be sent about a moment: as it happens, and on reconnecting."""
    timer = now.timer and now.timer.seconds
    return msgspec.json.encode(
        [frame(now, held, **how), framer(now, held, **how).frame(None, present=()), timer]
    )
