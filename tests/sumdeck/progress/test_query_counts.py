from sqlalchemy import event

from benchmarks.report_pages import Site
from sumdeck.models import Assignment, Child, Classroom, Group, db
from sumdeck.models.plans import Plan
from sumdeck.progress import findings_store
from sumdeck.school import days, planning
from tests.rigging import stored
from tests.school import PICTURES, assign
from tests.sumdeck.progress.playing import Solitaire

QUERIES = {
    "Class": 30,
    "Class, by times table": 33,
    "Class report": 10,
    "Child": 23,
    "Parent": 28,
    "Assignment": 10,
    "All assignments": 24,
}


def add_children(app, school, names):
    """Each has a group and an assignment of their own, has laid a row today, and is stuck on the next."""
    with app.app_context():
        oak = db.session.get_one(Classroom, school.oak.id)
        for name in names:
            oak.children.append(child := Child(given=name, kept="", pictures=PICTURES))
            oak.groups.append(group := Group(name=name, children=[oak.children[0], child]))
            db.session.commit()
            practice = assign(app, oak, whole_class=False, group_id=group.id)
            assign(app, oak, unit="games")
            for player in group.children:
                game = Solitaire.at_row_of_three(player, 10, "3S 2S 2C", assignment=practice)
                for row in ("3+2*2", "2+3*2", "2*2+3"):
                    game.check(row)


def queries_for_each_page(app):
    site, counts, statements = Site.of(app), {}, []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *arguments: statements.append(arguments[2]))
    site.client.get("/healthz")
    site.pages["Assignment"] = f"/assignments/{stored(app, Assignment)[-1].id}"
    site.pages["All assignments"] = site.pages["Class"] + "/assignments"
    del site.pages["Class, during a lesson"]
    for page in site.pages:
        statements.clear()
        findings_store._by_revision.clear()
        site.seconds(page)
        counts[page] = len(statements)
    return counts


def test_the_reports_take_a_fixed_number_of_queries_however_big_the_class(app, school):
    with app.app_context():
        today = days.today(school.oak)
        planning.save(Plan(classroom_id=school.oak.id, today_on=[*range(7)], starts_on=today, ends_on=today))
        db.session.commit()
    add_children(app, school, ["Ben"])
    assert queries_for_each_page(app) == QUERIES
    add_children(app, school, ["Cal", "Dee", "Eve", "Fay"])
    assert queries_for_each_page(app) == QUERIES
