"""Seeded damage to what comes from outside. Anything but a clean refusal is raised. Each counts outcomes."""

import copy
import json
from collections import Counter
from functools import cache
from random import Random

import stolek
from stolek.conformance.playouts import random_game
from stolek.core.record import Record
from stolek.formats.files import SavedGame, complaint, endings_for, write_game
from stolek.games import game_ids, rules_of
from stolek.table.frames.offers import WORDINGS
from stolek.table.limits import MESSAGES
from tests.formats.reading import read

WITH_POSITIONS = ("chess", "czech-draughts", "draughts")
SPLINTERS = [
    *'{}[]()"\\:,.-x/*;% \n\0KWB09²ž',
    "1" * 5000,
    "-1",
    "1e999",
    "\u202e",
    "null",
    "{0}",
    "1-0",
    "...",
]
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    7,
    2**70,
    1.5,
    "",
    "x",
    "²",
    "\0",
    "\ud800",
    "{n}",
    "9" * 70,
    [],
    [[]],
    [0],
    {},
]


def damaged_text(text, rng):
    for _change in range(rng.randint(1, 3)):
        start, source = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        filling = rng.choice(["", rng.choice(SPLINTERS), text[source : source + rng.randint(1, 9)]])
        text = text[:start] + filling + text[start + rng.choice((0, 1, 1, 6)) :]
    return text


def damaged_value(value, rng):
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        value, key = (
            copy.copy(value),
            rng.choice(list(value) if isinstance(value, dict) else range(len(value))),
        )
        if rng.random() < 0.1:
            del value[key]
        else:
            value[key] = damaged_value(value[key], rng)
        return value
    return damaged_text(value, rng) if isinstance(value, str) and rng.random() < 0.6 else rng.choice(VALUES)


@cache
def moments(game):
    return random_game(rules_of(game)(), Random(0))[:80]


def outcome(attempt, *refusals):
    try:
        attempt()
    except refusals as refusal:
        told = str(refusal)
    else:
        return "accepted"
    assert 0 < len(told) < 1000, told
    return "refused"


def play_on(match):
    match.advance()
    for seat in match.to_move[:1]:
        match.play(seat, stolek.bot("random", 0).choose(match, seat))
    stolek.replay(match.record())


def fuzz_records(rng, count):
    def attempt():
        record = Record.of(rng.choice(moments(rng.choice(game_ids())))).to_json()
        play_on(stolek.replay(damaged_value(record, rng), seed=0))

    return Counter(outcome(attempt, stolek.InvalidRecord) for _ in range(count))


def fuzz_positions(rng, count):
    def attempt():
        now = rng.choice(moments(game := rng.choice(WITH_POSITIONS)))
        play_on(stolek.start(game, position=damaged_text(now.game.position(now.state), rng)))

    return Counter(outcome(attempt, stolek.InvalidSetup) for _ in range(count))


def fuzz_files(rng, count):
    """PGN, PDN and JSON."""
    outcomes = Counter()
    for _ in range(count):
        now = rng.choice(moments(rng.choice(WITH_POSITIONS))[:30])
        ending = rng.choice(endings_for(now.game) + endings_for(now.game)[1:] * 3)
        text = damaged_text(write_game(SavedGame(now, ("Žofie", "")), ending), rng)
        games = read(text.encode(rng.choice(["utf-8", "utf-16", "cp1250"]), "replace"), f"games.{ending}")
        assert games
        for game in games:
            if isinstance(game, SavedGame):
                assert all(write_game(game, each).encode() for each in endings_for(game.now.game))
            else:
                assert complaint(game, "cs")
        outcomes["accepted" if all(isinstance(game, SavedGame) for game in games) else "refused"] += 1
    return outcomes


def sound_request(frame, rng):
    gesture = rng.choice(frame["scene"].get("gestures") or [{"seat": 0, "moves": ["roll"], "path": ["x"]}])
    asked = {"id": str(rng.random()), "phase": frame["phase"], "seat": gesture["seat"]}
    return asked | rng.choice(
        [
            *[{"type": "move", "moves": gesture["moves"], "reaction": 500}] * 6,
            {"type": "faces", "faces": [1, 2]},
            {"type": "why", "taps": gesture["path"]},
            {"type": "look", "step": 1},
            {"type": "turn", "wide": True},
            {"type": "act", **rng.choice(frame.get("offers") or [{"action": "fill-bot"}])},
            {"type": "react", "reaction": "wow"},
            {"type": "act", "action": rng.choice(list(WORDINGS))},
            {"type": rng.choice(["takeback", "lift", "rematch", "pong"]), "number": 1},
        ]
    )


def fuzz_socket(player, rng, count):
    """The host's log must then be empty. After each burst, the table must still answer."""
    outcomes, burst = Counter(), MESSAGES.at_once // 2
    for _burst in range(count // burst):
        game = rng.choice(game_ids())
        others = ["easy"] * (rules_of(game)().players - 1)
        player.lay(game, "here", *others, **rng.choice([{}, {}, {"real_dice": "on"}]))
        for _ in range(burst):
            request = sound_request(player.frame, rng)
            texts = json.dumps(damaged_value(request, rng)), damaged_text(json.dumps(request), rng)
            player.socket.send(rng.choices([*texts, rng.randbytes(20)], [12, 4, 1])[0][:4000])
        player.send(type="move", id="last", phase="none", seat=99, moves=["x"])
        while player.until("refused").get("id") != "last":
            outcomes["refused"] += 1
        outcomes["sent"] += burst
        player.come_back().socket.close()
    return outcomes
