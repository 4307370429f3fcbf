import pytest

from sumdeck.models import StoredAttempt, StoredMove
from tests.rigging import INVENTORS_DEAL, INVENTORS_ROWS, stored, triangle_view
from triangle import Code
from triangle.reading import Snag

pytestmark = pytest.mark.one_database


def test_play_triangle_starts_classic_solitaire(guest, app):
    guest.press("Play Triangle")
    setup = triangle_view(app, guest.url).setup
    assert (setup.mode, setup.level, setup.focus, setup.goal) == ("solitaire", "classic", None, None)
    assert len(guest.hand) == 2
    assert len(guest.page.select("[data-target] [data-card]")) == 1
    for word in ("Draw", "Check", "Hint"):
        assert sum(word in button.text for button in guest.page.select("button")) == 1


def test_the_inventors_game_ends_with_its_triangle_score_and_best(guest):
    guest.start_triangle(INVENTORS_DEAL, goal=5)
    for length, row in enumerate(INVENTORS_ROWS, 2):
        while len(guest.hand) < length:
            guest.press("Draw")
        guest.check(row)
    assert [len(row) for row in guest.rows] == [2, 3, 4, 5]
    assert guest.says("[data-row] .label") == " ".join(f"{row}=4" for row in INVENTORS_ROWS)
    assert "4 rows laid with 12 cards drawn" in guest.news
    assert "Your best yet" in guest.news

    guest.press("Play again").press("Finish").press("End the game")
    assert "Your best4 rows laid with 12 cards drawn" in guest.news


@pytest.fixture
def on_row_of_three(guest):
    def start(**choices):
        guest.start_triangle("4H 3S AD 8S 2D 6H 6C", **choices).check("3+1")
        return guest.press("Draw").press("Draw").press("Draw").press("Draw")

    return start


VERDICTS = [
    ("1" * 201, {}, "too long to read", None),
    ("8 2", {}, "need a sign between", None),
    ("8-6=2+2=4", {}, "Every step is true", "8−6+2"),
    ("9-6+2", {}, "No card in your hand is worth 9", None),
    ("8-2-2", {}, "no other card worth 2", None),
    ("8/2", {}, "That uses two cards. This row needs three.", None),
    ("8/2+6", {"level": "builder"}, "doesn't use ÷", None),
    ("8-6+2", {"focus": "*"}, "needs a × in it", None),
    ("8/(6-6)", {}, "divides by zero", None),
    ("8-6*2", {}, "That makes −4. We need 4.We multiply before", "(8−6)×2"),
    ("8-6*2", {"level": "builder"}, "That goes below zero.", "(8−6)×2"),
    ("6-8+2", {}, "6−8 is not the same as 8−6", "8−6+2"),
    ("8-6+2=5", {}, "Your cards do make 4", "8−6+2"),
    ("8+6+2", {}, "Let's work it out", None),
]


@pytest.mark.parametrize(("equation", "choices", "words", "mended"), VERDICTS)
def test_each_verdict_has_its_own_words_and_keeps_the_equation(
    on_row_of_three, equation, choices, words, mended
):
    guest = on_row_of_three(**choices).check(equation)
    assert words in guest.news
    assert guest.page.select_one("[name=equation]")["value"] == equation
    assert len(guest.hand) == 4
    offer = guest.page.select_one("[name=use]")
    assert (offer and offer["value"]) == mended
    if mended:
        assert len(guest.press(mended).press("Check").rows) == 2


def test_the_templates_have_words_for_every_code_and_snag(app):
    def source(name):
        return app.jinja_loader.get_source(app.jinja_env, f"triangle/{name}.html")[0]

    explained_otherwise = {Code.OK, Code.UNREADABLE, Code.WRONG_VALUE}
    for reason in {*Code, *Snag} - explained_otherwise:
        assert f'"{reason}"' in source("misses") + source("notices")


def test_a_miss_is_worked_out_before_its_value_is_told(on_row_of_three, app):
    guest = on_row_of_three().check("8*6+2")
    assert guest.says(".question label") == "8×6="
    assert "50" not in guest.news
    assert "Not 46" in guest.press("OK", answer="46").news
    assert "We need 4" not in guest.press("OK", answer="banana").news
    assert guest.press("OK", answer="48").says(".question label") == "48+2="
    assert "That makes 50. We need 4." in guest.post(*guest.form("OK", do="show")).news
    steps = stored(app, StoredAttempt, kind="worked_step")
    assert [(one.fact, one.entered, one.right, one.skill) for one in steps] == [
        ("8×6", "46", False, "multiply"),
        ("8×6", "48", True, None),
    ]


def test_hints_climb_a_ladder_on_one_row_that_has_the_picked_card(on_row_of_three):
    guest = on_row_of_three()
    assert "there is a row" in guest.press("Hint").news
    guest.press("Hint", picked="6C", equation="6")
    hinted = {card["data-card"] for card in guest.page.select(".hinted [data-card]")}
    assert "6C" in hinted
    assert "Start with" in guest.press("Hint").news
    guest.press("Hint").press("Use this row").press("Check")
    assert set(guest.rows[1]) == hinted


def test_a_hand_with_no_row_is_told_to_draw(guest):
    assert "No row in these cards yet.Draw one more." in guest.start_triangle("4H KS 2D").press("Hint").news


def test_the_equation_is_still_there_after_a_draw_and_gone_after_a_row(guest):
    guest.start_triangle(INVENTORS_DEAL).press("Draw", equation='8 ÷ "<b>')
    assert guest.page.select_one("[name=equation]")["value"] == '8 ÷ "<b>'
    assert guest.check("8/2").page.select_one("[name=equation]")["value"] == ""


def test_a_draw_notes_whether_a_row_was_there_and_unreadable_text_is_never_stored(guest, app):
    guest.start_triangle("4H 8S 7D 2D").press("Draw").press("Draw").check("my name is Maya")
    assert [(move.kind, move.held_row) for move in stored(app, StoredMove)] == [
        ("draw", False),
        ("draw", True),
    ]
    assert stored(app, StoredAttempt) == []


def test_an_empty_deck_with_no_row_ends_the_game_kindly(guest, app):
    guest.start_triangle(level="starter")
    while not guest.page.select(".after"):
        view = triangle_view(app, guest.url)
        if view.cards_left:
            guest.press("Draw")
        else:
            guest.check(str(view.task.easiest_row))
    assert triangle_view(app, guest.url).ending in ("complete", "no_row")
    assert "Play again" in guest.text


def test_finishing_asks_first(guest):
    guest.start_triangle().press("Finish")
    assert "End this game now?" in guest.news
    assert guest.press("Keep playing").hand


def test_a_review_shows_another_way_and_a_row_that_was_drawn_past(guest):
    guest.start_triangle("4H 8S 2D 6C").press("Draw").check("8/2")
    assert guest.get(guest.url + "/review").hand, "A review must wait for the end."
    guest.press("Finish").press("End the game").follow("See other ways")
    assert "A row was hiding here" in guest.text
    assert "8÷2=4" in guest.text
    assert "Another way 6−2=4" in guest.follow("Next").text
