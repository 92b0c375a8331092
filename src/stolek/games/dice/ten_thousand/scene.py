"""What can be tapped in the cave and what happens there, in motions and in words."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _
from stolek.games.dice._shared.notation import ROLL, Faces, naming
from stolek.games.dice._shared.painter import CUP, die_key, picks_of
from stolek.games.dice.ten_thousand import art
from stolek.games.dice.ten_thousand.hoard import DRAGON, STAKE
from stolek.games.dice.ten_thousand.layout import CAVE, CaveLayout, tally_key
from stolek.games.dice.ten_thousand.rules import (
    BANK,
    DICE,
    KEEP,
    THROW_OR_WRITE,
    Banked,
    Kept,
    Lost,
    State,
)
from stolek.scene.model import Beat, Emote, Gesture, Halfway, Node, Put, Scene, Shake
from stolek.scene.palette import BAD
from stolek.scene.things import cheer


class TenThousandPainter(CaveLayout):
    example = (
        "0 roll",
        "* 4 4 4 4 2",
        "0 keep 4444",
        "0 bank",
        "1 roll",
        "* 6 6 6 4 3",
        "1 keep 666",
        "1 roll",
        "* 6 1",
    )

    def scene(self, view: State) -> Scene:
        hand, keeps, nodes = view.hand, view.keeps, self.dice(view)
        cave = self.cave(self.game.scores(view), view.turn)
        if self.is_over(view):
            return Scene([*cave, self.spoils(), *self.ledger(view.sheet)], page=CAVE)
        targets = [*self.targets, self.hoard.stake(view.points), *self.ledger(view.sheet)]
        if not (view.keeping and self.stage.moves):
            return Scene([*cave, *nodes, self.tally(view), *targets], self.gestures(view), page=CAVE)
        gestures, halfway, scoring = [], [], {face for faces in keeps for face in faces}
        for some, picks in picks_of(hand.loose).items():
            worth = keeps.get(faces := tuple(sorted(hand.faces_of(some))))
            nodes.append(self.tally(view, some, worth, picks))
            if worth:
                gestures.append(Gesture(view.turn, [naming(KEEP, faces), ROLL], [CUP], picks))
                if self.game.may_bank(view, view.points + worth.points):
                    gestures.append(Gesture(view.turn, [naming(KEEP, faces), BANK], [BANK], picks))
            if some and set(faces) <= scoring:
                halfway.append(Halfway(picks, self.say(self.asking(view, faces))))
        return Scene([*cave, *nodes, *targets], gestures, page=CAVE, halfway=halfway)

    def tell(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        hoard = self.hoard
        match event:
            case Kept(seat, points, total, all_five):
                name = self.name(seat)
                kept = _("{name} keeps {points} points.", name=name, points=points)
                again = _("All five score! {name} may throw them all again.", name=name)
                yield self.beat(
                    900 if all_five else 550,
                    again if all_five else kept,
                    *map(Put, [*self.dice(after), hoard.stake(total), self.tally(after)]),
                    Emote(STAKE, manner="sway"),
                    *([Emote(DRAGON, art.GLAD)] if all_five else []),
                    cheer(f"+{points}", hoard.at(482, 200)),
                )
            case Banked(seat, points):
                written = _("{name} writes down {points} points.", name=self.name(seat), points=points)
                banking = hoard.banking(seat, points, self.game.scores(after)[seat])
                yield self.beat(700, written, *banking, Put(self.tally(after)))
            case Lost(seat, points):
                name = self.name(seat)
                shaking = [Shake(die_key(number)) for number in before.hand.loose]
                drooping = Emote(f"climber-{seat}", hoard.figure(seat, "droop"), "sink")
                if not points:
                    nothing = _("Nothing scores. {name} passes the dice on.", name=name)
                    yield self.beat(700, nothing, *shaking, drooping)
                    return
                lost = _("Nothing scores. {name} loses {points} points.", name=name, points=points)
                yield self.beat(300, lost, *shaking, Shake(STAKE))
                falling = cheer(f"−{points}", hoard.at(482, 200), BAD)
                emptied = Put(self.tally(after))
                yield self.beat(900, None, *hoard.toppling(points), drooping, emptied, falling)

    def finale(self, view: State) -> Iterable[Beat]:
        hoard, totals = self.hoard, self.game.scores(view)
        tops = [hoard.top(seat, totals[seat]) for seat in self.winners]
        watching = (Put(hoard.climber(seat, total, self.pose(seat))) for seat, total in enumerate(totals))
        tallies = (Put(Node(tally_key(some), (0, 0))) for some in picks_of(tuple(range(DICE))))
        yield self.beat(150, None, *self.clearing([STAKE]), *tallies, *watching)
        yield self.beat(1950, None, *hoard.flight(tops))
        yield self.beat(
            700,
            None,
            Put(hoard.dragon(art.GLAD)),
            Put(self.spoils(), "pop"),
            *(Put(hoard.climber(seat, totals[seat], "cheer", crowned=True)) for seat in self.winners),
            *(Emote(f"climber-{seat}") for seat in self.winners),
            *(spark for top in tops for spark in hoard.sparkle(top)),
        )

    def ending(self, view: State) -> Text:
        scores = self.game.scores(view)
        name = self.name(scores.index(max(scores)))
        return _("{name} reaches the target of {target} points.", name=name, target=self.game.target)

    def prompt(self, view: State, seat: int) -> Text:
        if view.keeping:
            return _("Tap dice that score, to keep them.")
        return self.going_on(view, view.points) if view.points else super().prompt(view, seat)

    def asking(self, view: State, picked: Faces) -> Text:
        if worth := view.keeps.get(picked):
            return self.going_on(view, view.points + worth.points)
        return _("These do not all score yet. Pick the rest.")

    def going_on(self, view: State, points: int) -> Text:
        if self.game.may_bank(view, points):
            return THROW_OR_WRITE
        if view.keeping and self.game.may_bank(
            view, view.points + max(w.points for w in view.keeps.values())
        ):
            return _("Throw again, or pick more to reach {opening}.", opening=self.game.opening)
        return _("Throw again: the first entry needs {opening}.", opening=self.game.opening)

    def lesson(self, view: State, seat: int) -> Text:
        hand = view.hand
        if not hand.throws:
            return _(
                "Be the first to write down {target} points. Tap the cup to throw five dice.",
                target=self.game.target,
            )
        if not hand.loose or (view.keeping and tuple(sorted(hand.faces_of(hand.loose))) in view.keeps):
            return _("When all five dice score, you may throw all five again and add to your points.")
        if view.keeping and view.triple and view.triple.face in hand.faces_of(hand.loose):
            return _("Each further die of the same face doubles your three alike.")
        if view.keeping and not hand.held:
            return _(
                "Tap dice that score: a one is 100, a five is 50, and three alike or a straight are more."
            )
        if not self.game.may_bank(view, view.points):
            return _(
                "Your first entry needs {opening} points. If a throw scores "
                "nothing, the turn's points are lost.",
                opening=self.game.opening,
            )
        return _(
            "With scoring dice kept, the pencil makes your points safe. The cup "
            "may bring more, but if nothing scores, they are lost."
        )

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        if not view.keeping:
            return self.refusal(view, seat, BANK)
        faces = tuple(
            sorted(view.hand.faces_of(number for number in view.hand.loose if die_key(number) in taps))
        )
        return self.refusal(view, seat, naming(KEEP, faces)) or self.asking(view, faces)

    def describe(self, view: State) -> list[str]:
        hand, lines = view.hand, []
        if hand.held:
            lines.append(_("Kept: {face}", face=list(hand.faces_of(hand.held))))
        if view.keeping:
            lines.append(_("Thrown: {faces}", faces=sorted(hand.faces_of(hand.loose))))
            lines += [
                _("Keep {faces}: +{points}", faces=list(faces), points=worth.points)
                for faces, worth in view.keeps.items()
            ]
        lines.append(_("This turn: {points}", points=view.points))
        if not self.game.may_bank(view, view.points):
            lines.append(self.game.too_few())
        return [*map(self.say, lines)]
