from stolek.kit import Brain
from stolek_shout.rules import Shout, State


class ShoutBrain(Brain[Shout, State]):
    def sensible(self, seen):
        game, view = self.game, seen.view
        assert game.start_from(game.position(view)).points == view.points
        assert seen.racing == game.is_race(view)
        if game.needs_privacy(view):
            return game.fill_blank(view, seen.moves[0], self.rng)
        return seen.moves[0] if game.is_forced(seen.moves) else min(seen.moves, key=game.rest_after)
