from collections.abc import Iterator

from stolek import kit
from stolek.kit import Gesture, Node, _
from stolek_pig.rules import Pig, Saved, State

MEADOW = "#8fca6b"


class PigPainter(kit.Painter[Pig, State]):
    example = ("0 roll", "* 5", "0 roll", "* 4")

    def cover(self) -> kit.Svg:
        return kit.group(kit.rect(0, 0, 320, 220, MEADOW), kit.emoji("🐷", 160, (160, 110)))

    def board(self) -> kit.Board:
        return kit.Board(self.width, self.height, kit.circle(330, "#e9d29a", (self.width / 2, 470)), MEADOW)

    def die(self, view: State) -> Node:
        at, label = (self.width / 2, 290), self.say(_("Throw"))
        return Node("roll", at, kit.die(view.face), label, area=(120, 120, 26), scale=1.8)

    def scene(self, view: State) -> kit.Scene:
        look = kit.group(kit.emoji("🐷", 230), kit.text(view.at_stake, 72, (0, 160)))
        label = self.say(_("Save {points}", points=view.at_stake))
        pig = Node("save", (self.width / 2, 560), look, label, area=(250, 250, 60))
        taps = [Gesture(seat, [move], [move]) for seat, moves in self.stage.moves.items() for move in moves]
        return kit.Scene([self.die(view), pig], taps)

    def beats(self, event: kit.Event, before: State, after: State) -> Iterator[kit.Beat]:
        match event:
            case kit.Rolled(seat, (face,)):
                told = _("{name} throws {face}.", name=self.name(seat), face=face)
                yield self.beat(700, told, *kit.tumbles([self.die(after)]))
            case Saved(seat, points):
                told = _("{name} saves {points}.", name=self.name(seat), points=points)
                yield self.beat(700, told, kit.Shake("save"))

    def prompt(self, view: State, seat: int) -> kit.Text:
        return _("Throw again, or tap the pig to save.") if view.at_stake else _("Tap the die.")
