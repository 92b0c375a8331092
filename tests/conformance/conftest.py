from stolek.games import game_ids
from tests.conformance.playouts import variants


def pytest_generate_tests(metafunc):
    if "variant" in metafunc.fixturenames:
        metafunc.parametrize("variant", list(variants()), ids=str)
    if "game_id" in metafunc.fixturenames:
        metafunc.parametrize("game_id", game_ids())
