import pytest

from tests.storage.home import home_at


@pytest.fixture
def home(db):
    with home_at(db) as opened:
        yield opened
