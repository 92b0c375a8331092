"""The checks that every game must pass. `checks` is public, and docs/adding-a-game.md describes it."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from stolek.conformance.playouts import Variant, variants
from stolek.conformance.subjects import ForEach

__all__ = ["checks"]

#: In these, whatever is named `check_…` takes a variant.
_MODULES = [
    f"{__name__}.{name}"
    for name in ("rules", "secrets", "imagining", "scenes", "finales", "words", "last_round", "extras")
]


class Check(NamedTuple):
    function: Callable[[Variant], None]
    variant: Variant

    def __call__(self) -> None:
        self.function(self.variant)

    def __str__(self) -> str:
        return f"{self.variant}-{self.function.__name__.removeprefix('check_')}"


def checks(game: str) -> list[Check]:
    """Each can be called, and raises if the game fails it. Its `str` names it. Raises InvalidSetup.

    A check of something that a variant does not have, such as an encoding, is left out.
    """
    if pytest := sys.modules.get("pytest"):
        # So that a failed assertion shows its values.
        pytest.register_assert_rewrite(*(name for name in _MODULES if name not in sys.modules))
    functions = [
        function
        for module in map(import_module, _MODULES)
        for name, function in vars(module).items()
        if name.startswith("check_")
    ]
    return [
        Check(function, variant)
        for variant in variants(game)
        for function in functions
        if not isinstance(function, ForEach) or function.applies_to(variant)
    ]
