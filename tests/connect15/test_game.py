from functools import reduce

import pytest

from connect15 import Game, IllegalMove, Outcome, lesson
from connect15.game import PILE
from tests.connect15.positions import position


def after(columns, game=lesson.DEAL):
    return reduce(Game.play, columns, game)


def test_the_inventors_game_is_won_by_black_on_the_diagonal_with_18():
    assert after([]).legal_columns() == (0,)
    assert after([0]).legal_columns() == (-1, 0, 1)
    assert after(lesson.COLUMNS[:6]).view().safe_columns() == (1,)
    assert after(lesson.COLUMNS[:8]).view().safe_columns() == ()
    end = after(lesson.COLUMNS)
    assert end.outcome == Outcome("black", ((0, 2), (1, 1), (2, 0)), 18)
    assert end.legal_columns() == ()
    assert sorted(lesson.DEAL.red) == sorted(lesson.DEAL.black) == list(PILE)


@pytest.mark.parametrize(("pips", "total"), [(4, 15), (3, None)])
def test_three_in_a_line_win_with_exactly_fifteen_but_not_fourteen(pips, total):
    outcome = position("B2 B2\nR7 R4", red_top=pips).play(2).outcome
    assert (outcome and outcome.total) == total


def test_a_card_can_join_two_runs():
    game = position(
        """
        R3 R3 .  R4 R4
        B1 R1 B2 B1 B2
        """,
        red_top=1,
    )
    assert game.play(2).outcome == Outcome("red", tuple((column, 1) for column in range(5)), 15)


def test_a_rising_diagonal_wins_in_negative_columns():
    game = position(
        """
        .  R5 B1
        R5 B1 B2
        """,
        red_top=6,
        leftmost=-3,
    )
    assert game.play(-1).outcome == Outcome("red", ((-3, 0), (-2, 1), (-1, 2)), 16)


def test_a_column_wins():
    assert position("R7 B1\nR7 B1", red_top=1).play(0).outcome.total == 15


def test_an_opponents_card_breaks_a_line():
    assert position("R7 R7 B1", red_top=6).play(3).outcome is None


def test_all_28_cards_with_no_line_is_a_draw():
    assert after([0] * 27).outcome is None
    assert after([0] * 28).outcome == Outcome(None)


@pytest.mark.parametrize("column", [2, -2, "0", None])
def test_a_card_cannot_leave_a_gap(column):
    with pytest.raises(IllegalMove, match="columns -1 to 1"):
        after([0]).play(column)


def test_no_card_is_played_after_the_end():
    with pytest.raises(IllegalMove, match="over"):
        after([*lesson.COLUMNS, 0])


def test_a_pile_must_be_fourteen_cards():
    with pytest.raises(ValueError, match="black pile must be 14"):
        Game.deal(PILE, [1, 2, 8])
