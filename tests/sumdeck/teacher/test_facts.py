"""Facts on the teacher's and parent's pages."""

import csv
from datetime import timedelta
from io import StringIO

import pytest
from babel.dates import format_date

from facts import Fact
from sumdeck.gamelog import summaries
from sumdeck.gamelog.attempt import SKILL_OF_SIGN
from sumdeck.models import Assignment, Child, Classroom, StoredAttempt, db, now
from sumdeck.models.facts import FactCheck
from sumdeck.progress.fact_groups import GROUPS
from tests.rigging import change_all, stored
from tests.sumdeck.fact_map.answering import record_answer
from tests.sumdeck.facts import playing
from tests.sumdeck.progress.playing import Solitaire

SEVENS = [Fact(7, "*", other) for other in (3, 4, 6, 8, 9)]
TWOS = [Fact(2, "*", other) for other in range(2, 13)]


@pytest.fixture
def answer(app):
    def record(child, facts, *, right=True, days_ago=0):
        """As a round stores them. Gives the game's id."""
        with app.app_context():
            game = Solitaire(db.session.get(Child, child.id), "4H 2S 8S").game
            at = now() - timedelta(days=days_ago)
            for fact in facts:
                whose = {"player_id": child.id, "game_id": game.id, "move_number": 0, "made_at": at}
                asked = {"kind": "fact_in_round", "skill": SKILL_OF_SIGN[fact.sign], "fact": str(fact)}
                entered = str(fact.answer) if right else ""
                db.session.add(StoredAttempt(**whose, **asked, entered=entered, right=right))
                record_answer(child.id, game.id, fact, right=right, seconds=None, at=at)
            db.session.commit()
            return game.id

    return record


def assigned(app):
    with app.app_context():
        one = db.session.get(Assignment, stored(app, Assignment)[-1].id)
        return one.kind, one.choices["tables"], one.choices["facts"], {child.given for child in one.children}


@pytest.mark.parametrize("rounds_of_twos", [1, 8])
def test_missing_the_sevens_is_never_strong_however_many_twos_follow(
    app, school, teacher, visit_as, answer, rounds_of_twos
):
    answer(school.maya, SEVENS, right=False, days_ago=1)
    answer(school.maya, TWOS * rounds_of_twos)
    for page in (f"/children/{school.maya.id}", "/"):
        cell = teacher.get(page).says(f"a.heat[href='/children/{school.maya.id}/tries?skill=multiply']")
        assert "Getting there: 10 of 10 right, with more to learn" in cell
    parent = visit_as(school.parent)
    assert "strong" not in parent.text.lower()
    assert "did well" not in parent.text
    assert "Still to learn: the 7 times table." in parent.text
    assert parent.says(".at-home li").startswith("7×")
    teacher.press("Assign 3×7").get("/")
    assert "7 times tableFact triangles: Maya" in teacher.says("#teach-next")
    teacher.press("Assign practice")
    assert assigned(app) == ("facts", "times-7", "", {"Maya"})
    assert "Nothing stands out" in teacher.get("/").text


@pytest.mark.one_database
def test_teach_next_names_several_tables_in_one_phrase(school, teacher, answer):
    answer(school.maya, SEVENS, right=False, days_ago=1)
    answer(school.leo, TWOS, right=False, days_ago=1)
    assert "2 and 7 times tablesFact triangles" in teacher.get("/").says("#teach-next")


def test_one_step_gives_each_child_only_their_own_weak_table(app, school, teacher, visit_as, answer):
    answer(school.maya, SEVENS, right=False, days_ago=1)
    answer(school.leo, TWOS, right=False, days_ago=1)
    teacher.get("/").press("Assign practice: 2 and 7")
    assert "2 and 7 times tables, as each child needs" in teacher.text
    teacher.get(f"{teacher.url}/edit").press("Save")
    assert len(stored(app, Assignment)) == 1
    assert "times table" not in teacher.get("/").says("#teach-next")
    for child, table in ((school.maya, 7), (school.leo, 2)):
        home = visit_as(child).get("/")
        assert "times table" not in home.says(".panel.today")
        assert set(playing.finish(home.press("Start"))) <= set(GROUPS[f"times-{table}"].facts)


