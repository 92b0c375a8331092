from stolek import kit
from stolek.kit import Gesture, Node, _
from stolek.scene.model import Ask
from stolek_shout.rules import SAY, Shout, State

BUTTONS = {"tap": _("Ring"), "wave": _("Wave"), "take": _("Take")}


class ShoutPainter(kit.Painter[Shout, State]):
    example = ("* timeout",)

    def cover(self):
        return kit.rect(0, 0, 320, 220, "#8fca6b")

    def board(self):
        return kit.Board(
            self.width, self.height, kit.circle(300, "#e9d29a", (self.width / 2, 470)), "#8fca6b"
        )

    def scene(self, view):
        game = self.game
        colour = "#cc3333" if game.is_race(view) else "#999999"
        facts = f"{game.position(view)} {game.phase(view)} {game.timer(view) and game.timer(view).seconds}"
        nodes, taps, ask = [Node("facts", (self.width / 2, 80), kit.text(facts, 30), facts)], [], None
        for seat, moves in self.stage.moves.items():
            for row, move in enumerate(moves):
                if move == SAY:
                    ask = Ask(seat, move, self.say(_("A word")))
                    continue
                key, at = f"{move}-{seat}", (160 + 200 * seat, 350 + 200 * row)
                nodes.append(
                    Node(key, at, kit.circle(70, colour), self.say(BUTTONS[move]), area=(140, 140, 70))
                )
                taps.append(Gesture(seat, [move], [key]))
        return kit.Scene(nodes, taps, ask)

    def beats(self, event, before, after):
        yield self.beat(0, _("{name} moves.", name=self.name(event.seat)))

    def prompt(self, view, seat):
        return _("Quick!")
