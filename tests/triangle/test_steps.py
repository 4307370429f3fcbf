from fractions import Fraction

import pytest

from triangle.reading import read_number, read_row
from triangle.steps import steps


@pytest.mark.parametrize(
    ("row", "worked"),
    [
        ("12+6/2-5", "6÷2 12+3 15−5"),
        ("1+2+3*4", "3×4 1+2 3+12"),
        ("2*3+(4-1)", "4−1 2×3 6+3"),
        ("(1+2)+(3*4)", "1+2 3×4 3+12"),
        ("(2+2)*(2+2)", "2+2 2+2 4×4"),
        ("8-(2-5)", "2−5 8−(−3)"),
        ("4+1/(3-3)", "3−3"),
    ],
)
def test_steps_follow_the_order_of_operations(row, worked):
    assert " ".join(str(step.operation) for step in steps(read_row(row))) == worked


@pytest.mark.parametrize(
    ("text", "number"),
    [
        (" 21 ", 21),
        ("−5", -5),
        ("twelve", 12),
        *((text, Fraction(9, 2)) for text in ["4.5", "4,5", "9/2", "4 1/2"]),
        *((text, None) for text in ["", "7*3", "1/0", "no"]),
    ],
)
def test_an_answer_to_a_step_is_read_as_one_number(text, number):
    assert read_number(text) == number
