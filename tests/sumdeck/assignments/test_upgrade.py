"""Assignments that the first release stored."""

from sqlalchemy import select

from sumdeck.factory import create_app
from sumdeck.models import Assignment, db
from sumdeck.progress import assigned
from sumdeck.storage import engines, schema

# Ana is in the group Owls. Each of the assignments has her game of one row, ended with Finish a day late.
PEOPLE = """
INSERT INTO classrooms VALUES (1, 'Oak', 'CODE', 'Asia/Tokyo', NULL, false);
INSERT INTO players VALUES (1, NULL, '{}'), (2, NULL, '{}');
INSERT INTO children (id, classroom_id, given, kept, pictures, card, stamp, read_aloud)
VALUES (1, 1, 'Ana', '', '', 'a', 'a', false), (2, 1, 'Leo', '', '', 'l', 'l', false);
INSERT INTO "groups" VALUES (1, 1, 'Owls');
INSERT INTO memberships VALUES (1, 1)
"""
ASSIGNMENT = """
INSERT INTO assignments (id, classroom_id, whole_class, group_id, ended, kind, choices, unit, goal, hints,
    same_deals, seed, starts_on, due_on)
VALUES ({0}, 1, {1}, 'triangle', '{{}}', 'games', 1, 4, false, 's', '2025-03-03', '2025-03-03');
INSERT INTO games (id, assignment_id, kind, variant, rules_version, setup, deal, highest_hint, moves_made,
    started_at, moved_at, ended)
VALUES ('{0}', {0}, 'triangle', 'solitaire classic', 1, '{{"goal": 4}}', '4H 8S 2D', 4, 2, {2}, {2}, true);
INSERT INTO seats (game_id, number, player_id, "rows", drawn, best, won, badges, misses, moved_at)
VALUES ('{0}', 0, 1, 1, 0, 2, false, '', 0, {2});
INSERT INTO moves (game_id, number, seat, kind, detail, made_at)
VALUES ('{0}', 0, 0, 'row', '{{"row": "8÷2", "cards": "8S 2D"}}', {2}), ('{0}', 1, 0, 'finish', '{{}}', {2})
"""
# For the class, the group, Leo by name and a deleted group, all ended, and then an open one for the class.
WHOM = ["true, NULL, true", "false, 1, true", "false, NULL, true", "false, NULL, true", "true, NULL, false"]


def test_upgrading_keeps_every_result(database, new_settings):
    settings = new_settings(database)
    settings.data_dir.mkdir()
    each = (ASSIGNMENT.format(*one, "'2025-03-03 16:00:00.000000'") for one in enumerate(WHOM, 1))
    with engines.opened(settings.url) as engine, engines.exclusive(engine) as connection:
        schema.upgrade(connection, "0001")
        for statement in ";".join([PEOPLE, *each, "INSERT INTO assignees VALUES (3, 2)"]).split(";"):
            connection.exec_driver_sql(statement)
    with create_app(settings).app_context():
        assignments = db.session.scalars(select(Assignment).order_by(Assignment.id)).all()
        found = [
            {child.name: (done.count, done.late) for child, done in results.lines.items()}
            for results in assigned.results(assignments)
        ]
        ana, leo = {"Ana": (1, True)}, {"Leo": (0, False)}
        assert found == [ana | leo, ana, leo, ana, ana | leo]
        assert [one.group_name for one in assignments] == [None, "Owls", None, None, None]
        db.session.close()
        db.engine.dispose()
