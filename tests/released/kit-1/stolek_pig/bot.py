from stolek.kit import Brain, Seen
from stolek_pig.rules import Pig, State


class PigBrain(Brain[Pig, State]):
    def sensible(self, seen: Seen[State]) -> str:
        enough = min(20, self.game.target - seen.view.saved[seen.seat])
        return "save" if seen.view.at_stake >= enough else "roll"
