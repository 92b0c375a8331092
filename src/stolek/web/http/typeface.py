"""The typeface that we print in, cut down to the letters that a screen needs."""

import re
from base64 import b64encode
from functools import cache, lru_cache
from html import unescape
from importlib.util import find_spec
from io import BytesIO
from string import ascii_letters, digits, punctuation

#: A name with any other letter takes that one from the device's font.
LETTERS = (
    f"{ascii_letters}{digits}{punctuation} \N{NO-BREAK SPACE}–—‘’‚“”„«»…·•°¼½¾×−"
    "ÁáÄäČčĎďÉéĚěÍíĹĺĽľŇňÓóÔôŔŕŘřŠšŤťÚúŮůÝýŽžÖöÜüßĄąĆćĘęŁłŃńŚśŹźŻżàâçèêëîïñ"
)
BOLD = 700

_LETTERING = re.compile(r"<(?:text|tspan|textPath)\b[^>]*>([^<]+)")


@cache
def screen_font() -> bytes:
    """In every weight. Its figures are all of one width."""
    import fontpkg_nunito

    return _cut((fontpkg_nunito.ROOT / "files/Nunito[wght].ttf").read_bytes(), LETTERS, features=["kern"])


def with_typeface(picture: str) -> str:
    """An SVG file in an `<img>` can load no font, so it is given its own letters. The app cannot cut them."""
    letters = unescape("".join(_LETTERING.findall(picture)))
    if not letters or not find_spec("fontTools"):
        return picture
    font = _embedded(frozenset(letters))
    face = f"@font-face{{font-family:Nunito;font-weight:{BOLD};src:url(data:font/woff;base64,{font})}}"
    return picture.replace(">", f"><style>{face}</style>", 1)


@lru_cache(256)
def _embedded(letters: frozenset[str]) -> str:
    return b64encode(_cut(_bold(), "".join(sorted(letters)), features=[])).decode()


@cache
def _bold() -> bytes:
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    file = BytesIO()
    instantiateVariableFont(TTFont(BytesIO(screen_font()), recalcTimestamp=False), {"wght": BOLD}).save(file)
    return file.getvalue()


def _cut(whole: bytes, letters: str, features: list[str]) -> bytes:
    """As WOFF: WOFF2 is a sixth smaller, but takes a compiled library."""
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    font, file = TTFont(BytesIO(whole), recalcTimestamp=False), BytesIO()
    # Name 0 is the copyright, which the licence wants kept.
    options = Options(layout_features=features, hinting=False, name_IDs=[0, 1, 2])
    options.drop_tables += ["STAT"] if features else ["STAT", "GDEF", "GPOS", "GSUB"]
    cutter = Subsetter(options)
    cutter.populate(text=letters)
    cutter.subset(font)
    font.flavor = "woff"
    font.save(file)
    return file.getvalue()
