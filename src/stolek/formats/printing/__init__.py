"""Print and play: a game's rules and its things to cut out, as a vector PDF."""

from importlib.util import find_spec

from stolek.core.text import Text, _

NO_TYPST = _(
    "Printing is not available here: Typst, which makes the PDFs, is not installed. "
    "Some systems, such as Windows on ARM, have no build of it. Everything else works."
)


def why_no_printing() -> Text | None:
    """None where PDFs can be made. It looks for Typst and the font, and loads neither."""
    try:
        return None if find_spec("typst") and find_spec("fontpkg_nunito") else NO_TYPST
    except ImportError:
        return NO_TYPST
