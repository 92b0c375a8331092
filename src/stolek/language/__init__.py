"""Czech and English.

Source texts are English. Each is translated in the nearest `cs.po` at or above its file, and a game
also gets those of the `_shared` folder beside it. Catalogues are read as they are, so there is nothing
to compile; only the app without a server has a `.mo` beside each, to start sooner.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from stolek.core.text import Text, joined

LANGUAGES = {"en": "English", "cs": "Čeština"}
PACKAGE = Path(__file__).parent.parent


class Language:
    """Call it with a text to get that text in this language."""

    def __init__(self, code: str, translations: NullTranslations) -> None:
        self.code = code
        self.translations = translations
        self._gettext = lru_cache(4096)(translations.gettext)

    def __call__(self, value: object) -> str:
        if isinstance(value, Text):
            if not value.values:
                return self._gettext(value.message)
            if value.plural is None:
                return value.fill(self._gettext(value.message), self)
            count = abs(int(str(value.values["n"])))
            return value.fill(self.translations.ngettext(value.message, value.plural, count), self)
        if isinstance(value, list):
            return joined([self(item) for item in value], "a" if self.code == "cs" else "and")
        if isinstance(value, float):
            return f"{value:g}".replace(".", "," if self.code == "cs" else ".")
        return str(value)


@cache
def language(code: str, game_folder: Path | None = None) -> Language:
    """The common texts, and those of one game and its family."""
    if code == "en":
        return Language(code, NullTranslations())
    folders = [game_folder.parent, game_folder.parent / "_shared", game_folder] if game_folder else []
    own = [folder / f"{code}.po" for folder in folders]
    common = [PACKAGE / f"{code}.po", *sorted(PACKAGE.glob(f"*/{code}.po"))]
    translations = NullTranslations()
    for path in reversed([*common, *own]):
        if path.exists():
            translations.add_fallback(GNUTranslations(BytesIO(compiled(path))))
    return Language(code, translations)


def choose_language(wishes: Iterable[str]) -> str:
    """The first wish that can be met, from tags such as `cs-CZ` or `cs_CZ.UTF-8`. Slovaks get Czech."""
    for wish in wishes:
        code = wish.strip().lower()[:2].replace("sk", "cs")
        if code in LANGUAGES:
            return code
    return "en"


@cache
def compiled(path: Path) -> bytes:
    if (ready := path.with_suffix(".mo")).exists():
        return ready.read_bytes()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    catalogue = BytesIO()
    with path.open("rb") as source:
        write_mo(catalogue, read_po(source, locale=path.stem, abort_invalid=True))
    return catalogue.getvalue()
