"""`stolek play`: a game in the terminal."""

from random import Random, SystemRandom
from typing import Annotated

import typer

from stolek.bots.brain import AnyBrain, check_level, observe
from stolek.cli.common import (
    GameId,
    InLanguage,
    Options,
    Players,
    Position,
    Seed,
    parse_list,
    parse_options,
    speaker,
)
from stolek.core.errors import IllegalMove, InvalidSetup
from stolek.core.moment import Moment
from stolek.core.outside import TIMEOUT
from stolek.core.text import _, printable
from stolek.games import brain_of, painter_of, rules_of
from stolek.language import Language
from stolek.scene.painter import AnyPainter, Stage
from stolek.scene.players import stand_ins
from stolek.tables.duties import STAND_IN
from stolek.tables.narration import beats_of, verdict

HUMAN = "human"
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
    sitters = parse_list(seats) if seats else []
    rules = rules_of(game)(players if players is not None else len(sitters) or None, parse_options(option))
    sitters = sitters or [HUMAN] + [STAND_IN] * (rules.players - 1)
    if len(sitters) != rules.players:
        raise InvalidSetup(_("Name someone for each of the {n} seats.", n=rules.players))
    rng = SystemRandom() if seed is None else Random(seed)
    Terminal(Moment.first(rules, position), sitters, speaker(lang, game), rng).run()


class Terminal:
    def __init__(self, first: Moment, sitters: list[str], say: Language, rng: Random) -> None:
        self.now = first
        self.say = say
        self.rng = rng
        self.levels = {seat: check_level(sitter) for seat, sitter in enumerate(sitters) if sitter != HUMAN}
        self.people = [seat for seat in range(len(sitters)) if seat not in self.levels]
        self.viewer = self.people[0] if len(self.people) == 1 else None

    def run(self) -> None:
        while not self.now.ranks:
            try:
                self.now = self.next_moment()
            except EOFError:
                print(self.say(_("The game is left unfinished.")))
                return
            for beat in beats_of(self.painter(self.viewer), self.now):
                if beat.say:
                    print(printable(beat.say))
        self.show(self.viewer)
        print(self.say(verdict([player.name for player in self.painter(None).players], self.now.ranks)))

    def next_moment(self) -> Moment:
        now = self.now
        if not now.to_move:
            return now.after_outcome(now.chance.draw(self.rng) if now.chance else TIMEOUT)
        # A terminal cannot time a race, so people answer first.
        for seat in now.to_move:
            if seat in self.people and seat not in now.courtesies.resigned:
                return self.ask(seat)
        seat = self.rng.choice(now.to_move)
        brain: AnyBrain = brain_of(now.game.about.id)(now.game, self.levels.get(seat, STAND_IN), self.rng)
        return now.after_move(seat, brain.choose(observe(now, seat, brain)))

    def ask(self, seat: int) -> Moment:
        name, moves = self.painter(seat).name(seat), self.now.moves(seat)
        private = self.viewer is None and self.now.game.needs_privacy(self.now.state)
        if private:
            input(self.say(_("Only {name} may look now. Press Enter.", name=name)))
        self.show(seat if private else self.viewer)
        print("  ".join(f"[{number}] {move}" for number, move in enumerate(moves, start=1)))
        shortcuts = {str(number): move for number, move in enumerate(moves, start=1)}
        if len(moves) == 1:
            shortcuts[""] = moves[0]
        while True:
            typed = input(f"{name}> ").strip()
            try:
                after = self.now.after_move(seat, shortcuts.get(typed, typed))
            except IllegalMove as refusal:
                print(printable(self.say(refusal.reason)))
            else:
                if private:
                    print(CLEAR_SCREEN, end="")
                return after

    def show(self, viewer: int | None) -> None:
        painter, view = self.painter(viewer), self.now.view(viewer)
        captions = (
            self.say(painter.caption(view, seat, score)) for seat, score in enumerate(self.now.scores)
        )
        standing = " | ".join(f"{painter.name(seat)}: {caption}" for seat, caption in enumerate(captions))
        print("", *map(printable, painter.describe(view)), standing, sep="\n")

    def painter(self, viewer: int | None) -> AnyPainter:
        game = self.now.game
        return painter_of(game.about.id)(
            game, Stage(False, self.say, stand_ins(self.say, game.players), viewer, {})
        )
