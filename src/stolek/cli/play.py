"""`stolek play`: a game in the terminal."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Annotated

import typer

from stolek.bots.brain import AnyBrain, observe
from stolek.bots.plans import Bench
from stolek.cli.common import (
    GameId,
    InLanguage,
    Options,
    Players,
    Position,
    Seed,
    parse_bots,
    parse_options,
    speaker,
)
from stolek.cli.menu import ALL, listed, menu
from stolek.core.errors import IllegalMove, InvalidSetup
from stolek.core.game import BLANK, OpenGame
from stolek.core.moment import Moment
from stolek.core.text import _, printable
from stolek.games import painter_of, rules_of, rules_page
from stolek.games.guest_bots import brain_named
from stolek.language import Language
from stolek.scene.painter import AnyPainter, with_stand_ins
from stolek.table.frames.narration import beats_of, verdict, why_over
from stolek.table.model.seat import OWN_SCREENS, STAND_IN, has_hints

HUMAN, RULES, HINT = "human", "?", "!"
TYPING_SECONDS = 3.0
CLEAR_SCREEN = "\x1b[2J\x1b[3J\x1b[H"


def play(
    game: GameId,
    players: Players = None,
    seats: Annotated[str | None, typer.Option(help="Who sits where, such as human,human,easy.")] = None,
    option: Options = None,
    position: Position = None,
    seed: Seed = None,
    lang: InLanguage = None,
) -> None:
    """Play in the terminal: you against the computer, unless --seats says otherwise."""
    sitters = parse_bots(seats) if seats else []
    rules = rules_of(game)(players if players is not None else len(sitters) or None, parse_options(option))
    sitters = sitters or [HUMAN] + [STAND_IN] * (rules.players - 1)
    if len(sitters) != rules.players:
        raise InvalidSetup(_("Name someone for each of the {n} seats.", n=rules.players))
    if rules.about.own_screens and sitters.count(HUMAN) > 1:
        raise InvalidSetup(OWN_SCREENS)
    rng = SystemRandom() if seed is None else Random(seed)
    Terminal(Moment.first(rules, position), sitters, speaker(lang, game), rng).run()


class Terminal:
    def __init__(self, first: Moment, sitters: list[str], say: Language, rng: Random) -> None:
        self.now = first
        self.say = say
        self.rng = rng
        self.people = [seat for seat, sitter in enumerate(sitters) if sitter == HUMAN]
        self.brains = {seat: self.brain(sitter) for seat, sitter in enumerate(sitters) if sitter != HUMAN}
        self.bench = Bench(self.brains, rng)
        self.viewer = self.people[0] if len(self.people) == 1 else None
        #: On the bench's clock: when the people are asked next, while bots may move too.
        self.asked_at = 0.0
        #: Something is on the screen that must not stay there after the next move.
        self.fleeting = False

    def brain(self, level: str) -> AnyBrain:
        return brain_named(level, self.now.game, self.rng, waits=not self.people)

    def run(self) -> None:
        if self.people:
            print(
                self.say(
                    _(
                        "Type a move or its number. {rules} shows the rules, and “resign” gives up.",
                        rules=RULES,
                    )
                )
            )
            if has_hints(self.now.game.about.id):
                print(self.say(_("{hint} asks for a hint.", hint=HINT)))
        while not self.now.ranks:
            try:
                self.now = self.next_moment()
            except EOFError:
                print(self.say(_("The game is left unfinished.")))
                return
            for beat in beats_of(self.painter(self.viewer), self.now):
                self.fleeting |= bool(beat.aside) and not isinstance(self.now.game, OpenGame)
                for line in filter(None, (beat.aside, beat.say)):
                    print(printable(line))
        self.show(self.viewer)
        print(printable(why_over(self.painter(self.viewer), self.now)))
        print(self.say(verdict([player.name for player in self.painter(None).players], self.now.ranks)))

    def next_moment(self) -> Moment:
        now = self.now
        self.brains |= {
            seat: self.brain(STAND_IN) for seat in now.courtesies.resigned if seat not in self.brains
        }
        asked = [seat for seat in now.to_move if seat not in self.brains]
        if not asked:
            return self.bench.step(now)
        # A terminal cannot time a race, so people answer first. In a game without turns, the bots get a
        # few seconds after each answer.
        if now.game.about.own_screens and (after := self.bench.step(now, self.asked_at)) is not now:
            return after
        self.asked_at = self.bench.seconds + TYPING_SECONDS
        return self.ask(asked[0]) or self.next_moment()

    def ask(self, seat: int) -> Moment | None:
        """None if the person only watches, with an empty line in a game without turns."""
        name, moves = self.painter(seat).name(seat), self.now.moves(seat)
        private = self.viewer is None and self.now.needs_privacy
        if private:
            input(self.say(_("Only {name} may look now. Press Enter.", name=name)))
        self.show(seat if private else self.viewer)
        self.offer(seat, moves)
        shortcuts = {str(number): move for number, move in enumerate(moves, start=1)}
        if len(moves) == 1:
            shortcuts[""] = moves[0]
        while True:
            typed = input(f"{name}> ").strip()
            if typed in (RULES, ALL):
                print(
                    rules_page(self.now.game, self.say.code) if typed == RULES else "\n".join(listed(moves))
                )
                continue
            if typed == HINT and has_hints(self.now.game.about.id):
                brain = self.brain("strong")
                hint = brain.hint(observe(self.now, seat, brain))
                print(printable(f"{hint.move}: {self.say(hint.reason)}"))
                continue
            move = shortcuts.get(typed, typed)
            if move.endswith(BLANK):
                verb = move.removesuffix(BLANK)
                move = verb + input(f"{name}> {verb}")
            try:
                after = (
                    None if not move and self.now.game.about.own_screens else self.now.after_move(seat, move)
                )
            except IllegalMove as refusal:
                print(printable(self.say(refusal.reason)))
            else:
                if private or self.fleeting:
                    print(CLEAR_SCREEN, end="")
                self.fleeting = False
                return after

    def offer(self, seat: int, moves: Sequence[str]) -> None:
        # On a board, a move is already the names of its squares.
        scene = None if self.now.game.about.skill else self.painter(seat, moves).scene(self.now.view(seat))
        print(*map(printable, menu(self.say, moves, scene)), sep="\n")

    def show(self, viewer: int | None) -> None:
        painter, view = self.painter(viewer), self.now.view(viewer)
        captions = (
            self.say(painter.caption(view, seat, score)) for seat, score in enumerate(self.now.scores)
        )
        standing = " | ".join(f"{painter.name(seat)}: {caption}" for seat, caption in enumerate(captions))
        print("", *map(printable, painter.describe(view)), standing, sep="\n")

    def painter(self, viewer: int | None, moves: Sequence[str] = ()) -> AnyPainter:
        game, playable = self.now.game, {viewer: moves} if moves and viewer is not None else {}
        kind, ranks = painter_of(game.about.id), self.now.ranks
        return with_stand_ins(kind, game, self.say, viewer=viewer, moves=playable, ranks=ranks)
