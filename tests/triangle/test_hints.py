from dataclasses import replace

import pytest

from triangle import BUILDER, CLASSIC, STARTER, Card, Rules, cards, check
from triangle.hints import Hint, Rung, next_hint
from triangle.other_ways import another_way
from triangle.steps import steps
from triangle.task import Task


def task(hand, length, target=4, **more):
    return Task(cards(hand), Card(target), length, more.pop("rules", CLASSIC), **more)


def which_cards(task, picked):
    return set(next_hint(task, next_hint(task, Hint()), cards(picked)).row.cards)


def test_a_hand_with_no_row_stays_on_the_first_rung():
    stuck = task("8S 3D", 2)
    assert next_hint(stuck, next_hint(stuck, Hint())) == Hint(Rung.WHETHER, None)


def test_the_ladder_stays_on_one_row_whatever_is_picked_or_drawn_later():
    small = task("7D AC 3S 9H", 3)
    hint = next_hint(small, next_hint(small, Hint()))
    bigger = task("7D AC 3S 9H 2S 2D", 3)
    third = next_hint(bigger, hint, cards("2S 2D"))
    assert (third, next_hint(bigger, third)) == (
        Hint(Rung.FIRST_STEP, hint.row),
        Hint(Rung.WHOLE_ROW, hint.row),
    )


def test_the_row_builds_on_the_picked_cards_that_can_work():
    hand = task("3S AH 9D 5C 7H", 2)
    assert which_cards(hand, "9D") == set(cards("9D 5C"))
    assert which_cards(hand, "7H 9D") == set(cards("7H 3S"))
    assert which_cards(task("6S 2H 9D 5C JH", 2), "JH 5C") == set(cards("9D 5C"))


def test_the_row_takes_the_very_cards_picked_where_the_hand_has_others_of_their_rank():
    assert which_cards(task("2S 2H 2D 2C KS KH", 2), "KS 2C KH 2D 2S") == set(cards("2C 2D"))


def test_young_levels_suggest_drawing_when_the_only_row_goes_below_zero():
    young = task("2 3 4 5", 4, 1, rules=replace(BUILDER, focus="+"), negatives=False)
    assert young.holds_row
    assert next_hint(young, Hint()).row is None
    assert any(step.goes_below_zero for step in steps(replace(young, negatives=True).easiest_row.expression))


def test_hints_spend_the_last_matching_card_only_when_no_draw_is_left():
    square = task("4S AH", 2, keep=cards("4S")[0])
    assert next_hint(square, Hint()).row is None
    assert next_hint(square, Hint(), can_draw=False).row is not None
    assert which_cards(task("4S AH 3D", 2, keep=cards("4S")[0]), "4S") == set(cards("AH 3D"))


def test_another_way_differs_in_cards_or_signs():
    def other(hand, text):
        the_task = task(hand, 2)
        return another_way(the_task, the_task.examine(text).row)

    assert str(other("2S 2D", "2+2")) == "2×2"
    assert str(other("3S AD 8H 2C", "1+3")) == "8÷2"
    assert other("3S AD", "1+3") is None


@pytest.mark.parametrize(("hand", "text", "target"), [("J 2 A", "11-(2+1)", 8), ("8 2 2", "8/(2*2)", 2)])
def test_regrouping_is_not_another_way(hand, text, target):
    the_task = task(hand, 3, target, rules=Rules(signs="+-" if "-" in text else "*/", ace_high=False))
    other = another_way(the_task, the_task.examine(text).row)
    assert str(other) not in ("11−2−1", "11−1−2", "8÷2÷2")


@pytest.mark.parametrize(
    ("text", "hand"), [("2+3-9", "2 3 9"), ("5-3+6", "5 3 6")], ids=["parentheses", "negative"]
)
def test_a_young_child_is_offered_no_turned_row_that_is_beyond_them(text, hand):
    young = task(hand, 3, rules=STARTER, negatives=False)
    assert check(text, young.hand, 4, 3, STARTER).code == "reversed"
    assert (young.examine(text).code, young.examine(text).mended) == ("wrong_value", None)
