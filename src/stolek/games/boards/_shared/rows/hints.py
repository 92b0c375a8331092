"""What a stone achieves, the weightiest thing first. Each is a fact of the board, not an opinion."""

from collections.abc import Iterator, Sequence

from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.rows.lines import Lines

VICTORY = _("This completes your row and wins.")


def reasons(lines: Lines, stones: Sequence[int], seat: int, place: int, free_after: int) -> Iterator[Text]:
    """`stones` are without the one that is put on `place`. `free_after` is where the next one can go."""
    everyone, own = sum(stones), stones[seat]
    built = [line for line in lines.through[place] if not line & everyone & ~own]
    spoilt = [
        line
        for line in lines.through[place]
        if line & everyone and any(line & everyone == line & theirs for theirs in stones if theirs != own)
    ]
    longest_built = max(((line & own).bit_count() + 1 for line in built), default=0)
    longest_spoilt = max(((line & everyone).bit_count() for line in spoilt), default=0)
    if longest_spoilt == lines.length - 1:
        yield _("Another player’s row lacks only this place. Block it.")
    ways = len(_last_gaps(built, everyone | 1 << place, free_after))
    if ways > 1:
        yield _("A row of yours can then be finished in {n} different places.", n=ways)
    for theirs in stones:
        lines_of_theirs = [line for line in spoilt if line & theirs]
        if len(_last_gaps(lines_of_theirs, everyone | 1 << place, free_after)) > 1:
            yield _("Another player’s stone here would make two threats at once. Get there first.")
    if ways:
        yield _("Your row then lacks just one stone.")
    if longest_spoilt > 1 and longest_spoilt >= longest_built:
        yield _("This blocks a row in which another player has {n} stones.", n=longest_spoilt)
    if longest_built > 1:
        yield _("This gives you {n} stones in a row that nobody has blocked.", n=longest_built)
    if built:
        yield ngettext(
            "One row that nobody has blocked runs through this place.",
            "{n} rows that nobody has blocked run through this place.",
            len(built),
        )
    if spoilt:
        yield _("This blocks a row that another player has begun.")


def _last_gaps(lines: list[int], taken: int, free: int) -> set[int]:
    return {gap for line in lines if (gap := line & ~taken).bit_count() == 1 and gap & free}
