"""Sentences that several dice games use: who is ahead, and whether to throw or to stop."""

from collections import Counter
from collections.abc import Sequence

from stolek.bots.chances import how_often
from stolek.core.text import Text, _, ngettext

GAME, ROUND = _("the game"), _("the round")


def after_rounds(rounds: int) -> Text:
    return ngettext("The game ends after {n} round.", "The game ends after {n} rounds.", rounds)


def spoken(faces: Sequence[int]) -> list[Text]:
    """In words, for "hold 2" could mean two dice."""
    return [_alike(face, count) for face, count in Counter(faces).items()]


def _alike(face: int, count: int) -> Text:
    return (
        ngettext("a one", "{n} ones", count),
        ngettext("a two", "{n} twos", count),
        ngettext("a three", "{n} threes", count),
        ngettext("a four", "{n} fours", count),
        ngettext("a five", "{n} fives", count),
        ngettext("a six", "{n} sixes", count),
    )[face - 1]


def throw_caption(dice: int) -> Text:
    return ngettext("Throw {n} die", "Throw {n} dice", dice)


def throws_left(throws: int) -> Text:
    return ngettext("{n} throw is left.", "{n} throws are left.", throws)


def in_points(points: int) -> Text:
    return ngettext("{n} point", "{n} points", points)


def foremost(measure: Text, names: Sequence[str], scores: Sequence[float], ranks: Sequence[int]) -> Text:
    """Of two or more players: those who share the first place, or else the first and who comes next."""
    first, second = ([seat for seat, rank in enumerate(ranks) if rank == place] for place in (1, 2))
    leaders, score = [names[seat] for seat in first], scores[first[0]]
    if not second:
        return _("{measure}: {names}, level at {score}.", measure=measure, names=leaders, score=score)
    return _(
        "{measure}: {name} ({score}), then {others} ({next}).",
        measure=measure,
        name=leaders,
        score=score,
        others=[names[seat] for seat in second],
        next=scores[second[0]],
    )


def is_rarer(chance: float, other: float) -> bool:
    """By enough to be worth saying."""
    return chance < other - 0.02


def rather_throw(prize: Text, throwing: float, stopping: float) -> Text:
    """From the chances of winning the GAME or the ROUND."""
    often, other = how_often(throwing), how_often(stopping)
    if often == other:
        return _("Throwing wins {prize} a little more often than stopping.", prize=prize)
    return _(
        "If you throw, you win {prize} {often}; if you stop, {other}.", prize=prize, often=often, other=other
    )


def rather_stop(prize: Text, stopping: float, throwing: float) -> Text:
    often, other = how_often(stopping), how_often(throwing)
    if often == other:
        return _("Another throw would not make you likelier to win {prize}.", prize=prize)
    return _(
        "If you stop, you win {prize} {often}; if you throw, {other}.", prize=prize, often=often, other=other
    )
