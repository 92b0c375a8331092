"""What `stolek simulate --league` prints."""

import json
from collections import Counter
from collections.abc import Sequence

from stolek.arena.league import Forfeit, League, Line
from stolek.arena.series import Outcome
from stolek.cli.common import speaker
from stolek.core.text import _, ngettext, printable

#: Of one bot's different faults, so many are told. JSON has them all.
MOST_CAUSES = 3


def report(league: League, outcomes: Sequence[Outcome], as_json: bool) -> None:
    bots, lines, forfeits = league.series.bots, league.lines(outcomes), league.forfeits(outcomes)
    if as_json:
        totals = {"games": len(outcomes), "games_per_pair": league.games}
        print(json.dumps({**totals, **_to_json(bots, lines, forfeits)}))
    else:
        say = speaker()
        print(say(_("Games: {games}; of each pair: {each}", games=len(outcomes), each=league.games)))
        print(*map(printable, [*_cross_table(bots, lines), *_faults(bots, forfeits)]), sep="\n")


def _to_json(bots: Sequence[str], lines: Sequence[Line], forfeits: Sequence[Forfeit]) -> dict[str, object]:
    return {
        "bots": bots,
        "places": [line.place for line in lines],
        "points": [line.points for line in lines],
        "cross_table": [
            [None if rival == bot else points for rival, points in enumerate(line.against)]
            for bot, line in enumerate(lines)
        ],
        "ratings": [round(line.rating.value) for line in lines],
        "rating_intervals": [[round(line.rating.low), round(line.rating.high)] for line in lines],
        "faults": [
            {"bot": bots[bot], "rival": bots[rival], "game": leg, "kind": each.kind, "cause": str(each.cause)}
            for bot, rival, leg, each in forfeits
        ],
    }


def _cross_table(bots: Sequence[str], lines: Sequence[Line]) -> list[str]:
    say, order = speaker(), sorted(range(len(bots)), key=lambda bot: lines[bot].place)
    numbers = [str(number) for number in range(1, len(bots) + 1)]
    rows = [["", say(_("Bot")), *numbers, *map(say, (_("Points"), _("Rating"), _("95% interval")))]]
    for number, bot in zip(numbers, order, strict=True):
        line = lines[bot]
        against = ["–" if rival == bot else say(line.against[rival]) for rival in order]
        value, low, high = (f"{round(each):+}" for each in line.rating)
        rows.append([number, bots[bot], *against, say(line.points), value, f"{low} … {high}"])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(f"{cell:{'<' if at == 1 else '>'}{widths[at]}}" for at, cell in enumerate(row))
        for row in rows
    ]


def _faults(bots: Sequence[str], forfeits: Sequence[Forfeit]) -> list[str]:
    say, told = speaker(), []
    for bot, name in enumerate(bots):
        causes = Counter(say(each.fault.cause) for each in forfeits if each.bot == bot)
        if causes:
            lost = ngettext("{bot} forfeits {n} game:", "{bot} forfeits {n} games:", causes.total(), bot=name)
            told += ["", say(lost), *(f"  {n}× {cause}" for cause, n in causes.most_common(MOST_CAUSES))]
            told += ["  …"] if len(causes) > MOST_CAUSES else []
    return told
