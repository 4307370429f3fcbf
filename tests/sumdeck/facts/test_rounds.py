from datetime import timedelta
from itertools import pairwise
from random import Random

import pytest
from sqlalchemy import delete, select

from facts import Fact
from sumdeck.activities.facts import acts
from sumdeck.activities.facts.table import FactsTable
from sumdeck.factory import create_app
from sumdeck.gamelog.move import Gone, Refusal
from sumdeck.models import Child, Classroom, Game, Player, StoredAttempt, db, now
from sumdeck.models.facts import FactAnswer, FactCheck
from sumdeck.web.polling import SECONDS_QUEUED
from tests.rigging import change_all, game_id
from tests.sumdeck.facts.playing import asked, enter, finish, start
from tests.sumdeck.visitor import Visitor
from triangle.number_words import as_digits

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def stored(app, *columns):
    with app.app_context():
        return [tuple(row) for row in db.session.execute(select(*columns).order_by(columns[0].class_.id))]


def test_a_miss_brings_help_and_then_the_answer_which_the_child_still_enters(app, guest):
    question = asked(start(guest, tables="7"))
    assert str(question.answer) not in guest.says("#triangle-0 .asked")
    enter(guest, question.answer + 1)
    assert f"Not {question.answer + 1}." in guest.news
    assert guest.page.select(".fact-help svg")
    assert guest.says(".asked") == "?"
    enter(guest, 999)
    assert f"Now put {question.answer} in the box." in guest.news
    assert asked(enter(guest, 998)) == question
    assert "Triangle 2 of 22" in enter(guest, question.answer).text
    assert stored(app, FactAnswer.fact, FactAnswer.right) == [(str(question.fact), False)]
    assert stored(app, StoredAttempt.skill, StoredAttempt.slip, StoredAttempt.help) == [
        ("multiply", "off_by_one", None),
        (None, "fact", "way_in"),
        (None, "fact", "answer"),
        (None, None, "answer"),
    ]


@on_sqlite
def test_asking_for_help_is_a_miss_and_the_fact_returns_in_the_round(guest):
    question = asked(start(guest, sign="/"))
    assert guest.press("Help").page.select(".fact-help")
    assert question.fact in finish(enter(guest, question.answer))
    assert "You finished 24 triangles." in guest.news
    assert "1Fact remembered after help" in guest.news
    guest.get(guest.url + "/review")
    assert "23 of 24 right at the first try." in guest.text
    assert guest.says(".missed p") == "Asked for help. Found it with help."


@on_sqlite
@pytest.mark.parametrize(("grade", "length"), [(1, 16), (2, 24)])
def test_a_round_is_shorter_in_grade_1(app, maya, grade, length):
    change_all(app, Classroom, grade=grade)
    assert f"Triangle 1 of {length}" in start(maya, sign="+").text


@on_sqlite
def test_a_check_that_stops_at_a_miss_leaves_no_question_on_the_table(maya):
    first = asked(start(maya))
    finish(maya, misses=lambda fact: fact != first.fact)
    assert maya.says(".fact-triangle .asked") == str(first.answer)


def test_an_answer_sent_twice_counts_once(app, guest):
    form = start(guest).form("Check", answer=str(asked(guest).answer))
    following = asked(guest.post(*form))
    assert asked(guest.post(*form)) == following
    assert len(stored(app, FactAnswer.fact)) == 1


@on_sqlite
def test_a_restart_brings_the_same_question_and_help(settings, guest):
    enter(start(guest), asked(guest).answer)
    enter(guest, 999)
    again = Visitor(create_app(settings))
    name = guest.app.config["SESSION_COOKIE_NAME"]
    again.client.set_cookie(name, guest.client.get_cookie(name).value)
    assert again.get(guest.url).says("main") == guest.says("main")


@on_sqlite
@pytest.mark.parametrize("text", ["", "cat", "7×8", "9" * 50])
def test_what_is_no_number_is_no_miss(app, guest, text):
    assert "We need a number here." in enter(start(guest), text).news
    assert not stored(app, FactAnswer.fact)


