"""Two records of one child, each with its own way along the path."""

import pytest
from sqlalchemy import select

from sumdeck.activities.puzzles import wardrobe
from sumdeck.activities.puzzles.map_progress import journey_of
from sumdeck.models import Child, Game, db
from sumdeck.models.summaries import StoredOverview
from sumdeck.school import merging, records
from tests.sumdeck.path.finishing import finish, sit_at
from triangle.path import chapters


@pytest.mark.parametrize("order", [("ana", "leo", "maya"), ("maya", "ana", "leo"), ("leo", "maya", "ana")])
def test_a_finished_chapter_stays_finished_beside_the_other_records_struggles(app, school, order):
    first = chapters()[0]
    with app.app_context():
        for struggler, puzzles in ((school.ana, first.puzzles[:2]), (school.leo, first.puzzles[2:4])):
            for puzzle in puzzles:
                sit_at(struggler.id, puzzle, solved=False)
        db.session.commit()
    finish(app, school.maya.id, 1)
    with app.app_context():
        last, middle, kept = (db.session.get(Child, getattr(school, name).id) for name in order)
        merging.merge(middle, last)
        merging.merge(kept, middle)
        db.session.commit()
        journey = journey_of(kept)
        assert journey.finished == [first.id]
        assert wardrobe.unlocked(kept, journey)[-1].name == "party"


def test_a_finished_chapter_stays_finished_when_struggles_are_credited_to_the_child(app, school):
    first = chapters()[0]
    with app.app_context():
        for puzzle in first.puzzles[:2]:
            sit_at(school.leo.id, puzzle, solved=False)
        struggles = db.session.scalars(select(Game.id)).all()
        db.session.commit()
    finish(app, school.maya.id, 1)
    with app.app_context():
        # As in the route, which has the class's children loaded.
        maya = db.session.get(Child, school.maya.id)
        for game_id in struggles:
            records.credit_to(db.session.get(Game, game_id), school.leo.id, school.maya.id)
        db.session.commit()
        _, reported_chapter, *_ = db.session.get(StoredOverview, maya.id).path[-1]
        assert reported_chapter == chapters()[1].id
        assert journey_of(maya).finished == [first.id]
