import pytest

from connect15.board import Line, Place
from connect15.sums import Help, MakingTen, Question, question_for


def line(*pips):
    return Line(tuple(Place(column, 0) for column in range(len(pips))), pips)


def test_a_lone_card_asks_nothing():
    assert question_for(line(6), asked_before=0, just_play=False) is None


def test_just_play_asks_only_for_the_winning_line():
    assert question_for(line(6, 4), asked_before=0, just_play=True) is None
    assert question_for(line(6, 4, 7), asked_before=1, just_play=True).answer == 17


def test_every_third_sum_asks_how_many_more_if_one_card_could_do_it():
    def answers(*pips):
        return [question_for(line(*pips), asked_before=n, just_play=False).answer for n in range(5)]

    assert answers(6, 4) == [10, 5, 10, 10, 5]
    assert answers(1, 2) == [3] * 5


@pytest.mark.parametrize(
    ("question", "making_ten"),
    [
        (Question(line(5, 7)), MakingTen(7, 3, (2,))),
        (Question(line(4, 6, 5)), MakingTen(6, 4, (1, 4))),
        (Question(line(5, 5, 5)), MakingTen(5, 5, (5,))),
        (Question(line(6, 4)), None),
        (Question(line(6, 2), to_fifteen=True), MakingTen(8, 2, (5,))),
        (Question(line(6, 6), to_fifteen=True), None),
    ],
)
def test_making_ten_applies_only_where_the_sum_crosses_ten(question, making_ten):
    assert question.making_ten == making_ten
    assert question.help_after(Help.COUNTING_ON) is (Help.MAKING_TEN if making_ten else Help.ANSWER)


def test_help_starts_with_ten_frames_and_ends_on_the_answer():
    question = Question(line(5, 7))
    assert (question.help_after(None), question.help_after(Help.ANSWER)) == (Help.TEN_FRAMES, Help.ANSWER)
