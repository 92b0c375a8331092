"""What a game has beside its rules and its scene: a rules page, a set to print, and perhaps an encoding."""

from collections.abc import Iterator, Sequence

from stolek.conformance.playouts import Variant, playout, sampled
from stolek.conformance.subjects import for_each
from stolek.core.encoding import AnyEncoding, InParts
from stolek.core.errors import InvalidSetup
from stolek.core.game import BLANK
from stolek.core.moment import Moment
from stolek.formats.printing.book import printed_game
from stolek.games import encoding_of, rules_page
from stolek.language import LANGUAGES


def check_the_rules_page_begins_with_a_title(variant: Variant) -> None:
    for code in LANGUAGES:
        for paper in (False, True):
            assert rules_page(variant.rules(), code, paper).startswith("# ")


def check_it_prints(variant: Variant) -> None:
    assert printed_game(variant.game, "cs", "a4", variant.players, dict(variant.options)).startswith(b"%PDF")


def encodings(variant: Variant) -> Iterator[tuple[AnyEncoding, Sequence[Moment]]]:
    if encoding_type := encoding_of(variant.game):
        moments = playout(variant)
        yield encoding_type(moments[0].game), moments


@for_each(encodings)
def check_an_encoding_has_every_move(encoded: tuple[AnyEncoding, Sequence[Moment]]) -> None:
    """Free text cannot be listed, and is the only reason for an encoding to refuse."""
    encoding, moments = encoded
    listed = {move for now in moments for seat in now.to_move for move in now.moves(seat)}
    moves = {move for move in listed if not move.endswith(BLANK)}
    try:
        actions = list(encoding.actions())
    except InvalidSetup:
        assert moves != listed, "It lists no actions, though the game has no free text."
    else:
        if isinstance(encoding, InParts):
            moves = {part for move in moves for part in encoding.parts(move)}
        assert len(set(actions)) == len(actions)
        assert moves <= set(actions)


@for_each(encodings)
def check_an_encoding_has_features_of_one_length(encoded: tuple[AnyEncoding, Sequence[Moment]]) -> None:
    encoding, moments = encoded
    decisions = sampled([now for now in moments if now.to_move or now.over])
    seats = range(encoding.game.players)
    features = [encoding.features(now.view(seat), seat) for now in decisions for seat in seats]
    assert len(set(map(len, features))) == 1
    assert all(0 <= number <= 1 for numbers in features for number in numbers)
