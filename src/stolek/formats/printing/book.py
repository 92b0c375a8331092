"""Gathers what a PDF shows, and has Typst set it with `book.typ`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from stolek.core.errors import Refusal
from stolek.core.game import AnyGame
from stolek.core.text import _
from stolek.formats.printing import NO_TYPST, pages
from stolek.formats.printing.prose import figure, prose
from stolek.games import (
    SHELVES,
    family_of,
    game_ids,
    language_of,
    outfit_of,
    painter_of,
    rules_of,
    rules_page,
)
from stolek.language import language
from stolek.scene.examples import cover_picture, example_picture, setup_picture
from stolek.scene.painter import with_stand_ins
from stolek.scene.palette import DARK_WOOD, INK, PAPER, WOOD
from stolek.scene.pictures import emoji_picture
from stolek.scene.svg import group, tag

CREDIT = _("Stolek · emoji by Twemoji, CC BY 4.0")


def printed_game(
    game_id: str,
    code: str,
    paper: str = "a4",
    players: int | None = None,
    options: Mapping[str, object] | None = None,
) -> bytes:
    """The rules and the things to cut out, which are for a full table unless `players` is given."""
    game, say, outfit = (
        _on_paper(game_id, code, players, options),
        language_of(game_id, code),
        outfit_of(game_id),
    )
    full = _on_paper(game_id, code, players or game.about.max_players, options)
    painter = with_stand_ins(painter_of(game_id), full, say, outfit.wide, viewer=0)
    leaves = pages.leaves(outfit(painter).parts(), say)
    definitions = tag("defs", painter.board().art)
    two_sided = any(leaf.back for leaf in leaves)
    advice = _("Print on one side at 100% size, on stiff paper if you can, and cut along the marks.")
    if two_sided:
        advice = _(
            "Print on both sides at 100% size, flipping on the long edge, on stiff paper if you can. "
            "Cut along the marks."
        )
    sides = [[side and pages.picture(group(definitions, side)) for side in leaf] for leaf in leaves]
    chapter = _chapter(game, code) | {"advice": say(advice) if leaves else ""}
    blank = say(_("This side stays empty, so that the backs line up."))
    return _typeset(
        code, paper, title=chapter["title"], game=chapter, leaves=sides, two_sided=two_sided, blank=blank
    )


def rule_book(code: str, paper: str = "a4") -> bytes:
    say = language(code)
    games = sorted((_on_paper(game_id, code) for game_id in game_ids()), key=lambda game: game.about.min_age)
    shelves = [
        {
            "title": say(title),
            "games": [_chapter(game, code) for game in games if family_of(game.about.id) == family],
        }
        for family, title in SHELVES.items()
    ]
    return _typeset(code, paper, title=say(_("The Rule Book")), contents=say(_("Contents")), shelves=shelves)


def _on_paper(
    game_id: str, code: str, players: int | None = None, options: Mapping[str, object] | None = None
) -> AnyGame:
    """Paper is played by people in one room, so it starts from what the lobby proposes to those."""
    rules = rules_of(game_id)
    return rules(players, {**rules.proposals(code, one_room=True), **(options or {})})


def _chapter(game: AnyGame, code: str) -> dict[str, Any]:
    about, say = game.about, language_of(game.about.id, code)
    painter, needs = painter_of(about.id), list(outfit_of(about.id).needs)
    pictures = {"setup": setup_picture(painter, game, say), "example": example_picture(painter, game, say)}
    rules = prose(rules_page(game, code, paper=True, pictures=pictures).partition("\n")[2], pictures)
    example = figure(pictures["example"])
    facts = {
        "👥": "–".join(map(str, dict.fromkeys((about.min_players, about.max_players)))),
        "🎂": f"{about.min_age}+",
        "⏳": "{}–{} min".format(*about.minutes),
    }
    return {
        "title": say(about.title),
        "tagline": say(about.tagline),
        "facts": [[emoji_picture(symbol), words] for symbol, words in facts.items()],
        "needs": say(_("You also need: {things}.", things=needs)) if needs else "",
        "cover": cover_picture(painter, type(game)(), say),
        "rules": rules if example in rules else [*rules, example],
        "advice": "",
    }


def _typeset(code: str, paper: str, **content: object) -> bytes:
    try:
        import fontpkg_nunito
        import typst
    except ImportError as error:
        raise Refusal(NO_TYPST) from error

    book = {
        "language": code,
        "paper": pages.PAPERS[paper],
        "area": (pages.WIDTH, pages.HEIGHT),
        "colours": {"ink": INK, "paper": PAPER, "wood": WOOD, "dark": DARK_WOOD},
        "credit": language(code)(CREDIT),
        **content,
    }
    return typst.compile(
        Path(__file__).with_name("book.typ"),
        font_paths=[fontpkg_nunito.ROOT],
        ignore_system_fonts=True,
        sys_inputs={"book": json.dumps(book)},
    )
