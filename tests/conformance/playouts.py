"""Random games of everything in the box, found by asking the box."""

from functools import cache
from random import Random
from typing import NamedTuple

import msgspec

from stolek.bots.brain import Brain, observe
from stolek.core.moment import Moment
from stolek.core.options import Choice, Flag
from stolek.games import game_ids, rules_of
from stolek.scene.players import FACES
from stolek.tables.frames import Framer
from stolek.tables.screen import Screen
from stolek.tables.setup import Seat, Settings, Setup

MOST_STEPS = 30_000
#: A name that would break out of markup and of a format string, if anything let it.
AWKWARD_NAME = '<b a="{0}">&\'%s'


class Variant(NamedTuple):
    game: str
    players: int
    options: tuple = ()

    def __str__(self):
        return "-".join([self.game, str(self.players), *(f"{name}={value}" for name, value in self.options)])

    def rules(self):
        return rules_of(self.game)(self.players, dict(self.options))


def variants():
    """Every preset at every player count, and each other flag and choice with the most players."""
    for game_id in game_ids():
        rules = rules_of(game_id)
        about = rules.about
        for players in range(about.min_players, about.max_players + 1):
            for preset in rules.presets or [None]:
                yield Variant(game_id, players, (("rules", preset),) if preset else ())
        for name, option in rules.declared_options().items():
            values = (
                [True, False]
                if isinstance(option, Flag)
                else option.choices
                if type(option) is Choice
                else []
            )
            for value in values:
                if value != option.default:
                    yield Variant(game_id, about.max_players, ((name, value),))


def random_step(now, rng):
    if now.chance:
        return f"* {now.chance.draw(rng)}"
    if now.timer and (not now.to_move or rng.random() < 0.1):
        return "* timeout"
    seat, brain = rng.choice(now.to_move), Brain(now.game, "random", rng)
    return f"{seat} {brain.choose(observe(now, seat, brain))}"


def random_game(game, rng):
    now = Moment.first(game)
    while not now.over:
        assert now.count < MOST_STEPS, "Random play does not end."
        now = now.after(random_step(now, rng))
    return now.history()


@cache
def playout(variant):
    return random_game(variant.rules(), Random(str(variant)))


def sampled(moments, count=14):
    """The opening, the end, the first step with each kind of event, and some at random."""
    firsts = {type(event): now for now in reversed(moments) for event in now.events}
    some = Random(0).sample(moments, min(count, len(moments)))
    return sorted({*moments[:3], *moments[-2:], *firsts.values(), *some}, key=lambda now: now.count)


def framer(now, held, language="en", wide=False, lifted=None):
    """For a device that holds these seats; every other seat has a phone of its own."""
    seats = [
        Seat(face, seat, AWKWARD_NAME if seat == 0 else "", holder="me" if seat in held else f"phone {seat}")
        for seat, face in zip(range(now.game.players), FACES, strict=False)
    ]
    screen = Screen("me", language, wide)
    screen.lifted = lifted
    return Framer(Setup.new(now, "me", seats, Settings()), now, screen)


def frame(now, held, **how):
    made = framer(now, held, **how)
    return made.frame(made.beats(), present=())


def sent_bytes(now, held, **how):
    """All that a device could be sent about a moment: as it happens, and on reconnecting."""
    timer = now.timer and now.timer.seconds
    return msgspec.json.encode(
        [frame(now, held, **how), framer(now, held, **how).frame(None, present=()), timer]
    )
