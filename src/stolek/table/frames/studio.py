"""What one table has painted lately. Screens that see the same share it, and later steps reuse its parts."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from stolek.core.moment import Moment
from stolek.games import painter_of
from stolek.language import Language
from stolek.scene.model import Beat, Scene
from stolek.scene.painter import AnyPainter, Stage
from stolek.scene.players import Player
from stolek.scene.reuse import NoMoves, Parts
from stolek.table.frames.narration import beats_of, captions_of
from stolek.table.frames.patches import LastPatch

#: Parts that show only on one player's turn should last until the next.
SHOWINGS_A_SWEEP = 4


class Painting:
    """One moment on one stage."""

    __slots__ = ("_beats", "_captions", "_scene", "now", "painter", "view")

    def __init__(self, painter: AnyPainter, now: Moment) -> None:
        self.painter, self.now, self.view = painter, now, now.view(painter.stage.viewer)
        self._scene: Scene | None = None
        self._beats: list[Beat] | None = None
        self._captions: list[str] | None = None

    def scene(self) -> Scene:
        if self._scene is None:
            self._scene = self.painter.scene(self.view)
        return self._scene

    def captions(self) -> list[str]:
        if self._captions is None:
            self._captions = captions_of(self.painter, self.view, self.now)
        return self._captions

    def beats(self) -> list[Beat]:
        """Those of the step that led here."""
        if self._beats is None:
            self._beats = beats_of(self.painter, self.now)
            if self.now.over:
                self._beats += (replace(beat, finale=True) for beat in self.painter.finale(self.view))
        return self._beats


class Studio:
    def __init__(self) -> None:
        self._keepers: dict[Hashable, AnyPainter] = {}
        self._idle_keepers: dict[Hashable, AnyPainter] = {}
        self._paintings: dict[Hashable, Painting] = {}
        self._showings = 0
        self.last_patch = LastPatch()

    def keeper(
        self, now: Moment, wide: bool, say: Language, players: tuple[Player, ...], viewer: int | None
    ) -> AnyPainter:
        key = (now.game, wide, say, players, viewer, now.ranks)
        if keeper := self._keepers.get(key):
            return keeper
        if (keeper := self._idle_keepers.pop(key, None)) is None:
            keeper = painter_of(now.game.about.id)(now.game, Stage(wide, say, players, viewer, {}, now.ranks))
            keeper.stage = replace(keeper.stage, moves=NoMoves(), parts=Parts())
        self._keepers[key] = keeper
        return keeper

    def painting(self, keeper: AnyPainter, now: Moment, acting: Sequence[int]) -> Painting:
        key = (keeper, now, *acting)
        if (painting := self._paintings.get(key)) is None:
            moves = {seat: now.moves(seat) for seat in acting} if acting else {}
            stage = replace(keeper.stage, moves=moves, keeper=keeper)
            painting = self._paintings[key] = Painting(type(keeper)(now.game, stage), now)
        return painting

    def clear(self) -> None:
        """Once all screens have their pictures of one moment."""
        self._paintings.clear()
        self.last_patch = LastPatch()
        self._showings += 1
        if not self._showings % SHOWINGS_A_SWEEP:
            self._keepers, self._idle_keepers = {}, self._keepers
            for keeper in self._idle_keepers.values():
                if parts := keeper.stage.parts:
                    parts.sweep()
