"""Much more of the test suite's fuzzing. It stops at the first answer that is not a clean refusal.

python -m benchmarks.fuzz [--count N] [--seed S]
"""

import argparse
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.clients import Client
from tests.fuzzing import fuzz_files, fuzz_positions, fuzz_records, fuzz_socket
from tests.server import Server

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=2)
    asked = parser.parse_args()
    for fuzz in (fuzz_records, fuzz_positions, fuzz_files):
        print(fuzz.__name__, dict(fuzz(Random(asked.seed), asked.count)), flush=True)
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, closing(Client(server)) as player:
        print("fuzz_socket", dict(fuzz_socket(player, Random(asked.seed), asked.count)))
