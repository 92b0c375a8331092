"""What morris moves are worth, and what is wrong with a poor one."""

from collections.abc import Iterator, Mapping, Sequence

from stolek.bots.brain import Seen
from stolek.core.text import Text, _
from stolek.games.boards._shared.duel import CLAIM
from stolek.games.boards._shared.weighing import Line, Missed, SearchingAppraiser
from stolek.games.boards.morris.hints import closable
from stolek.games.boards.morris.rules import Morris, State, parsed, spelled


class MorrisAppraiser(SearchingAppraiser[Morris, State]):
    spread = 100

    def fault(self, seen: Seen[State], move: str, values: Mapping[str, float]) -> Text:
        if self._mill_let_in(seen, move):
            return _("The other player can now close a mill and take one of your men.")
        return super().fault(seen, move, values)

    def punishment(self, seen: Seen[State], move: str) -> Sequence[str]:
        mill = self._mill_let_in(seen, move)
        return [f"{1 - seen.seat} {mill}"] if mill else super().punishment(seen, move)

    def faults(self, played: Line[State], better: Line[State]) -> Iterator[Text | Missed]:
        if _takes(better, 0) and not _takes(played, 0):
            yield Missed(_("You can close a mill here, and this move misses it."))
        gain, possible = played.gain(self.game.lead), better.gain(self.game.lead)
        if gain < possible:
            if self._threats(played, 1) > 1:
                yield _("The other player can now threaten two mills at once.")
            if self._threats(better, 0) > 1 >= self._threats(played, 0):
                yield Missed(_("You can threaten two mills at once here, and this move misses it."))
            if gain < 0:
                yield _("If you both go on as I would, this soon costs you a man.")
            if possible > 0:
                yield Missed(_("I see a way for you to win more here than this move does."))
        if (
            _takes(played, 0)
            and _takes(better, 0)
            and parsed(played.moves[0])[:2] == parsed(better.moves[0])[:2]
        ):
            yield Missed(_("The mill is good, but it is better to take another man."))

    def _mill_let_in(self, seen: Seen[State], move: str) -> str | None:
        """One that the best move stops. The search may put off closing it, but it is the plainest answer."""
        let_in, left = (
            self._mills_after(seen, each) for each in (move, self.weighed(seen, [move]).best.move)
        )
        return let_in[0] if let_in and not left else None

    def _mills_after(self, seen: Seen[State], move: str) -> list[str]:
        after = self.game.play(seen.view, seen.seat, move)[0]
        replies = () if after.ranks else self.game.legal(after.position)
        return [spelled(reply) for reply in replies if reply.taken is not None]

    def _threats(self, line: Line[State], ply: int) -> int:
        """On how many points the player of this ply could then close a mill."""
        if ply >= len(line.moves):
            return 0
        return len(closable(self.game, line.states[ply + 1].position, line.states[ply].position.turn))


def _takes(line: Line[State], ply: int) -> bool:
    return ply < len(line.moves) and line.moves[ply] != CLAIM and parsed(line.moves[ply]).taken is not None
