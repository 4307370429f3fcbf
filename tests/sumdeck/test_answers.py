from fractions import Fraction

import pytest

from sumdeck.gamelog.move import read_answer


@pytest.mark.parametrize(
    ("text", "value"),
    [("cincuenta y seis", 56), ("One hundred and eight.", 108), ("-3", -3), ("5/3", Fraction(5, 3))],
)
def test_every_activity_reads_a_dictated_answer(text, value):
    assert read_answer(text) == value
