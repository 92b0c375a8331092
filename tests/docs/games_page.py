"""Writes docs/games.md from the games themselves.

python -m tests.docs.games_page
"""

from pathlib import Path

from stolek.games import SHELVES, family_of, game_ids, language_of, rules_of

DOCS = Path(__file__).parents[2] / "docs"
HEAD = """# The games and their options

`stolek rules GAME` prints a game's rules, and [Notation](notation.md) has its moves and scores. Give an
option as `--option NAME=VALUE`, or in `stolek.start(options=…)`. One that is given beside `rules=PRESET`
wins over the preset.

This page is written by `python -m tests.docs.games_page`.
"""


def typed(value):
    return "none" if value in (None, "") else f"`{str(value).lower()}`"


def allowed(option, say):
    limits = option.limits()
    if "choices" in limits:
        listed = "; ".join(f"`{name}`: {say(label)}" for name, label in option.choices.items())
        return listed if option.kind == "choice" else f"Several, with commas. {listed}"
    if "min" in limits:
        return f"{limits['min']:,}–{limits['max']:,}"
    return {"flag": "`true`, `false`", "seats": "Seats, with commas"}.get(option.kind, "Text")


def section(game_id):
    rules, say = rules_of(game_id), language_of(game_id, "en")
    about = rules.about
    players = "–".join(map(str, dict.fromkeys((about.min_players, about.max_players))))
    yield f"\n### {say(about.title)}\n"
    czech, minutes = language_of(game_id, "cs")(about.title), "{}–{}".format(*about.minutes)
    yield f"`{game_id}` · {czech} · {players} players · from age {about.min_age} · {minutes} minutes"
    if rules.declared_options():
        yield "\n| Option | Meaning | Default | Values |\n|---|---|---|---|"
    for name, option in rules.declared_options().items():
        default = typed(option.spell(option.default))
        yield f"| `{name}` | {say(option.label)} | {default} | {allowed(option, say)} |"
    if rules.presets:
        yield "\n| Preset | Name | Sets |\n|---|---|---|"
    for name, preset in rules.presets.items():
        sets = ", ".join(f"`{option}={str(value).lower()}`" for option, value in preset.options.items())
        yield f"| `rules={name}` | {say(preset.label)} | {sets or 'The defaults'} |"


def page():
    lines = [HEAD.rstrip()]
    for family, title in SHELVES.items():
        games = [game for game in game_ids(with_guests=False) if family_of(game) == family]
        lines += [f"\n## {title}", *(line for game in games for line in section(game))]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (DOCS / "games.md").write_text(page(), encoding="utf-8")
