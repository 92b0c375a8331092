"""Biome holds the direction of the client's imports, but does not see those of types, which are comments."""

import re
from graphlib import TopologicalSorter

from stolek.language import PACKAGE

STATIC = PACKAGE / "web/static"
LAYERS = [STATIC, *(STATIC / name for name in ("board", "table", "coach", "pages", "tournaments"))]
IMPORTS = {
    file: {
        (file.parent / name).resolve()
        for name in re.findall(r'(?:from |import[ (])"(\.[^"]+)"', file.read_text(encoding="utf-8"))
    }
    for file in STATIC.rglob("*.js")
}


def layer(file):
    return max(number for number, folder in enumerate(LAYERS) if file.is_relative_to(folder))


def test_no_modules_import_each_other_in_a_circle():
    assert STATIC / "protocol.js" in IMPORTS[STATIC / "board/stage.js"]
    TopologicalSorter(IMPORTS).prepare()


def test_imports_point_only_toward_what_is_shared():
    assert [(file, used) for file in IMPORTS for used in IMPORTS[file] if layer(used) > layer(file)] == []