def test_a_table_is_assigned_in_one_step_to_those_who_have_yet_to_learn_it(app, school, teacher, answer):
    answer(school.maya, TWOS)
    answer(school.leo, SEVENS * 2, right=False)
    teacher.get(f"/classes/{school.oak.id}?facts=multiply")
    assert "Knows it well: 11 of 11 known" in teacher.says(f"#facts-of-{school.maya.id} td:nth-of-type(1)")
    assert "Misses most: 0 of 11 known" in teacher.says(f"#facts-of-{school.leo.id} td:nth-of-type(6)")
    assert len(teacher.page.select(".by-group .needs_practice")) == 1
    teacher.press("Assign practice: 2 times table")
    assert assigned(app) == ("facts", "times-2", "", {"Ana", "Leo"})


@pytest.mark.parametrize(("view", "columns"), [("add", 6), ("subtract", 5), ("divide", 11), ("order", 0)])
def test_each_sign_has_a_view_and_any_other_value_shows_the_skills(school, teacher, view, columns):
    teacher.get(f"/classes/{school.oak.id}?facts={view}")
    assert len(teacher.page.select(".by-group thead .skill")) == columns
    assert len(teacher.page.select(".heat-map")) == 1


def test_the_ten_most_missed_facts_lead_with_what_most_children_miss(app, school, teacher, answer):
    answer(school.maya, [*TWOS, Fact(56, "/", 7), Fact(56, "/", 7), Fact(7, "*", 8)], right=False)
    answer(school.leo, [Fact(8, "*", 7)], right=False)
    answer(school.ana, [Fact(7, "*", 8)], right=False, days_ago=40)
    listed = [fact.text for fact in teacher.get("/").page.select("#most-missed li > .math")]
    assert (listed[:2], len(listed)) == (["7×8", "56÷7"], 10)
    teacher.press("Assign 7×8")
    assert assigned(app) == ("facts", "", "7×8", {"Leo", "Maya"})
    teacher.get("/").press("Assign all of these")
    assert assigned(app)[2].split() == listed


@pytest.mark.one_database
def test_a_first_grader_is_not_set_an_older_childs_missed_facts(app, school, teacher, answer):
    answer(school.maya, SEVENS[:1], right=False)
    answer(school.leo, [Fact(7, "-", 5)], right=False)
    with app.app_context():
        db.session.get(Child, school.maya.id).own_grade = 5
        db.session.get(Child, school.leo.id).own_grade = 1
        db.session.commit()
    assert teacher.get("/").says("#most-missed button") == "Assign 3×7 Assign 7−5"


def test_a_fact_leaves_the_most_missed_once_it_is_recalled_and_one_slip_never_joins(school, teacher, answer):
    answer(school.maya, SEVENS[:1], right=False, days_ago=2)
    answer(school.maya, TWOS, days_ago=2)
    answer(school.maya, TWOS[:1], right=False)
    assert teacher.get("/").says("#most-missed li > .math") == "3×7"
    answer(school.maya, SEVENS[:1])
    assert not teacher.get("/").page.select("#most-missed")


def test_both_pages_lead_with_growth_and_call_a_check_an_estimate(app, school, teacher, visit_as, answer):
    assert visit_as(school.parent).says(".growth h2") == "No facts counted yet"
    answer(school.maya, TWOS, days_ago=62)
    assert visit_as(school.parent).says(".growth h2") == "11 facts learned so far"
    game_id = answer(school.maya, SEVENS)
    with app.app_context():
        found = {"made_at": now(), "estimate": 78, "out_of": 221, "reach": {}}
        db.session.add(FactCheck(game_id=game_id, player_id=school.maya.id, **found))
        db.session.commit()
    month = format_date(now() - timedelta(days=62), "LLLL", locale="en")
    for page in (visit_as(school.parent), teacher.get(f"/children/{school.maya.id}")):
        assert page.says(".box h2").startswith(f"11 facts in {month}, 16 now")
        assert "5 were added to the map this week." in page.says(".growth")
        assert "Maya probably knows more: about 78 of 221, as estimated by" in page.says(".growth")
        assert page.says(".growth li") == "Multiplying16 of 66"
    change_all(app, FactCheck, estimate=12)
    assert "221" not in visit_as(school.parent).says(".growth")
    assert "known on that day: about 12 of 221." in teacher.get(f"/children/{school.maya.id}").says(".growth")
    change_all(app, FactCheck, estimate=78, made_at=now() - timedelta(days=370))
    assert "221" not in teacher.get(f"/children/{school.maya.id}").says(".growth")


