"""A long game's lists are made a little at a time."""

import asyncio
from itertools import cycle, islice, pairwise

from stolek.core.moment import Moment
from stolek.games import painter_of, rules_of
from stolek.table.audience import LISTED_AT_ONCE
from tests.hosts.phones import Phone, laid

STEPS = 420


def test_other_work_goes_on_while_a_move_list_is_made_and_it_is_whole(world, monkeypatch):
    now, spelled, counts = Moment.first(rules_of("chess")(2, {"draws": "always-claim"})), [], []
    for step in islice(cycle(("0 g1f3", "1 g8f6", "0 f3g1", "1 f6g8")), STEPS):
        now = now.after(step)
    monkeypatch.setattr(
        painter_of("chess"), "notation", lambda _self, _view, move: spelled.append(move) or move
    )

    async def open_it():
        phone = Phone(world.tables, await laid(world.tables, now), 0)
        shown = asyncio.create_task(phone.shown())
        while not shown.done():
            counts.append(len(spelled))
            await asyncio.sleep(1e-6)
        return shown.result()

    frame = world.run(open_it())
    assert [entry["step"] for entry in frame["history"]] == list(range(1, STEPS + 1))
    assert len(spelled) == STEPS
    assert max(later - earlier for earlier, later in pairwise(counts)) <= 2 * LISTED_AT_ONCE
