from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def few_quick(values, count=1):
    """For `parametrize`: the first few cases are quick tests, and the rest are slow ones."""
    marks = ([pytest.mark.slow] * (number >= count) for number, _ in enumerate(values))
    return [pytest.param(value, marks=mark) for value, mark in zip(values, marks, strict=True)]
