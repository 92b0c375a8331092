import pytest

from stolek.conformance import checks


@pytest.mark.parametrize("check", checks("pig"), ids=str)
def test_conformance(check):
    check()
