"""What a game has beside its rules and its scene: a rules page, a set to print, and perhaps an encoding."""

from stolek.conformance.playouts import Variant, playout, sampled
from stolek.core.encoding import InParts
from stolek.core.game import BLANK
from stolek.formats.printing.book import printed_game
from stolek.games import encoding_of, rules_of, rules_page
from stolek.language import LANGUAGES


def check_the_rules_page_begins_with_a_title(variant: Variant) -> None:
    for code in LANGUAGES:
        for paper in (False, True):
            assert rules_page(variant.rules(), code, paper).startswith("# ")


def check_it_prints(variant: Variant) -> None:
    """With the most players only, who need the most pieces."""
    if variant.players == rules_of(variant.game).about.max_players:
        assert printed_game(variant.game, "cs", "a4", variant.players, dict(variant.options))


def check_an_encoding_has_every_move_and_features_of_one_length(variant: Variant) -> None:
    moments, encoding_type = playout(variant), encoding_of(variant.game)
    moves = {move for now in moments for seat in now.to_move for move in now.moves(seat)}
    if encoding_type is None or any(move.endswith(BLANK) for move in moves):
        return
    encoding = encoding_type(moments[0].game)
    actions = list(encoding.actions())
    if isinstance(encoding, InParts):
        moves = {part for move in moves for part in encoding.parts(move)}
    assert len(set(actions)) == len(actions)
    assert moves <= set(actions)
    decisions = sampled([now for now in moments if now.to_move or now.over])
    features = [
        encoding.features(now.view(seat), seat) for now in decisions for seat in range(variant.players)
    ]
    assert len(set(map(len, features))) == 1
    assert all(0 <= number <= 1 for numbers in features for number in numbers)