@pytest.mark.parametrize("skill", ["add", "multiply", "divide", "order", None])
def test_an_attempt_of_an_unknown_kind_is_reported_and_exported(app, school, teacher, visit_as, skill):
    with app.app_context():
        game = Solitaire(db.session.get(Child, school.maya.id), "4H 2S 8S").game
        whose = {"player_id": school.maya.id, "game_id": game.id, "move_number": 0, "made_at": now()}
        asked = {"kind": "riddle", "skill": skill, "fact": "<half> of 6 & 8", "slip": "odd", "help": "wink"}
        db.session.add_all(StoredAttempt(**whose, **asked, entered="5", right=False) for _ in range(5))
        summaries.rebuild(school.maya.id)
        db.session.commit()
    child = f"/children/{school.maya.id}"
    assert "<half> of 6 & 8=5" in teacher.get("/").get(child).get(f"{child}/tries").says("tbody")
    assert "played on 1 day" in visit_as(school.parent).text
    line = list(csv.reader(StringIO(teacher.get(f"{child}/tries.csv").response.text)))[1]
    assert line[2:4] + line[6:] == ["<half> of 6 & 8", "5", "Gives another answer.", "Given help"]


def test_a_child_stuck_in_a_real_round_reaches_every_report(school, teacher, maya, visit_as):
    playing.start(maya, sign="*", tables="7")
    playing.enter(maya, playing.asked(maya).answer)
    for _ in range(3):
        question = playing.asked(maya)
        playing.enter(maya, 999).press("Check", answer=str(question.answer))
    card = teacher.get("/").says("article")
    assert "3 misses in a row" in card
    assert f"{question}=999" in card
    assert teacher.says(f"#right-{school.maya.id}") == "1"
    assert [count.text for count in teacher.follow("Maya").page.select("#hints b")] == ["1", "3"]
    assert "A picture and a way in" in teacher.says("#hints")
    assert teacher.follow("Replay").url.startswith("/facts/")
    assert "That made 1 " in visit_as(school.parent).text


@pytest.mark.one_database
def test_a_parent_is_told_only_what_the_latest_tries_show(school, visit_as, answer):
    parent = visit_as(school.parent)
    assert "Too few tries" not in parent.text
    answer(school.maya, [Fact(2 * other, "/", 2) for other in range(2, 8)])
    assert "In the latest tries, Maya did well at dividing." in parent.get(parent.url).text
    assert len(parent.page.select(".brief li")) == 1


@pytest.mark.one_database
@pytest.mark.parametrize("page", ["conference", "facts-to-learn"])
def test_a_sheet_leads_with_the_table_that_is_still_to_learn(app, school, teacher, answer, page):
    change_all(app, Classroom, grade=4)
    answer(school.maya, [Fact(2, "+", 8), Fact(6, "/", 2), *SEVENS], right=False, days_ago=1)
    teacher.get(f"/classes/{school.oak.id}/{page}?child={school.maya.id}")
    first = {one["data-fact"] for one in teacher.page.select("[data-fact]")[:3]}
    assert len(first & set(map(str, SEVENS))) == 3


@pytest.mark.one_database
@pytest.mark.parametrize(("fact", "idea"), [(Fact(1, "+", 6), "count on"), (Fact(5, "+", 8), "fill the ten")])
def test_a_parent_is_asked_to_fill_a_ten_only_for_a_sum_past_ten(school, visit_as, answer, fact, idea):
    answer(school.maya, [fact], right=False)
    assert idea in visit_as(school.parent).says(".at-home")


@pytest.mark.one_database
def test_the_legend_allows_for_a_full_score_that_is_not_strong(teacher):
    assert "Getting there, 60–79%, or more with facts still to learn" in teacher.get("/").says(".legend")
