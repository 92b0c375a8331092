"""The screens that a runner shows its table to."""

from collections.abc import Collection, Iterable, Sequence

from stolek.scene.model import Beat, Scene
from stolek.table.frames.frame import build_frame
from stolek.table.frames.picture import Picture
from stolek.table.frames.studio import Studio
from stolek.table.model.table import Table
from stolek.table.outbox import Outbox
from stolek.table.ports import Time
from stolek.table.protocol import Reply

#: Other tables get their turn after a screen's lists have grown by so many steps.
LISTED_AT_ONCE = 50


class Audience:
    def __init__(self, time: Time) -> None:
        #: By the id of the screen.
        self.outboxes: dict[int, Outbox] = {}
        self.studio = Studio()
        self._time = time

    def keep_only(self, screens: Collection[int]) -> None:
        for gone in [key for key in self.outboxes if key not in screens]:
            self.outboxes.pop(gone).close()
        if not self.outboxes:
            self.studio = Studio()

    def pictures(self, table: Table, screens: Iterable[int]) -> list[Picture]:
        pictures = [
            Picture(table.company.setup, table.now, table.screens[key], self.studio) for key in screens
        ]
        self.studio.clear()
        return pictures

    async def catch_up(self, table: Table, screens: Iterable[int]) -> None:
        """A screen that gets a long game's lists anew would otherwise hold up every table."""
        for key in screens if table.now.count > LISTED_AT_ONCE else ():
            picture = Picture(table.setup, table.now, table.screens[key], self.studio)
            lists = self.outboxes[key].sent.lists
            if (first := lists.ready_to(picture) + LISTED_AT_ONCE) < table.now.count:
                for now in table.now.history()[first::LISTED_AT_ONCE]:
                    lists.add(now, picture)
                    await self._time.sleep(0)

    def send_frame(
        self, table: Table, picture: Picture, beats: Sequence[Beat] | None, prelude: Scene | None = None
    ) -> None:
        outbox = self.outboxes[picture.screen.id]
        frame = build_frame(table, picture, beats, outbox.sent, self._time.now())
        if not frame.board:
            frame.prelude = prelude
        outbox.put(frame, picture.last_patch)

    def send(self, replies: Sequence[tuple[int, Reply]]) -> None:
        for screen, reply in replies:
            if outbox := self.outboxes.get(screen):
                outbox.put(reply)
