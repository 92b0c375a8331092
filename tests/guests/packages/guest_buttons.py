from stolek import kit
from stolek.kit import _


class Told(kit.Event):
    seat: int
    move: str


class Buttons(kit.Painter):
    """A button for each move, or a field to type it in."""

    def cover(self):
        return kit.rect(0, 0, 320, 220, "#8fca6b")

    def board(self):
        return kit.Board(self.width, self.height, kit.circle(300, "#e9d29a", (360, 470)), "#8fca6b")

    def scene(self, view):
        facts = " ".join(map(str, self.game.scores(view)))
        nodes, taps, ask = [kit.Node("facts", (360, 80), kit.text(facts, 30), facts)], [], None
        for seat, moves in self.stage.moves.items():
            for row, move in enumerate(moves):
                if move.endswith(kit.BLANK):
                    ask = kit.Ask(seat, move, self.say(_("A word")))
                else:
                    key, at = f"{seat} {move}", (160 + 200 * seat, 250 + 200 * row)
                    nodes.append(kit.Node(key, at, kit.circle(70, "#cc3333"), move, area=(140, 140, 70)))
                    taps.append(kit.Gesture(seat, [move], [key]))
        return kit.Scene(nodes, taps, ask)

    def beats(self, event, before, after):
        if isinstance(event, Told):
            yield self.beat(0, _("{name}: {move}", name=self.name(event.seat), move=event.move))

    def prompt(self, view, seat):
        return _("Go on.")
