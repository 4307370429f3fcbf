from random import Random

from tests.triangle.games import dealt, following_hints, played
from triangle import cards
from triangle.card import names
from triangle.game import Ending
from triangle.hints import Hint, next_hint
from triangle.setup import Mode, Setup

SQUARE = Setup(Mode.SQUARE)


def two_matches_left():
    return played(dealt("4H 4S AS 4D 4C 2D", SQUARE), "4*1", "draw", "draw", "draw")


def test_a_row_that_spends_both_last_matches_is_noticed_and_never_hinted():
    task = two_matches_left().view().task
    assert task.spends_last_match(task.examine("(4+4)/2").row)
    assert next_hint(task, Hint()).row is None


def test_a_hint_may_use_whichever_match_was_picked():
    task = played(two_matches_left(), "draw", "draw").view().task
    for picked in ("4D", "4C"):
        row = next_hint(task, next_hint(task, Hint()), cards(picked)).row
        assert picked in names(row.cards)
        assert not task.spends_last_match(row)


def test_a_child_who_follows_hints_always_keeps_a_match():
    for seed in range(12):
        order = Random(seed).sample(SQUARE.level.deck, 52)
        *_, last = following_hints(dealt(names(order), SQUARE))
        assert last.ending is not Ending.NO_MATCHING_CARD
