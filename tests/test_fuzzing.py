from random import Random

import pytest

from tests.fuzzing import fuzz_files, fuzz_positions, fuzz_records, fuzz_socket
from tests.server import Server


@pytest.mark.parametrize("fuzz", [fuzz_records, fuzz_positions, fuzz_files])
def test_damaged_input_is_read_or_refused_cleanly(fuzz):
    assert fuzz(Random(1), 500).keys() == {"accepted", "refused"}


def test_damaged_messages_are_refused_cleanly(client, tmp_path):
    with Server(tmp_path) as server:
        assert fuzz_socket(client(server), Random(1), 1000)["refused"] > 500
