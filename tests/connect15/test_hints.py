from connect15.hints import hint
from tests.connect15.positions import position


def advice(picture, **tops):
    found = hint(position(picture, **tops).view())
    return found.advice, found.column, found.line.total


def test_a_win_comes_before_a_block():
    assert advice("R7 B7\nR7 B7", red_top=1, black_top=7) == ("win", 0, 15)


def test_a_threat_is_shown_with_the_opponents_sum():
    assert advice("R1 B7\nR2 B7", red_top=1, black_top=2) == ("block", 1, 16)


def test_a_place_that_gives_the_opponent_a_step_up_is_to_be_avoided():
    assert advice("R1 B7 B6\nB1 R1 R2", red_top=2, black_top=2) == ("avoid", 3, 15)


def test_a_quiet_position_suggests_the_biggest_line():
    assert advice("R6 B1 R2", red_top=5)[::2] == ("build", 11)
