"""What one screen is sent about one moment. Of the state, only that screen's view goes in."""

from collections.abc import Collection, Sequence

from stolek.core.moment import Moment
from stolek.core.outside import Throw
from stolek.core.text import Text, _, ngettext
from stolek.games import language_of, painter_of
from stolek.scene.model import Beat
from stolek.scene.painter import Stage
from stolek.scene.pictures import with_definitions
from stolek.scene.svg import emoji_file
from stolek.tables.narration import beats_of, last_said, verdict
from stolek.tables.real_dice import awaited_throw, before_last_throw
from stolek.tables.review import can_review, entries
from stolek.tables.screen import Screen
from stolek.tables.setup import Device, Setup
from stolek.tables.wire import Curtain, Frame, Keypad, SeatLine


def phase_of(setup: Setup, now: Moment) -> str:
    return f"{setup.rewinds}.{now.phase}"


class Framer:
    def __init__(self, setup: Setup, now: Moment, screen: Screen) -> None:
        self.setup = setup
        self.latest = now
        self.now = now = now if screen.review is None else now.at(screen.review)
        self.screen = screen
        self.held = setup.held_by(screen.device)
        self.viewer, self.acting, self.curtain = screen.viewpoint(setup, now)
        self.view = now.view(self.viewer)
        self.say = language_of(setup.game, screen.language)
        moves = {seat: now.moves(seat) for seat in self.acting}
        stage = Stage(screen.wide, self.say, setup.players(self.say), self.viewer, moves)
        self.painter = painter_of(setup.game)(now.game, stage)
        self.names = [player.name for player in stage.players]
        self.hosting = screen.hosts(setup)

    def beats(self) -> list[Beat]:
        return beats_of(self.painter, self.now)

    def frame(self, beats: Sequence[Beat] | None, present: Collection[Device]) -> Frame:
        """Without beats, it is for a screen that has not followed the last step."""
        setup, now, screen = self.setup, self.now, self.screen
        board_for = (screen.wide, self.viewer, self.painter.players)
        has_board, screen.board_for = screen.board_for == board_for, board_for
        prompt = self.painter.prompt(self.view, self.acting[0]) if self.acting else ""
        lesson = self.painter.lesson(self.view, self.acting[0]) if self.acting else None
        listed, screen.listed = screen.listed, self.latest.count
        live = screen.review is None
        return Frame(
            step=self.latest.count,
            phase=phase_of(setup, self.latest),
            seats=self._seats(present),
            scene=self.painter.scene(self.view),
            headline=self.say(self._headline()),
            prompt=self.say(prompt),
            board=None if has_board else with_definitions(self.painter.board()),
            beats=beats or (),
            said=last_said(self.painter, now) if beats is None else "",
            lesson=self.say(lesson or ""),
            curtain=self._curtain(),
            keypad=self._keypad(),
            can_take_back=before_last_throw(setup, now, screen.device) is not None,
            race=bool(now.to_move) and now.game.is_race(now.state),
            waiting=not setup.is_full,
            hosting=self.hosting,
            paused=setup.settings.paused and not now.over,
            locked=setup.settings.locked,
            last_round=setup.settings.last_round is not None and not self.latest.over,
            history=entries(self.painter, self.latest, listed) if can_review(setup, self.latest) else None,
            review=screen.review,
            over=live and now.over,
        )

    @property
    def _active(self) -> Sequence[int]:
        chance = self.now.chance
        return [chance.seat] if isinstance(chance, Throw) else self.now.to_move

    def _headline(self) -> Text | str:
        names = self.names
        if not self.setup.is_full:
            return _("Waiting for everyone to join")
        if self.now.ranks:
            return verdict(names, self.now.ranks)
        if self.screen.review is not None:
            return _("Step {n} of {steps}", n=self.now.count, steps=self.latest.count)
        active = self.acting or self._active
        if len(self.held) == 1 and self.held[0] in active:
            return _("Your turn!")
        if len(active) > 1:
            return (
                _("Everyone plays!")
                if len(active) == len(names)
                else _("Playing: {names}", names=[names[s] for s in active])
            )
        return _("It is {name}’s turn", name=names[active[0]]) if active else ""

    def _seats(self, present: Collection[Device]) -> list[SeatLine]:
        now, scores = self.now, self.now.scores
        return [
            SeatLine(
                name=player.name,
                face=emoji_file(player.face),
                colour=player.colour.main,
                caption=self.say(self.painter.caption(self.view, number, scores[number])),
                active=self.setup.is_full and number in self._active,
                mine=number in self.held,
                bot=seat.bot is not None or (number in now.courtesies.resigned and not now.over),
                free=seat.is_free,
                away=bool(seat.devices) and seat.devices.isdisjoint(present),
                rank=now.ranks[number] if now.ranks else None,
            )
            for number, (seat, player) in enumerate(zip(self.setup.seats, self.painter.players, strict=True))
        ]

    def _curtain(self) -> Curtain | None:
        if self.curtain is None:
            return None
        title = _("Only {name} may look now.", name=self.painter.name(self.curtain))
        return Curtain(self.curtain, self.say(title), self.say(_("That’s me")))

    def _keypad(self) -> Keypad | None:
        throw = awaited_throw(self.setup, self.now)
        if throw is None or throw.seat not in self.held:
            return None
        title = ngettext(
            "{name}: throw a die and tap what it shows.",
            "{name}: throw {n} dice and tap what they show.",
            throw.dice,
            name=self.painter.name(throw.seat),
        )
        return Keypad(throw.dice, self.say(title), [self.painter.die_face(face) for face in range(1, 7)])
