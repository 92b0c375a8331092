"""Worked games and real files that may lie beside the checkout. Without them, their tests are skipped."""

import json
from pathlib import Path

REFERENCES = Path(__file__).parents[2] / "shared"


def cases():
    return [
        case for path in sorted(REFERENCES.glob("cases/*.json")) for case in json.loads(path.read_bytes())
    ]
