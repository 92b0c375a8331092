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
from stolek.games import folder_of, game_ids, rules_of
from stolek.people.device import Device
from stolek.people.evening import Evening, Member
from stolek.people.person import Person
from stolek.scene.players import FACES
from stolek.table.frames.frame import Sent, build_frame
from stolek.table.frames.picture import Picture
from stolek.table.model.screen import Screen
from stolek.table.model.seat import Seat
from stolek.table.model.setup import Settings, Setup
from stolek.table.model.stored import Company
from stolek.table.model.table import Table
from stolek.table.protocol import Frame

MOST_STEPS = 30_000
#: A name that would break out of markup and of a format string, if anything let it.
AWKWARD_NAME = '<b a="{0}">&\'%s'
ME = Device("me", "my family")


class Variant(NamedTuple):
    game: str
    players: int
    options: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return "-".join([self.game, str(self.players), *(f"{name}={value}" for name, value in self.options)])

    def rules(self) -> AnyGame:
        return rules_of(self.game)(self.players, dict(self.options))

    @property
    def is_own(self) -> bool:
        """Stolek's own games must also use what others may leave out."""
        return self.game in game_ids(with_guests=False)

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
    return played_out(Moment.first(game), rng).history()


def played_out(now: Moment, rng: Random) -> Moment:
    while not now.over:
        assert now.count < MOST_STEPS, "Random play does not end."
        now = now.after(random_step(now, rng))
    return now


@lru_cache(maxsize=256)
def playout(variant: Variant) -> list[Moment]:
    return random_game(variant.rules(), Random(str(variant)))


def sampled(moments: Sequence[Moment], count: int = 14) -> list[Moment]:
    """The opening, the end, the first step with each kind of event, and some at random."""
    firsts = {type(event): now for now in reversed(moments) for event in now.events}
    some = Random(0).sample(moments, min(count, len(moments)))
    return sorted({*moments[:3], *moments[-2:], *firsts.values(), *some}, key=lambda now: now.count)


def picture(now: Moment, held: Sequence[int], **how: Any) -> Picture:
    table = _table(now, held, **how)
    return Picture(table.setup, now, table.screens[0])


def frame(now: Moment, held: Sequence[int], followed: bool = True, **how: Any) -> Frame:
    """For a screen that has `followed` the last step, or one that has just connected."""
    table = _table(now, held, **how)
    made = Picture(table.setup, now, table.screens[0])
    return build_frame(table, made, made.beats() if followed else None, Sent(), time=0)


def sent_bytes(now: Moment, held: Sequence[int], **how: Any) -> bytes:
    """All that a device could be sent about a moment: as it happens, and on reconnecting."""
    timer = now.timer and now.timer.seconds
    return msgspec.json.encode([frame(now, held, **how), frame(now, held, followed=False, **how), timer])


def _table(
    now: Moment,
    held: Sequence[int],
    language: str = "en",
    wide: bool = False,
    lifted: int | None = None,
    first_name: str = AWKWARD_NAME,
) -> Table:
    """With the screen of a device that holds these seats; every other seat has a phone of its own."""
    seats, members = [], {}
    for seat, face in zip(range(now.game.players), FACES, strict=False):
        person = Person(f"person {seat}", first_name if seat == 0 else "", face)
        seats.append(Seat(face, seat, person))
        members[person.id] = Member(person, (ME.id if seat in held else f"phone {seat}",))
    setup = Setup.new(now, Evening("evening", ME.family, members=members), seats, Settings(), Random(0))
    return Table(Company(setup), now, {0: Screen(0, ME, language, wide, lifted)})
