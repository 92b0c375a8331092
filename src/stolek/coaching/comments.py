"""A review in words, for a screen and for a terminal."""

from collections.abc import Sequence

from stolek.coach.decisions import Decision
from stolek.coach.review import Highlight, Review
from stolek.core.text import Text, _, ngettext, sentences
from stolek.table.model.seat import has_hints

NOT_REVIEWED = _("This is a game of quick hands, so the coach has nothing to say about it.")
ALL_LUCK = _("Only chance decides this game, so nobody could have done better.")
LUCKIEST = _("The luckiest throw")
CARDS_SHOWN = (_("The hidden cards turn out badly for you."), _("The hidden cards turn out well for you."))
VERDICTS = {
    "good": _("A small slip"),
    "inaccuracy": _("A slip"),
    "mistake": _("A mistake"),
    "blunder": _("A big mistake"),
}
TITLES = {
    "seized": _("A chance well taken"),
    "best": _("Your best move"),
    "lucky": _("Good luck"),
    "unlucky": _("Bad luck"),
}
PICTURES = {"fault": "🤔", "seized": "👍", "best": "⭐", "lucky": "🍀", "unlucky": "🌧️"}


def is_all_luck(review: Review) -> bool:
    return not (review.decisions or has_hints(review.game.about.id))


def verdict_on(made: Decision) -> Text:
    return VERDICTS[made.verdict] if made.is_fault else _("A good move")


def title_of(review: Review, point: Highlight) -> Text:
    return verdict_on(review.decisions[point.step]) if point.kind == "fault" else TITLES[point.kind]


def summary(review: Review) -> Text | None:
    if is_all_luck(review):
        return ALL_LUCK
    return _("The graph shows how you stand against a strong rival.") if review.game.players == 1 else None


def account(review: Review, seat: int) -> Text:
    """What a player's game came to."""
    if review.game.about.skill:
        verdicts = [each.verdict for each in review.decisions.values() if each.seat == seat]
        slips, mistakes, blunders = map(verdicts.count, ("inaccuracy", "mistake", "blunder"))
        found = [
            ngettext("{n} slip", "{n} slips", slips),
            ngettext("{n} mistake", "{n} mistakes", mistakes),
            ngettext("{n} big mistake", "{n} big mistakes", blunders),
        ]
        found = [each for each in found if each.values["n"]]
        return _("I found {faults}.", faults=found) if found else _("I found no mistake in your moves.")
    luck, lost = round(100 * review.luck[seat]), round(100 * review.losses[seat])
    gift = _("Luck was with you: +{n}.", n=luck) if luck > 0 else _("Luck was against you: −{n}.", n=-luck)
    cost = _("Your choices cost you {n}.", n=lost) if lost else _("Your choices cost you next to nothing.")
    scale = _("A whole win is worth 100.") if luck or lost else None
    return sentences(
        gift if luck else _("Good and bad luck even out."), None if is_all_luck(review) else cost, scale
    )


def swing(review: Review, step: int, seat: int) -> Text | None:
    """Of the step that follows this count."""
    before, after = [*review.chances[step : step + 2], None, None][:2]
    if not (before and after):
        return None
    return _(
        "Your chances go from {before}% to {after}%.",
        before=percent(before[seat]),
        after=percent(after[seat]),
    )


def standing(chances: Sequence[float] | None, names: Sequence[str]) -> Text | None:
    if chances is None:
        return None
    shares = [
        _("{name} {n}%", name=name, n=percent(share)) for name, share in zip(names, chances, strict=True)
    ]
    return _("Chances: {shares}.", shares=shares)


def percent(share: float) -> int:
    """Rounding never makes something look certain, or impossible."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))
