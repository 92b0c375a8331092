from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, ngettext
from stolek.games.dice._shared.appraising import DiceAppraiser
from stolek.games.dice._shared.notation import STOP
from stolek.games.dice._shared.odds import sums
from stolek.games.dice._shared.tally import Tally
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.ship_captain_crew import outlook
from stolek.games.dice.ship_captain_crew.rules import ShipCaptainCrew, miles


class Pilot(DiceAppraiser[ShipCaptainCrew, Tally]):
    def between_turns(self, state: Tally) -> Array:
        return outlook.between_turns(state.totals, state.turns, self.game.rounds)

    def throwing(self, state: Tally) -> Array:
        found, left = len(state.hand.held), MOST_THROWS - state.hand.throws
        return outlook.throwing(state.totals, state.turns, self.game.rounds, found, left)

    def flaw(self, state: Tally, move: str, best: str) -> Text:
        now = miles(state.hand)
        if move != STOP:
            return ngettext(
                "You give up {n} sure mile, and the next throw shows fewer {often}.",
                "You give up {n} sure miles, and the next throw shows fewer {often}.",
                now,
                often=how_often(sum(chance for shown, chance in sums(2).items() if shown < now)),
            )
        if state.turns + 1 == self.game.rounds * self.game.players and (
            state.totals[-1] + now < max(state.totals)
        ):
            return ngettext(
                "With {n} mile you stay behind, and the game is over.",
                "With {n} miles you stay behind, and the game is over.",
                now,
            )
        return ngettext(
            "You settle for {n} mile, though two dice show more {often}.",
            "You settle for {n} miles, though two dice show more {often}.",
            now,
            often=how_often(sum(chance for shown, chance in sums(2).items() if shown > now)),
        )
