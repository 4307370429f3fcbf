import pytest

from facts import Fact
from sumdeck.activities.facts.choices import read_facts
from tests.sumdeck.facts.playing import asked, enter, finish, start
from triangle.number_words import as_digits

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def test_a_round_is_not_counted_as_the_check_that_its_assignment_became(teacher, maya):
    teacher.get("/").follow("Set an assignment").press("Set the assignment", game="facts", facts="2+2")
    results = teacher.url
    finish(maya.get("/").press("Start"))
    assert "Maya 1 of" in teacher.get(results).says("tbody")
    assert "Maya 0 of 1" in teacher.follow("Edit").press("Save", game="fact_check", goal="1").says("tbody")
    finish(maya.get("/").press("Start"), misses=lambda fact: True)
    assert "Maya 1 of 1" in teacher.get(results).says("tbody")


@on_sqlite
@pytest.mark.parametrize(("skill", "key"), [("multiply", "times-7"), ("divide", "divide-7")])
def test_a_table_from_the_class_page_is_edited_as_its_number(school, teacher, skill, key):
    token = teacher.get("/").follow("Set an assignment").form("Set the assignment")[1]["csrf_token"]
    sent = {"csrf_token": token, "who": "class", "skill": skill, "table": key}
    before = teacher.post(f"/classes/{school.oak.id}/teach-next", sent).says("main")
    assert teacher.follow("Edit").form("Save")[1]["tables"] == "7"
    assert teacher.press("Save").says("main") == before


@on_sqlite
def test_the_parents_week_counts_right_answers(school, maya, visit_as):
    enter(start(maya, tables="7"), asked(maya).answer)
    assert "That made 1 right answer in Fact triangles." in visit_as(school.parent).text


@on_sqlite
def test_a_check_takes_no_credit_for_what_was_known_before(guest):
    finish(start(guest, check="yes"))
    assert guest.says("#felt h2") == "You know these"


def test_text_too_long_for_an_answer_is_not_searched():
    assert as_digits("fifty-six" + "." * 20) == "56"
    assert as_digits(text := "fifty-six" + "." * 500) == text


def test_facts_are_read_with_any_spacing():
    assert read_facts("7 \t X\n 8,  56 /7") == [Fact(7, "*", 8), Fact(56, "/", 7)]
