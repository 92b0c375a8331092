"""What a game has beside its rules and its scene: a rules page, a set to print, and perhaps an encoding."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any
from warnings import warn

from stolek.conformance.playouts import Variant, playout, sampled
from stolek.conformance.scenes import assert_sound
from stolek.conformance.subjects import for_each
from stolek.core.encoding import AnyEncoding, InParts
from stolek.core.errors import InvalidSetup, Refusal
from stolek.core.game import BLANK, AnyGame
from stolek.core.moment import Moment
from stolek.core.options import Option
from stolek.formats.printing import NO_TYPST
from stolek.formats.printing.book import printed_game
from stolek.games import encoding_of, language_of, painter_of, rules_page
from stolek.language import LANGUAGES, language
from stolek.scene.examples import example_moment, example_picture


def check_the_rules_page_begins_with_a_title(variant: Variant) -> None:
    for code in LANGUAGES:
        for paper in (False, True):
            assert rules_page(variant.rules(), code, paper).startswith("# ")


def check_the_rules_picture_shows_a_game_by_these_rules(variant: Variant) -> None:
    game, painter = variant.rules(), painter_of(variant.game)
    assert_sound(example_picture(painter, game, language_of(variant.game, "cs")))
    now = example_moment(painter.example, game)
    assert now.count or not painter.example, "Nothing of the example can be played."


def with_one_option_changed(variant: Variant) -> Iterator[tuple[str, AnyGame, AnyGame]]:
    """A game of another package may leave it to the list of house rules beside its page."""
    game = variant.rules()
    spelled = game.spelled_options()
    for name, option in game.declared_options().items() if variant.is_own else ():
        for value in _some_values(option):
            with suppress(InvalidSetup):
                other = type(game)(game.players, {**spelled, name: value})
                if other.spelled_options() != spelled:
                    yield f"{name}={value}", game, other


def _some_values(option: Option[Any]) -> list[object]:
    limits = option.limits()
    choices = limits.get("choices")
    return choices if isinstance(choices, list) else [*limits.values()] or [True, False, "", "0"]


@for_each(with_one_option_changed)
def check_the_rules_page_follows_every_option(pair: tuple[str, AnyGame, AnyGame]) -> None:
    change, game, other = pair
    for code in LANGUAGES:
        for paper in (False, True):
            assert rules_page(game, code, paper) != rules_page(other, code, paper), f"It hides {change}."


def check_it_prints(variant: Variant) -> None:
    """Without Typst, the pages are still drawn and laid out, and a warning says that no PDF was made."""
    try:
        pdf = printed_game(variant.game, "cs", "a4", variant.players, dict(variant.options))
    except Refusal as refusal:
        if refusal.reason is not NO_TYPST:
            raise
        warn("\n".join(language(code)(NO_TYPST) for code in LANGUAGES), stacklevel=1)
    else:
        assert pdf.startswith(b"%PDF")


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
