"""What happens in the kitchen, in motions and in words."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _
from stolek.games.dice._shared.props import spread
from stolek.games.dice._shared.words import in_points
from stolek.games.dice.yams import art
from stolek.games.dice.yams.layout import PANCAKES, KitchenLayout
from stolek.games.dice.yams.pad import NAMES, pencilled
from stolek.games.dice.yams.rules import COLUMNS, FREE, Box, EarnedBonus, State, Written
from stolek.games.dice.yams.scoring import BONUS
from stolek.scene import cast
from stolek.scene.finale import arc, fountain
from stolek.scene.model import Beat, Fly, Node, Put, Spot
from stolek.scene.svg import box, group, use
from stolek.scene.things import cheer

#: An entry of so many points is cheered.
FINE = 20


class KitchenPainter(KitchenLayout):
    example = (
        *(
            "0 roll",
            "* 1 1 1 2 3",
            "0 score down ones",
            "1 roll",
            "* 2 3 4 5 6",
            "1 score free large-straight",
        ),
        *("0 roll", "* 6 6 4 6 6", "0 score free sixes", "1 roll", "* 1 1 4 5 1", "1 score down ones"),
        *("0 roll", "* 2 3 3 2 3"),
    )

    def finale(self, view: State) -> Iterable[Beat]:
        """Pancakes somersault out of the pan, and pile up before the winner."""
        (x, y), pan = self.layout((360, 660), (492, 760)), self.layout((560, 850), (1080, 800))
        places = spread((0, 30), len(self.winners), 520 / max(len(self.winners), 1))
        champions = [
            cast.figure(self.players[seat], "cheer", min(470, 760 / len(places)), at)
            for seat, at in zip(self.winners, places, strict=True)
        ]
        feast = group(group(art.doily(), at=(0, -190)), *champions, group(art.plate(), at=(0, 24), scale=1.5))
        yield self.beat(
            200, None, *self.clearing(()), *self.unlocking(), Put(Node("feast", (x, y), feast), "pop")
        )
        flips = [Spot((pan[0], pan[1] - 30 * (n % 2)), 14 * (n % 2), 1.3) for n in range(2 * PANCAKES)]
        tossed = []
        for n in range(PANCAKES):
            top, start = (x, y + 24 - 20 * n), n / 10
            landed = round(start + 0.4, 1)
            tossed += [
                Fly(use("pancake"), arc(pan, top, 420, -360, (1.2, 1.5)), (start, landed)),
                Fly(use("pancake"), [Spot(top, scale=1.5)] * 2, (round(landed - 0.05, 2), 1)),
            ]
        yield self.beat(1600, None, Fly(art.frying_pan(), flips), *tossed)
        stack = Node("stack", (x, y + 24), art.pancakes(PANCAKES), scale=1.5)
        berry = group(art.BERRY, scale=1.6)
        berries = [fly for side in (-1, 1) for fly in fountain([berry], (x + 240 * side, y), 130, 6)]
        yield self.beat(1100, None, Put(stack, "pop"), *self.applause(), *berries)

    def writing(self, name: str, place: Box, scored: int) -> Text:
        box, columns = NAMES[place.row], self.game.columns
        if len(columns) == 1:
            return _("{name} writes {points} in “{box}”.", name=name, points=in_points(scored), box=box)
        return _(
            "{name} writes {points} in “{box}”, in the column “{column}”.",
            name=name,
            points=in_points(scored),
            box=box,
            column=COLUMNS[columns[place.column]],
        )

    def tell(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Written(seat, place, scored):
                name, at = self.name(seat), self.pad.box_at(place)
                said = self.writing(name, place, scored)
                entry = group(box(self.pad.cell - 6, self.pad.line - 6, "#d9f0cf", 18), pencilled(scored))
                written = Put(Node("written", at, entry, pages=self.pages(before.turn, seat)), "pop")
                scribble = [Spot((at[0] + 9 * n - 18, at[1] + 12 * (-1) ** n), -50) for n in range(7)]
                reactions = [] if 0 < scored < FINE else [self.reaction(seat, bool(scored))]
                total = map(Put, self.tab(before.turn, seat, self.game.scores(after)[seat]))
                yield self.beat(1000, said, written, *total, Fly(art.pencil(), scribble), *reactions)
            case EarnedBonus(seat, column):
                said = _("{name} earns the bonus of {points} points!", name=self.name(seat), points=BONUS)
                yield self.beat(
                    1100, said, cheer(f"+{BONUS}", self.pad.bonus_at(column)), self.reaction(seat, glad=True)
                )

    def ending(self, view: State) -> Text:
        return _("Every box is filled.")

    def asking(self, view: State, held: Sequence[int]) -> Text:
        if not self.may_hold(view):
            return _("Tap the box to write in.")
        if len(held) == len(view.hand.dice):
            return _("Tap a box, or let go of a die to throw it.")
        return _("Hold dice and throw, or tap a box.")

    def lesson(self, view: State, seat: int) -> Text:
        hand, written = view.hand, len(self.sheet_lines(view.sheets[seat]))
        if not hand.throws and not written:
            return _("Fill your sheet, one box a turn. The highest total wins. Tap the cup to throw.")
        if not hand.throws and written == 1 and self.game.columns != (FREE,):
            return _("A column with an arrow up or down is filled in that order, one box after another.")
        if not hand.throws:
            return _(
                "If a column's ones to sixes add up to 63, it gets a bonus of 35. Three of each are enough."
            )
        if self.may_hold(view):
            return _(
                "Tap dice to hold them, and throw the rest; a turn has three "
                "throws. Each open box shows what it would score."
            )
        return _("That was your last throw. Now you must fill a box, even with nothing.")

    def describe(self, view: State) -> list[str]:
        offers = [node.label for node in self.boxes(view) if node.label]
        written = self.say(
            _("Written: {boxes}", boxes="; ".join(self.sheet_lines(view.sheets[view.turn])) or "–")
        )
        return [written, *super().describe(view), *offers]
