"""Weighs every place, then looks at what its best few moves would leave for the others."""

from stolek.bots.brain import Brain, Seen
from stolek.core.game import with_item
from stolek.games.boards.four_in_a_row_3d.rules import LEVELS, NAMES, FourInARow3D, Position, State

CHECKED = {"easy": 1, "medium": 8, "strong": 40}


class FourInARow3DBrain(Brain[FourInARow3D, State]):
    def sensible(self, seen: Seen[State]) -> str:
        worth = self.weighed(seen.view.position, seen.seat)
        likely = sorted(self.rng.sample(list(worth), len(worth)), key=worth.__getitem__, reverse=True)
        return max(likely[: CHECKED[self.level]], key=lambda move: self.outlook(seen, move))

    def weighed(self, position: Position, seat: int) -> dict[str, int]:
        lines, landings = self.game.lines, position.landings()
        if self.game.in_hand(position, seat):
            return {NAMES[end // LEVELS]: lines.worth(position.stones, seat, end) for end in landings}
        worth = {}
        for start in position.tops(seat):
            rest = with_item(position.stones, seat, position.stones[seat] ^ 1 << start)
            given_up = lines.worth(rest, seat, start)
            for end in landings:
                if end // LEVELS != start // LEVELS:
                    move = f"{NAMES[start // LEVELS]}-{NAMES[end // LEVELS]}"
                    worth[move] = lines.worth(rest, seat, end) - given_up
        return worth

    def outlook(self, seen: Seen[State], move: str) -> tuple[bool, list[int], bool]:
        """Winning comes first, then leaving no win to the others in their order, then a double threat."""
        after = self.game.play(seen.view, seen.seat, move)[0]
        others = [(seen.seat + later) % self.game.players for later in range(1, self.game.players)]
        dangers = [-self.threats(after.position, other) for other in others]
        return bool(after.winning), dangers, self.threats(after.position, seen.seat) >= self.game.players

    def threats(self, position: Position, seat: int) -> int:
        lines, own = self.game.lines, position.stones[seat]
        return sum(bool(lines.completed(own | 1 << place, place)) for place in position.landings())
