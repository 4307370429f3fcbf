from random import Random

import pytest

from tests.triangle.games import dealt
from triangle.computer import choose_row
from triangle.setup import Mode, Setup

VIEW = dealt("4H 3S 7D QD 9S 9D 9C", Setup(Mode.TWO_PLAYERS, goal=5)).view()


def test_careful_lays_the_easiest_row_and_sharp_the_biggest():
    assert str(choose_row(VIEW, "careful", Random(0))) == "7−3"
    assert str(choose_row(VIEW, "sharp", Random(0))) == "12÷3"


def test_easy_overlooks_its_row_more_often_than_not():
    noticed = sum(choose_row(VIEW, "easy", Random(seed)) is not None for seed in range(200))
    assert 50 < noticed < 100


def test_an_unknown_strength_is_refused():
    with pytest.raises(ValueError, match="easy, careful, sharp"):
        choose_row(VIEW, "hard", Random(0))
