from datetime import timedelta

import pytest
from click.testing import CliRunner

from facts import Fact
from facts.placement import Check, Sampled
from sumdeck.cli import main
from sumdeck.models import Child, Group, Invitation, Player, Seat, StoredQuestion, db, now
from sumdeck.models.classes import Listing
from sumdeck.progress import fact_store
from tests.rigging import INVENTORS_DEAL, game_id
from tests.school import assign, found_school
from tests.sumdeck.visitor import Visitor

AWKWARD = "Zoë 李 \\N \\. O'Neil\t\"\r\n🂡"


@pytest.fixture
def sumdeck():
    def run(settings, *arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), env=settings.as_environment())
        assert not isinstance(result.exception, Exception), result.exception
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture
def school(app, guest):
    """Has a row in every table."""
    school = found_school(app)
    guest.start_triangle(INVENTORS_DEAL).check("8*2").check("8/2")
    game, assignment = game_id(guest.url), assign(app, school.oak)
    Visitor(app).get("/").start_connect15().place(0)
    with app.app_context():
        ana = db.session.get(Child, school.ana.id)
        ana.given, ana.choices = AWKWARD, {"z": AWKWARD, "a": [None, 1.5]}
        assignment = db.session.merge(assignment)
        assignment.children, assignment.participants = [ana], [ana]
        db.session.add(Group(classroom_id=school.oak.id, name="Owls", children=[ana]))
        db.session.add(Listing(child_id=ana.id, classroom_id=school.oak.id, identity="listed"))
        db.session.add(StoredQuestion(game_id=game, player_id=ana.id, number=0, topic="add", fact="1+1"))
        db.session.add(
            Invitation(digest="d", purpose="teacher", uses_left=1, expires_at=now() + timedelta(1))
        )
        player_id = db.session.get(Seat, (game, 0)).player_id
        fact_store.record_answer(
            player_id, game, fact := Fact(7, "*", 8), right=True, seconds=1 / 3, at=now()
        )
        fact_store.record_check(
            player_id, game, Check((Sampled(fact, 5),)).after(right=True, seconds=1), now()
        )
        db.session.add(gone := Player(guest_token="gone"))
        db.session.commit()
        school.last_player_id = gone.id
        db.session.delete(gone)
        db.session.commit()
    return school


@pytest.fixture
def backup(school, settings, sumdeck, tmp_path):
    sumdeck(settings, "backup", file := tmp_path / "school.zip")
    return file
