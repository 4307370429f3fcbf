import pytest

from facts import Fact
from sumdeck.activities.facts.activity import Facts
from sumdeck.activities.facts.choices import FactChoices
from sumdeck.gamelog.assigning import Need
from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Assignment
from sumdeck.progress.fact_groups import GROUPS
from tests.sumdeck.facts.playing import asked, enter, finish, start

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def set_one(teacher, **fields):
    return teacher.get("/").follow("Set an assignment").press("Set the assignment", **fields)


@on_sqlite
def test_an_assignment_names_tables_and_facts_and_is_counted_in_rounds(teacher, maya):
    results = set_one(teacher, game="facts", sign="/", tables="7,", facts="9 x 6", goal="2").url
    assert "Dividing by 7 and 6×9" in teacher.text
    assert "Play 2 rounds of fact triangles" in maya.get("/").text
    assert set(finish(maya.press("Start"))) == {*GROUPS["divide-7"].facts, Fact(6, "*", 9)}
    assert "1 round done" in maya.news
    assert "Maya 1 of 2" in teacher.get(results).says("tbody")
    assert asked(maya.press("Next round"))
    assert teacher.get(results + "/edit").form("Save")[1]["facts"] == "6×9"


@on_sqlite
def test_an_assigned_check_is_given_though_none_is_due(teacher, maya):
    finish(start(maya), misses=lambda fact: True)
    set_one(teacher, game="fact_check", goal="1", tables="left over")
    assert "Let's see what you know." in maya.get("/").press("Start").news
    assert finish(maya, misses=lambda fact: True)
    assert "All done!" in maya.news


@pytest.mark.parametrize(
    ("field", "text", "why"),
    [
        ("tables", "7 13", "“13” is not a table for this sign."),
        ("facts", "7×8 7/2", "“7/2” is not a fact with a whole answer."),
        ("facts", "15+9", "9+15 is beyond sums to 20 and tables to 12."),
    ],
)
@on_sqlite
def test_a_mistyped_table_or_fact_is_named_and_kept(teacher, field, text, why):
    assert why in set_one(teacher, game="facts", **{field: text}).text
    assert teacher.form("Set the assignment")[1][field] == text


@on_sqlite
def test_a_stuck_child_is_shown_with_a_question_that_the_assignment_follows_up(school, teacher, maya):
    question = asked(start(maya, tables="7", sign="/"))
    enter(maya.press("Help"), 99).press("Check", answer="98")
    assert f"How many groups of 7 make {question.left}?" in teacher.get(f"/classes/{school.oak.id}").text
    teacher.press(f"Assign {question.left}")
    assert "rounds of fact triangles" in maya.get("/").text


@pytest.mark.parametrize(
    ("choices", "covers"),
    [({"sign": "*"}, True), ({"tables": "6 7"}, True), ({"tables": "2"}, False), ({"facts": "7×8"}, False)],
)
def test_only_an_assignment_with_the_whole_table_meets_the_need_for_it(choices, covers):
    need = Need(Skill.MULTIPLY, recall=True, tables=("times-7",))
    assert Facts().covers(Assignment(choices=choices), need) is covers


@pytest.mark.parametrize(
    ("choices", "theirs"),
    [
        (FactChoices("*", "times-7 times-8"), FactChoices("*", "times-7")),
        (FactChoices("", "6 7", "8×9"), FactChoices("*", "7", "8×9")),
        (FactChoices("", "6 8"), FactChoices("*")),
        (FactChoices("/", "7 8"), FactChoices("/")),
    ],
)
def test_a_child_weak_on_the_sevens_gets_no_other_table_at_their_own_level(choices, theirs):
    assert choices.only_for([GROUPS["times-7"]]) == theirs


def test_tables_at_each_childs_level_meet_a_need_for_their_whole_sign_and_no_other():
    assignment = Assignment(choices={"sign": "*", "tables": "times-7"}, own_level=True)
    assert Facts().covers(assignment, Need(Skill.MULTIPLY, recall=True))
    assert not Facts().covers(assignment, Need(Skill.DIVIDE, recall=True))


@pytest.mark.parametrize("tables", ["", "times-7"])
def test_single_facts_at_each_childs_level_meet_no_need_for_their_whole_sign(tables):
    assignment = Assignment(choices={"sign": "*", "tables": tables, "facts": "6×9"}, own_level=True)
    assert not Facts().covers(assignment, Need(Skill.MULTIPLY, recall=True))


@pytest.mark.one_database
def test_a_child_is_told_the_sign_of_tables_at_their_level_beside_any_single_facts(teacher, maya):
    set_one(teacher, game="facts", tables="7 8", facts="6x9", own_level="y")
    assert "Multiplying and 6×9" in maya.get("/").says(".panel.today")
