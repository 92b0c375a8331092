"""Loading the parts of a game's folder."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pathlib import Path

    from jinja2 import Template

#: What a rules page can show, each in a paragraph of its own.
PICTURES = ("setup", "example")


@cache
def defined_in(module: str, base: type) -> type[Any]:
    found = {
        member
        for member in vars(import_module(module)).values()
        if isinstance(member, type) and issubclass(member, base) and member.__module__ == module
    }
    if len(found) != 1:
        raise ImportError(f"{module} must define exactly one subclass of {base.__name__}, not {len(found)}.")
    return found.pop()


@cache
def optional_in(module: str, base: type) -> type[Any] | None:
    from importlib.util import find_spec

    return defined_in(module, base) if find_spec(module) else None


@cache
def rules_template(folder: "Path", code: str) -> "Template":
    """A game from another package may have its rules in English alone."""
    from jinja2 import StrictUndefined, Template

    translated = folder / f"rules.{code}.md"
    source = (translated if translated.exists() else folder / "rules.en.md").read_text(encoding="utf-8")
    template: Template = Template(
        source, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    return template
