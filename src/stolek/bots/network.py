"""A small fitted network, which turns some numbers about each seat into shares of the win."""

from collections.abc import Sequence
from functools import cached_property
from math import exp, tanh
from operator import mul
from pathlib import Path
from typing import TypeAlias

#: For each seat, the same numbers.
Features: TypeAlias = Sequence[Sequence[float]]

#: Weights are written as whole numbers of this.
UNIT = 0.001


class Network:
    """Reads the `weights.txt` beside a module, which `benchmarks/networks.py` writes.

    The first line weighs the features directly. Each other is a hidden unit: its weight, bias and inputs.
    """

    def __init__(self, module_file: str) -> None:
        self.path = Path(module_file).with_name("weights.txt")

    @cached_property
    def weights(self) -> tuple[list[float], list[tuple[float, float, list[float]]]]:
        lines = self.path.read_text(encoding="utf-8").splitlines()
        direct, *units = ([UNIT * int(word) for word in line.split()] for line in lines)
        return direct, [(unit[0], unit[1], unit[2:]) for unit in units]

    def shares(self, features: Features) -> list[float]:
        direct, units = self.weights
        strengths = [
            sum(map(mul, direct, row))
            + sum([weight * tanh(sum(map(mul, inputs, row), bias)) for weight, bias, inputs in units])
            for row in features
        ]
        top = max(strengths)
        odds = [exp(strength - top) for strength in strengths]
        total = sum(odds)
        return [each / total for each in odds]


def leads(features: Features, scale: float) -> list[list[float]]:
    """How far each number is above its mean over the seats."""
    means = [sum(column) / len(features) for column in zip(*features, strict=True)]
    return [[scale * (own - mean) for own, mean in zip(row, means, strict=True)] for row in features]
