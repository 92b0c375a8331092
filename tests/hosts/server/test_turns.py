import asyncio
from math import inf

from stolek.hosts.server.turns import Kind, Turns

TOUGH, EIGHTH, EASY = Kind(("tough",)), Kind(("eighth",)), Kind(("easy",))
HINT, CLOCKED = Kind(("hint",), is_urgent=True), Kind(("clocked",), is_urgent=True)
SECONDS = {TOUGH: 1, EIGHTH: 1.5, EASY: 0.01, HINT: 0.4, CLOCKED: 1}


class Room:
    """Two workers a lane. A thought lasts until the test ends it."""

    def __init__(self, known=SECONDS):
        self.turns, self.loop, self.thinking = Turns(2), asyncio.new_event_loop(), []
        for kind in known:
            self.ask(kind)
            self.end()

    def ask(self, kind, times=1, due=inf):
        async def think():
            self.thinking.append((kind, await self.turns.take(kind, due), due))

        tasks = [self.loop.create_task(think()) for _time in range(times)]
        self.settle()
        return tasks

    def end(self, settle=True):
        kind, lane, _due = self.thinking.pop(0)
        self.turns.give_back(kind, lane, SECONDS[kind])
        if settle:
            self.settle()

    def settle(self):
        for _round in range(3):
            self.loop.run_until_complete(asyncio.sleep(0))

    @property
    def kinds(self):
        return [kind for kind, _lane, _due in self.thinking]

    def __enter__(self):
        return self

    def __exit__(self, *_failure):
        while self.thinking:
            self.end()
        assert not asyncio.all_tasks(self.loop)
        self.loop.close()


def test_neither_a_hint_nor_a_quick_bot_waits_behind_thirty_tough_ones():
    with Room() as room:
        room.ask(TOUGH, 30)
        room.ask(HINT, 30)
        room.ask(EASY)
        assert room.kinds == [TOUGH, TOUGH, HINT, HINT, EASY]


def test_a_kind_leaves_the_quick_lane_once_it_is_known_to_be_slow():
    with Room(known=()) as room:
        room.ask(TOUGH, 30)
        room.ask(EASY)
        room.end()
        assert sorted(room.kinds) == [EASY, TOUGH, TOUGH, TOUGH]


def test_the_kinds_of_a_lane_take_turns():
    with Room() as room:
        room.ask(TOUGH, 30)
        room.ask(EIGHTH, 2)
        started = []
        for _thought in range(5):
            room.end()
            started.append(room.kinds[-1])
        assert started == [EIGHTH, TOUGH, EIGHTH, TOUGH, TOUGH]


def test_the_one_with_the_least_time_on_its_clock_goes_first():
    with Room() as room:
        room.ask(CLOCKED, 30, due=60)
        room.ask(CLOCKED, due=1)
        room.end()
        assert [due for _kind, _lane, due in room.thinking] == [60, 1]


def test_a_thought_that_is_dropped_as_it_waits_or_as_its_turn_comes_keeps_no_worker():
    with Room() as room:
        *_thinking, waiting, chosen = room.ask(TOUGH, 4)
        waiting.cancel()
        room.end(settle=False)
        chosen.cancel()
        room.end()
        room.ask(TOUGH, 3)
        assert room.kinds == [TOUGH, TOUGH]
