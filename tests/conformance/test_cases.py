"""The worked games of `tests/cases`."""

import json
from pathlib import Path

import pytest

import stolek

FOLDER = Path(__file__).parents[1] / "cases"
CASES = [case for path in sorted(FOLDER.glob("*.json")) for case in json.loads(path.read_bytes())]


@pytest.mark.parametrize("case", CASES, ids=[f"{case['record']['game']}: {case['name']}" for case in CASES])
def test_worked_case(case):
    match, expected = stolek.replay(case["record"]), dict(case["expect"])
    for seat, moves in expected.pop("moves", {}).items():
        assert sorted(match.moves(int(seat))) == sorted(moves)
    found = {
        "over": match.over,
        "scores": list(match.scores),
        "to_move": list(match.to_move),
        "winners": [seat for seat, rank in enumerate(match.ranks or ()) if rank == 1],
    }
    assert {name: found[name] for name in expected} == expected
