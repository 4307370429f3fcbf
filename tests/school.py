"""A small sample school, put straight into the database."""

from dataclasses import asdict
from types import SimpleNamespace

from argon2 import PasswordHasher

from sumdeck.activities.triangle.choices import TriangleChoices
from sumdeck.models import Adult, Assignment, Child, Classroom, School, db
from sumdeck.school import codes, days

PASSWORD = "a long password"
PICTURES = "sun cat boat"
# A hash names its own cost, so checking this one takes no time.
_QUICK_HASH = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(PASSWORD)


def found_school(app):
    """Class Oak has Maya, Leo and Ana, and class Elm has Zed. `parent` is Maya's, `other_parent` Leo's."""
    with app.app_context():
        maya, leo, ana, zed = (
            Child(given=name, kept="", pictures=PICTURES) for name in ("Maya", "Leo", "Ana", "Zed")
        )
        oak = Classroom(name="Oak", code=codes.new_code(), children=[maya, leo, ana])
        elm = Classroom(name="Elm", code=codes.new_code(), children=[zed])
        people = SimpleNamespace(
            owner=_adult("owner", "Dr. Hale", is_owner=True, is_teacher=True),
            teacher=_adult("teacher", "Ms. Okafor", is_teacher=True, classrooms=[oak]),
            other_teacher=_adult("other_teacher", "Mr. Bell", is_teacher=True, classrooms=[elm]),
            parent=_adult("parent", "Rosa", children=[maya]),
            other_parent=_adult("other_parent", "Tom", children=[leo]),
        )
        db.session.add_all([School(), *vars(people).values()])
        db.session.commit()
    return SimpleNamespace(**vars(people), oak=oak, elm=elm, maya=maya, leo=leo, ana=ana, zed=zed)


def card_of(child):
    """Opening this address signs the child in."""
    return f"/card/{child.card}"


def assign(app, classroom, choices=None, **columns):
    with app.app_context():
        today = days.today(classroom)
        usual = {"kind": "triangle", "unit": "rows", "goal": 3, "starts_on": today, "due_on": today}
        assignment = Assignment(
            classroom_id=classroom.id, choices=asdict(choices or TriangleChoices()), **usual | columns
        )
        db.session.add(assignment)
        db.session.commit()
    return assignment


def _adult(username, name, **columns):
    return Adult(username=username, name=name, password_hash=_QUICK_HASH, **columns)