@pytest.mark.parametrize(
    ("said", "digits"),
    [
        ("Fifty-six.", "56"),
        ("cincuenta y seis", "56"),
        ("Veintidós", "22"),
        ("¡Cien!", "100"),
        ("ciento cuarenta y cuatro", "144"),
        ("One hundred and twenty-one", "121"),
        ("a hundred eight", "108"),
        ("56!", "56"),
        ("7×8 = 56", "56"),
        ("It’s fifty six", "56"),
        ("siete por ocho es igual a cincuenta y seis", "56"),
        ("seven times eight equals a hundred", "100"),
        ("5 6", "5 6"),
    ],
)
def test_dictated_numbers_are_read(said, digits):
    assert as_digits(said) == digits


@on_sqlite
def test_a_wait_for_a_busy_server_is_not_counted_as_the_childs(app, maya):
    start(maya, sign="+")
    maya.client.environ_base[SECONDS_QUEUED] = 100
    enter(maya, asked(maya).answer, shown_at=str(now().timestamp() - 103))
    ((seconds,),) = stored(app, FactAnswer.seconds)
    assert 3 <= seconds < 50


@on_sqlite
def test_pace_is_noted_only_for_a_question_that_has_just_appeared(app, school, maya):
    def is_timed():
        enter(maya, asked(maya).answer)
        return stored(app, FactAnswer.seconds)[-1] != (None,)

    start(maya, sign="+")
    assert not is_timed()
    assert is_timed()
    maya.get(maya.url)
    assert not is_timed()
    enter(maya, "what")
    assert not is_timed()
    change_all(app, Child, notes_pace=False)
    assert not is_timed()
    assert not maya.page.select("[name=shown_at]")


def test_a_childs_first_round_is_a_check_that_stops_early_and_comes_round_again(app, maya):
    assert "Let's see what you know." in start(maya).news
    maya.press("Not sure")
    assert not maya.page.select(".fact-help")
    assert len(finish(maya, misses=lambda fact: True)) == 5
    assert "The check is done!" in maya.news
    assert "Which card is face down?" in maya.press("Play a round").news
    change_all(app, FactCheck, made_at=now() - timedelta(weeks=4))
    assert "Let's see what you know." in start(maya).news


@on_sqlite
def test_a_checks_figure_is_called_an_estimate(maya, teacher):
    finish(start(maya), misses=lambda fact: fact.sign == "*")
    assert "You know about 155 facts. That is an estimate" in maya.news
    assert "Estimate: about 155 of 179 facts known." in teacher.get(maya.url + "/review").text


@on_sqlite
def test_one_named_fact_is_mixed_with_others(guest):
    facts = finish(start(guest, facts="8 x 7"))
    assert Fact(7, "*", 8) in facts
    assert (len(facts), len(set(facts))) == (16, 8)


@on_sqlite
@pytest.mark.parametrize("choices", [{"sign": "^"}, {"tables": "13"}, {"facts": "7/0"}, {"facts": "40×2"}])
def test_facts_that_are_not_taught_are_refused(guest, choices):
    guest.get("/facts/rules").press("Play a round", status=400, **choices)


@on_sqlite
def test_the_answer_on_the_page_never_gives_away_the_next(guest):
    facts = finish(start(guest, facts="7×8 56÷7 56÷8"), misses=lambda fact: fact.whole == 56)
    assert all(one.whole != 56 or other.whole != 56 for one, other in pairwise(facts))


@on_sqlite
def test_a_sign_beyond_the_childs_grade_is_practiced_from_its_easiest_facts(app, school, maya):
    change_all(app, Classroom, grade=1)
    facts = set(finish(start(maya, sign="*")))
    assert len(facts) > 12
    assert all(fact.sign == "*" and {2, 5, 10} & set(fact.parts) for fact in facts)


@pytest.mark.parametrize(("meanwhile", "error", "kept"), [("answered", Refusal, 1), ("deleted", Gone, 0)])
def test_an_answer_that_is_overtaken_never_reaches_the_tutor(app, maya, meanwhile, error, kept):
    start(maya, sign="+")
    with app.app_context():
        table = FactsTable(db.session.get(Game, game_id(maya.url)))
        db.session.commit()
        with app.app_context():
            if meanwhile == "answered":
                enter(maya, 99)
            else:
                db.session.execute(delete(Player).filter_by(id=table.player_id))
                db.session.commit()
        with pytest.raises(error):
            table.play(acts.answer(table, "98", None, now(), Random(1)), Random(1))
    assert len(stored(app, FactAnswer.fact)) == kept
