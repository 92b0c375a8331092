from stolek.conformance.playouts import variants
from stolek.games import game_ids


def pytest_generate_tests(metafunc):
    if "variant" in metafunc.fixturenames:
        metafunc.parametrize("variant", [each for game in game_ids() for each in variants(game)], ids=str)
    if "game_id" in metafunc.fixturenames:
        metafunc.parametrize("game_id", game_ids())
