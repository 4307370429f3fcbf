import pytest

from sumdeck.models import Game, Seat, StoredAttempt
from tests.rigging import change_all, stored, triangle_view
from triangle.rules import Level
from triangle.setup import Mode, Setup

pytestmark = pytest.mark.parametrize("database", ["sqlite"])
DEAL = "7H 3S 4S AS 2S 4D 5S 5D 9S 7S"


def lay(guest, *rows):
    for row in rows:
        while len(guest.hand) < len(guest.rows) + 2:
            guest.press("Draw")
        guest.check(row)
    return guest


def test_the_best_possible_score_is_never_asked_to_be_beaten(guest, app):
    guest.start_triangle(DEAL, level="builder", goal=3, focus="+")
    lay(guest, "3+4", "1+2+4")
    assert "That is the best possible score for this game." in guest.news
    assert "Can you" not in guest.news
    assert guest.says(".onward") == "Play again"
    guest.press("Try a longer game")
    assert triangle_view(app, guest.url).setup == Setup(level=Level.BUILDER, focus="+", goal=4)


def test_a_full_game_with_a_spare_card_is_asked_for_fewer_draws(guest):
    lay(
        guest.start_triangle(DEAL, goal=3).press("Draw").press("Draw").press("Draw").press("Draw"),
        "3+4",
        "1+2+4",
    )
    assert "Can you do it with fewer cards drawn?" in guest.news
    assert "Try a longer game" not in guest.news


def test_a_game_that_stopped_early_is_asked_for_one_more_row(guest):
    lay(guest.start_triangle(DEAL), "3+4").press("Finish").press("End the game")
    assert "Can you lay one more row next time?" in guest.news


def test_steps_up_lead_from_a_first_game_to_the_square_with_the_challenge(database):
    setups = [Setup(level=Level.STARTER, goal=5)]
    while setups[-1].step_up:
        setups.append(setups[-1].step_up)
    assert [one.fewest_draws for one in setups] == [12, 18, 33, 33, 42, 42, 46]
    assert setups[-1] == Setup(Mode.SQUARE, challenge=True)


def test_the_challenge_calls_the_math_right_and_lasts_into_the_next_game(guest, app):
    lay(guest.start_triangle(DEAL, challenge="yes"), "3+4", "1+2+4", "(5-5)*9+7")
    assert "Your math is right: that makes 7!" in guest.news
    assert "no multiplying by 0" in guest.news
    assert len(guest.rows) == 2
    assert [(one.slip, one.skill) for one in stored(app, StoredAttempt, right=False)] == [
        ("throws_away", None)
    ]
    guest.press("Finish").press("End the game").press("Play again")
    assert triangle_view(app, guest.url).setup.challenge


def test_rows_that_only_the_challenge_bars_make_nobody_stuck(guest, app):
    lay(guest.start_triangle(DEAL, challenge="yes"), "3+4", "1+2+4", "(5-5)*9+7", "(5-5)/9+7", "7-9*(5-5)")
    assert [seat.misses for seat in stored(app, Seat)] == [0]
    guest.check("5+5+9+7")
    assert [seat.misses for seat in stored(app, Seat)] == [1]


@pytest.mark.parametrize(("cards", "is_told"), [("9S 9H 5D 4C", True), ("9S 9H AD 4C", False)])
def test_a_barred_row_brings_the_advice_to_draw_if_the_hand_holds_no_other(guest, cards, is_told):
    guest.start_triangle(f"4H 8S 2D 7D AC 3S {cards}", challenge="yes")
    lay(guest, "8/2", "7*1-3", f"(9-9)*{cards[6]}+4")
    assert "Your math is right" in guest.news
    assert ("Draw one more." in guest.news) == is_told


def test_a_barred_row_is_no_miss_in_the_teachers_list_or_download(school, maya, teacher):
    lay(maya.start_triangle(DEAL, challenge="yes"), "3+4", "1+2+4", "(5-5)*9+7")
    for ending in ("", ".csv"):
        shown = teacher.get(f"/children/{school.maya.id}/tries{ending}").response.text
        assert "Not allowed" in shown
        assert "Missed" not in shown


def test_a_game_stored_before_the_challenge_is_played_without_it(guest, app):
    guest.start_triangle(DEAL)
    change_all(app, Game, setup={"mode": "solitaire", "level": "classic", "focus": None, "goal": None})
    assert len(lay(guest, "3+4", "1+2+4", "(5-5)*9+7").rows) == 3


def test_starter_has_nothing_for_the_challenge_to_bar(guest, app):
    guest.start_triangle(DEAL, level="starter", challenge="yes")
    assert not triangle_view(app, guest.url).setup.challenge
