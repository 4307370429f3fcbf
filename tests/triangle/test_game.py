from dataclasses import replace
from random import Random

import pytest

from tests.triangle.games import dealt, following_hints, played
from triangle import Row, cards
from triangle.deals import deal
from triangle.game import Ending, Game, IllegalMove, Player
from triangle.lessons import LESSONS
from triangle.reading import read_row
from triangle.rules import Level
from triangle.scoring import row_total, scores, winner
from triangle.setup import Mode, Setup

TWO = Setup(Mode.TWO_PLAYERS, goal=3)
SQUARE = Setup(Mode.SQUARE)


def test_the_inventors_game_reaches_its_goal_row():
    lesson = LESSONS[Level.CLASSIC]
    game = played(Game.deal(lesson.setup, lesson.order), "draw", "8÷2", "draw", "draw", "(7×1)−3")
    game = played(game, *["draw"] * 4, "(11−9)+(2×1)", *["draw"] * 5, "((13÷13)+7)÷(11−9)")
    assert game.view().ending is Ending.COMPLETE
    assert (len(game.players[0].rows), game.players[0].drawn_to_last_row) == (4, 12)


def test_draws_after_the_last_row_do_not_count_against_the_score():
    game = played(dealt("4H 8S 2D"), "8/2", "draw", "draw").finish()
    assert (game.view().ending, game.players[0].drawn_to_last_row) == (Ending.FINISHED, 0)


def test_a_full_deck_allows_rows_to_nine_and_a_short_one_to_eight():
    assert (Setup().lengths[-1], Setup(level=Level.STARTER).lengths[-1]) == (9, 8)


def test_an_empty_deck_ends_the_game_only_when_the_hand_holds_no_row():
    assert dealt("4H 8S 2D", whole_deck=False).view().ending is None
    assert dealt("4H 8S 3D", whole_deck=False).view().ending is Ending.NO_ROW
    assert played(dealt("4H 8S 2D 5S 6S", whole_deck=False), "8/2").view().ending is Ending.TOO_FEW_CARDS


def test_illegal_moves_are_refused():
    game = dealt("4H 8S 2D", whole_deck=False)
    stranger, short = Row(read_row("3+1"), cards("3S AS")), Row(read_row("8"), cards("8S"))
    for move in (game.draw, game.pass_turn, lambda: game.lay(stranger), lambda: game.lay(short)):
        with pytest.raises(IllegalMove):
            move()


def test_the_focus_applies_from_the_row_of_three():
    game = dealt("4H 8S 2D", Setup(focus="*"))
    assert game.view().task.rules.focus is None
    assert played(game, "8/2").view().task.rules.focus == "*"


def test_a_row_takes_the_picked_one_of_two_equal_cards():
    task = played(dealt("4H 8S 2D 8H"), "draw").view().task
    assert task.examine("8/2", cards("8H")).row.cards == cards("8H 2D")


def test_a_square_uses_49_cards_and_leaves_three_for_the_bonus():
    *_, before_bonus, end = following_hints(Game.deal(SQUARE, deal(SQUARE, Random(1))))
    assert [len(row.cards) for row in before_bonus.player.rows] == [2, 3, 4, 5, 6, 7, 6, 5, 4, 3, 2, 1]
    assert before_bonus.player.rows[-1].cards[0].rank == end.target.rank
    assert (len(before_bonus.player.hand), before_bonus.cards_left, end.ending) == (3, 0, Ending.COMPLETE)


def test_a_square_keeps_a_matching_card_once_the_deck_has_no_more():
    game = played(dealt("4H 4S AS 4D 2S 2D 4C", SQUARE), "4*1", *["draw"] * 3)
    assert game.view().task.keep is None
    game = game.draw()
    assert game.view().task.keep == cards("4C")[0]
    assert played(game, "4+2-2").view().task.keep == cards("4C")[0]


def test_a_square_with_no_matching_card_left_ends_before_its_last_row():
    spent = Row(read_row("4+4-4"), cards("4S 4D 4C"))
    others = [Row(read_row("8/2"), cards("8S 2D"))] * 10
    game = replace(dealt("4H", SQUARE), players=(Player(cards("5S"), (spent, *others)),))
    assert game.view().ending is Ending.NO_MATCHING_CARD


def test_an_empty_hand_takes_three_cards_at_once():
    game = dealt("4H 8S 2D 7D 9S 9D 9C AS KS 3S", Setup(Mode.TWO_PLAYERS, goal=5))
    game = played(game, "8/2", "draw", "draw", "draw", "draw", "draw")
    game = replace(game, players=(replace(game.players[0], hand=cards("7D AS 3S")), game.players[1]))
    assert played(game, "7*1-3").players[0].hand == game.deck[:3]


def test_the_round_is_finished_and_equal_rows_go_to_the_higher_total():
    game = played(dealt("4H 8S 2D 7D QS 3D KS AS 9S 3S AD", TWO), "8/2", "12/3", *["draw"] * 4, "7*1-3")
    assert (game.view().ending, game.view().last_round) == (None, True)
    assert winner(played(game, "draw").view()) == 0
    end = played(game, "13-9*1").view()
    assert (end.ending, scores(end), winner(end)) == (Ending.COMPLETE, ((2, 21), (2, 38)), 1)


def test_when_the_deck_runs_out_the_second_player_may_pass_and_equal_totals_tie():
    game = dealt("4H 8S 2D 7D QS 3D KS AS", TWO, whole_deck=False).draw()
    assert (game.view().ending, game.view().may_pass) == (None, True)
    assert (game.pass_turn().view().ending, winner(game.pass_turn().view())) == (Ending.DECK_RAN_OUT, None)


@pytest.mark.parametrize(("row", "total"), [("3+1", 4), ("14-10", 24), ("4*1/1", 32), ("4*14/14", 32)])
def test_an_ace_scores_as_played_or_fourteen_if_both_work(row, total):
    assert row_total(Row(read_row(row), ()), (4,), Level.CLASSIC.rules) == total


@pytest.mark.parametrize(
    "choices",
    [
        {"level": Level.STARTER, "focus": "*"},
        {"mode": Mode.SQUARE, "level": Level.BUILDER},
        {"mode": Mode.TWO_PLAYERS},
        {"goal": 12},
    ],
)
def test_a_setup_that_cannot_be_played_is_refused(choices):
    with pytest.raises(ValueError, match=r"focus|Classic|goal row"):
        Setup(**choices)
