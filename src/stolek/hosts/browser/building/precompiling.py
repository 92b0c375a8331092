"""Runs in Pyodide, with the app's libraries where the app will have them, and makes them small and quick.

A module that playing imports becomes bytecode. The others, such as Alembic's, stay source, which is half the
size. Both lose their docstrings.
"""

import ast
import py_compile
import sys
from importlib import import_module
from pathlib import Path

LIBRARIES = Path("/stolek")
#: Where the standard library waits, and where this Python has its own.
STANDARD, ZIPPED = LIBRARIES / "standard", Path("/lib/python314.zip")
#: What playing needs only after a while.
IMPORTED_LATER = (
    *("babel.dates", "markdown_it", "numpy", "simplemma", "encodings.cp437"),
    "stolek.hosts.browser.thinking",
)
#: Without its source, it imports what Pyodide lacks.
UNTOUCHED = LIBRARIES / "anyio/__init__.py"


def import_what_playing_needs() -> set[Path]:
    from stolek.games import brain_of, game_ids, painter_of
    from stolek.storage.engine import new_engine, url_of

    for name in ("stolek.hosts.browser.bridge", *IMPORTED_LATER):
        import_module(name)
    for game in game_ids():
        brain_of(game)
        painter_of(game)
    new_engine(url_of("sqlite://")).connect().close()
    return {Path(getattr(module, "__file__", None) or "") for module in list(sys.modules.values())}


def compile_templates() -> None:
    from jinja2 import FileSystemBytecodeCache

    from stolek.hosts.browser.layout import COMPILED_TEMPLATES
    from stolek.web.http.rendering import templates

    Path(COMPILED_TEMPLATES).mkdir()
    templates.bytecode_cache = FileSystemBytecodeCache(COMPILED_TEMPLATES)
    for name in templates.list_templates():
        templates.get_template(name)


def shrink(source: Path, imported: set[Path]) -> None:
    shown = ZIPPED / source.relative_to(STANDARD) if source.is_relative_to(STANDARD) else source
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    if source.is_relative_to(LIBRARIES / "stolek"):
        # Games and migrations are found by the names of their source files.
        py_compile.compile(str(source), _cached(source), None, True, 2, unchecked)
        source.write_bytes(b"")
    elif shown in imported:
        py_compile.compile(str(source), f"{source}c", str(shown), True, 2, unchecked)
        source.unlink()
    else:
        source.write_text(_bare(source.read_bytes()), "utf-8")


def _cached(source: Path) -> str:
    return str(source.parent / "__pycache__" / f"{source.stem}.{sys.implementation.cache_tag}.pyc")


def _bare(source: bytes) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value = ast.Constant(0)
    if tree.body and ast.unparse(tree.body[0]) == "0":
        # Nothing but a docstring may come before an import from the future.
        del tree.body[0]
    return ast.unparse(tree)


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.append(str(LIBRARIES))
    needed = import_what_playing_needs()
    compile_templates()
    for module in sorted(set(LIBRARIES.rglob("*.py")) - {UNTOUCHED}):
        shrink(module, needed)
