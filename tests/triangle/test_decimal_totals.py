"""Reports show a total as the child wrote it."""

import pytest

from triangle import cards
from triangle.checking import examine
from triangle.rules import CLASSIC


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("8/3=2.67", "8÷3=2.67"), ("8/2=4,5", "8÷2=4.5"), ("-0.25=2/8", "−0.25=2÷8"), ("8/2=4.0", "8÷2=4")],
)
def test_a_decimal_total_stays_a_decimal(typed, shown):
    assert examine(typed, cards("8S 2D 3C"), 4, 2, CLASSIC).equation == shown
