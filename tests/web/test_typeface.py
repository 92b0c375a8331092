import re
from base64 import b64decode
from io import BytesIO

import httpx
from fontTools.ttLib import TTFont

from stolek.scene.pictures import standalone
from stolek.scene.svg import circle, letter_width, text
from stolek.web.http.typeface import BOLD, LETTERS, screen_font, with_typeface


def bold_widths():
    font = TTFont(BytesIO(screen_font()))
    glyphs = font.getGlyphSet(location={"wght": BOLD})
    return {chr(code): glyphs[name].width / 1000 for code, name in font.getBestCmap().items()}


def test_the_typeface_is_small_and_kept_for_long(server):
    answer = httpx.get(f"{server.url}/typeface.woff", trust_env=False)
    assert answer.content == screen_font()
    assert len(answer.content) <= 40_000
    assert answer.headers["cache-control"] == "max-age=2592000"


def test_it_has_our_letters_and_figures_that_keep_a_clock_still():
    widths = bold_widths()
    assert set(widths) >= {*LETTERS, *"Příliš žluťoučký kůň úpěl ďábelské ódy"}
    assert len({widths[figure] for figure in "0123456789"}) == 1


def test_a_scene_reckons_with_the_width_that_words_have():
    widths = bold_widths()
    for words in ("Příliš žluťoučký kůň", "WWW", "MAMINKA", "10 000", "Lili", "Emma", "Full house"):
        assert 1 <= round(sum(map(letter_width, words)) / sum(map(widths.get, words)), 2) <= 1.2, words


def test_a_picture_holds_its_own_letters_and_no_others():
    picture = with_typeface(standalone(9, 9, text("Ž&1", 5)))
    font = TTFont(BytesIO(b64decode(re.search(r"base64,([^)]+)", picture)[1])))
    assert set(map(chr, font.getBestCmap())) == set("Ž&1")
    wordless = standalone(9, 9, circle(3, "red"))
    assert with_typeface(wordless) == wordless
