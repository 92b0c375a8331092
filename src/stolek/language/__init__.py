"""Czech and English.

Source texts are English. Each is translated in the nearest `cs.po` at or above its file, and a game
also gets those of the `_shared` folder beside it. Catalogues are read as they are, so there is nothing
to compile; only the app without a server has a `.mo` beside each, to start sooner.

A translation declines a value with `{piece:acc}`, which takes that text's entry with `msgctxt "acc"`.
"""

from collections.abc import Iterable
from copy import copy
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from warnings import warn

from stolek.core.text import Text, joined
from stolek.language.typography import typeset

LANGUAGES = {"en": "English", "cs": "Čeština"}
PACKAGE = Path(__file__).parent.parent
#: How gettext joins a context to a message.
AFTER_CONTEXT = "\x04"
AS_THEY_ARE = (str, int)


class MissingForm(UserWarning):
    """A translation asks for a form that the catalogues lack. The plain one is shown."""


class Language:
    """Call it with a text to get that text in this language."""

    def __init__(self, code: str, translations: NullTranslations) -> None:
        self.code = code
        self.translations = translations
        self._gettext = lru_cache(4096)(translations.gettext)
        self._ngettext = lru_cache(4096)(translations.ngettext)
        self._and = "a\N{NO-BREAK SPACE}" if code == "cs" else "and "

    def __call__(self, value: object, form: str = "") -> str:
        if type(value) is str:
            return value
        if not isinstance(value, Text):
            return self._plain(value, form)
        message, values, plural = value
        if form:
            template = self._in_form(value, form)
        else:
            template = self._gettext(message) if plural is None else self._template(value)
        if not values:
            return template
        said = ""
        for words, name, form, layout in _pieces(template):
            said += words
            if name:
                item = values[name]
                said += (
                    f"{item}"
                    if type(item) in AS_THEY_ARE and not layout
                    else format(self(item, form), layout)
                )
        return said

    def _plain(self, value: object, form: str) -> str:
        if isinstance(value, list):
            return joined([self(item, form) for item in value], self._and)
        if isinstance(value, float):
            return f"{value:g}".replace(".", "," if self.code == "cs" else ".")
        return str(value)

    def _template(self, text: Text, context: str = "") -> str:
        if text.plural is None:
            return self._gettext(context + text.message)
        count = abs(int(str(text.values["n"])))
        return self._ngettext(context + text.message, context + text.plural, count)

    def _in_form(self, text: Text, form: str) -> str:
        template = self._template(text, form + AFTER_CONTEXT)
        if AFTER_CONTEXT not in template:
            return template
        warn(f"There is no form {form} of {text.message!r}.", MissingForm, stacklevel=1)
        return self._template(text)


@lru_cache(8192)
def _pieces(template: str) -> list[tuple[str, str | None, str, str]]:
    """Words, each with the placeholder that follows: its name, and a form or else a format."""
    return [
        (words, name, spec, "")
        if spec and len(spec) > 1 and spec.isidentifier()
        else (words, name, "", spec or "")
        for words, name, spec, _conversion in Formatter().parse(template)
    ]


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
            translations.add_fallback(copy(_catalogue(path)))
    return Language(code, translations)


def choose_language(wishes: Iterable[str]) -> str:
    """The first wish that can be met, from tags such as `cs-CZ` or `cs_CZ.UTF-8`. Slovaks get Czech."""
    for wish in wishes:
        code = wish.strip().lower()[:2].replace("sk", "cs")
        if code in LANGUAGES:
            return code
    return "en"


@cache
def _catalogue(path: Path) -> GNUTranslations:
    """Its copies share its texts, and each can have a fallback of its own."""
    return GNUTranslations(BytesIO(compiled(path)))


def compiled(path: Path) -> bytes:
    if (ready := path.with_suffix(".mo")).exists():
        return ready.read_bytes()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with path.open("rb") as source:
        catalogue = read_po(source, locale=path.stem, abort_invalid=True)
    for message in catalogue:
        if isinstance(message.string, list | tuple):
            message.string = tuple(typeset(form, path.stem) for form in message.string)
        elif message.id and message.string:
            message.string = typeset(message.string, path.stem)
    written = BytesIO()
    write_mo(written, catalogue)
    return written.getvalue()
