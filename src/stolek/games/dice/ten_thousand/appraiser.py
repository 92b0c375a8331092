from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.dice._shared.appraising import DiceAppraiser
from stolek.games.dice._shared.notation import ROLL, named_faces
from stolek.games.dice.ten_thousand import outlook
from stolek.games.dice.ten_thousand.outlook import Race
from stolek.games.dice.ten_thousand.rules import BANK, State, TenThousand
from stolek.games.dice.ten_thousand.solver import Loose, fifties, left_by, risk


class Treasurer(DiceAppraiser[TenThousand, State]):
    def between_turns(self, state: State) -> Array:
        return outlook.between_turns(Race.of(self.game, state))

    def throwing(self, state: State) -> Array:
        loose = Loose.of(len(state.hand.loose), state.triple)
        return outlook.throwing(Race.of(self.game, state), loose, fifties(state.points))

    def flaw(self, state: State, move: str, best: str) -> Text | None:
        loose, scores = Loose.of(len(state.hand.loose), state.triple), self.game.scores(state)
        if move == ROLL:
            wins = scores[state.turn] + state.points >= self.game.target
            return sentences(
                _("You already have enough to reach the target.") if wins else None,
                _("You risk {points} points.", points=state.points),
                failing(loose),
            )
        if move == BANK:
            behind = max(scores) - scores[state.turn] - state.points
            return sentences(
                ngettext(
                    "You stop at {points} points, though {n} die scores {often}.",
                    "You stop at {points} points, though {n} dice score {often}.",
                    loose.dice,
                    points=state.points,
                    often=how_often(1 - risk(loose)),
                ),
                _("That leaves you {behind} points behind.", behind=behind) if behind > 0 else None,
            )
        own, other = named_faces(move), named_faces(best)
        if state.keeps[own].points < state.keeps[other].points:
            return _(
                "You keep only {points} points, and this throw holds more.", points=state.keeps[own].points
            )
        if left_by(state, own).dice < left_by(state, other).dice:
            return sentences(_("This leaves you too few dice to throw."), failing(left_by(state, own)))
        return None


def failing(loose: Loose) -> Text:
    return ngettext(
        "{n} die scores nothing {often}.",
        "{n} dice score nothing {often}.",
        loose.dice,
        often=how_often(risk(loose)),
    )
