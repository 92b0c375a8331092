from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, _, sentences
from stolek.games.dice._shared.appraising import DiceAppraiser, by_seat, held_in
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.holder import held_by
from stolek.games.dice._shared.notation import STOP
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice._shared.shares import unloaded
from stolek.games.dice._shared.words import is_rarer
from stolek.games.dice.four_two_one import outlook
from stolek.games.dice.four_two_one.outlook import Table
from stolek.games.dice.four_two_one.reasons import why_stop
from stolek.games.dice.four_two_one.rules import DICE, FourTwoOne
from stolek.games.dice.four_two_one.showing import ranks, without_stopping
from stolek.games.dice.four_two_one.throws import as_number


class Waiter(DiceAppraiser[FourTwoOne, Contest]):
    def between_turns(self, state: Contest) -> Array:
        return by_seat(state.round, outlook.between_turns(Table.of(self.game, state)), self.game.players)

    def throwing(self, state: Contest) -> Array:
        answer = outlook.carried(Table.of(self.game, state)).prospects(
            held_in(state), self.game.throws_left(state)
        )
        return by_seat(state.round, unloaded(answer), self.game.players)

    def flaw(self, state: Contest, move: str, best: str) -> Text | None:
        game, rank, faces = self.game, ranks(self.game.all_runs), state.hand.faces
        if move == STOP:
            return sentences(_("{throw} is not good enough.", throw=as_number(faces)), why_stop(game, state))
        held, left = held_by(state.hand, move), game.throws_left(state)
        if best == STOP:
            worse = outlook.plan_for(game, state).endings(held, left) @ (
                rank < rank[cup_of(DICE).number[faces]]
            )
            return _(
                "You give up {throw}, and end with a worse throw {often}. The others get more throws too.",
                throw=as_number(faces),
                often=how_often(worse),
            )
        shown = state.round.standings(game.merit)
        for mark in [shown[0][1], shown[-1][1]] if shown else [faces]:
            beats = (rank > rank[cup_of(DICE).number[mark]]).astype(float)
            beating = without_stopping(beats, left + 1) if shown else Plan.towards(DICE, beats)
            chance = beating.prospect(held, left)
            if is_rarer(chance, beating.prospect(held_by(state.hand, best), left)):
                return _(
                    "This way you can beat {throw} only {often}.",
                    throw=as_number(mark),
                    often=how_often(chance),
                )
        return None
