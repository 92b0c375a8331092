"""A throw that moves nothing passes in a moment."""

from stolek.bots.brain import PAUSE


def test_a_bot_does_not_linger_after_a_throw_that_moved_nothing(world):
    watcher, pauses, due = world.client().lay("ludo", "medium", "medium"), {True: [], False: []}, None
    while not watcher.frame.get("over"):
        frame = watcher.until("frame")
        if due:
            pauses[due[0]].append(world.loop.time() - due[1])
        beats = frame.get("beats", [])
        told = " ".join(beat.get("say", "") for beat in beats)
        shown_at = world.loop.time() + sum(beat["ms"] for beat in beats) / 1000
        due = ("cannot move" in told, shown_at) if "cannot move" in told or "piece out" in told else None
    assert max(pauses[True]) < PAUSE[0] / 2 < min(pauses[False])


def test_a_bot_does_not_linger_after_a_missed_turn(world):
    pauses = []
    while not pauses:
        watcher, shown_at = world.client().lay("goose", "medium", "medium", "medium"), None
        while not watcher.frame.get("over"):
            beats = watcher.until("frame").get("beats", [])
            pauses += [] if shown_at is None else [world.loop.time() - shown_at]
            is_missed = any("misses a turn" in beat.get("say", "") for beat in beats)
            shown_at = world.loop.time() + sum(beat["ms"] for beat in beats) / 1000 if is_missed else None
    assert max(pauses) < PAUSE[0] / 2
