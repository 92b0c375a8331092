from stolek.kit import Encoding
from stolek_pig.rules import Pig, State


class PigEncoding(Encoding[Pig, State]):
    def actions(self) -> list[str]:
        return ["roll", "save"]

    def features(self, view: State, seat: int) -> list[float]:
        return [
            min(points / self.game.target, 1) for points in (view.at_stake, *self.around(view.saved, seat))
        ]
