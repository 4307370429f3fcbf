"""Who each assignment was set for, and when it ended"""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_ASSIGNMENTS = sa.table(
    "assignments",
    sa.column("id"),
    sa.column("classroom_id"),
    sa.column("due_on", sa.Date()),
    sa.column("ended", sa.Boolean()),
    sa.column("ended_at", sa.DateTime()),
    sa.column("late_from", sa.DateTime()),
    sa.column("one_row_counts_until", sa.DateTime()),
)
_CLASSROOMS = sa.table("classrooms", sa.column("id"), sa.column("time_zone"))

_THOSE_LISTED = """
    INSERT INTO participants (assignment_id, child_id)
    SELECT a.id, c.id FROM assignments a JOIN children c ON c.classroom_id = a.classroom_id
    WHERE a.ended AND (
        a.whole_class
        OR c.id IN (SELECT child_id FROM memberships WHERE group_id = a.group_id)
        OR (a.group_id IS NULL AND c.id IN (SELECT child_id FROM assignees WHERE assignment_id = a.id))
    )
"""
# An assignment whose group was deleted listed nobody. Its games still say who worked on it.
_THOSE_LOST = """
    INSERT INTO participants (assignment_id, child_id)
    SELECT DISTINCT a.id, c.id FROM assignments a
    JOIN games g ON g.assignment_id = a.id JOIN seats s ON s.game_id = g.id
    JOIN children c ON c.id = s.player_id
    WHERE a.ended AND g.moves_made > 0 AND a.id NOT IN (SELECT assignment_id FROM participants)
"""
_GROUP_NAMES = """
    UPDATE assignments SET group_name = (SELECT name FROM "groups" g WHERE g.id = assignments.group_id)
    WHERE ended
"""


def upgrade() -> None:
    for name in ("ended_at", "late_from", "one_row_counts_until"):
        op.add_column("assignments", sa.Column(name, sa.DateTime()))
    op.add_column("assignments", sa.Column("group_name", sa.String()))
    op.create_table(
        "participants",
        sa.Column("assignment_id", sa.Integer(), nullable=False),
        sa.Column("child_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["assignment_id"], ["assignments.id"], op.f("fk_participants_assignment_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["child_id"], ["children.id"], op.f("fk_participants_child_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("assignment_id", "child_id", name=op.f("pk_participants")),
    )
    op.create_index(op.f("ix_participants_child_id"), "participants", ["child_id"])
    for statement in (_THOSE_LISTED, _THOSE_LOST, _GROUP_NAMES):
        op.execute(statement)
    _stamp(datetime.now(UTC).replace(tzinfo=None))


def _stamp(now: datetime) -> None:
    """When an assignment ended was not stored. All work so far has counted, and it goes on counting."""
    connection, one = op.get_bind(), _ASSIGNMENTS.c
    connection.execute(_ASSIGNMENTS.update().values(one_row_counts_until=now))
    ended = sa.select(one.id, one.due_on, _CLASSROOMS.c.time_zone)
    ended = ended.where(one.ended, one.classroom_id == _CLASSROOMS.c.id)
    for assignment_id, due_on, zone in connection.execute(ended).all():
        midnight = datetime.combine(due_on + timedelta(days=1), time(), ZoneInfo(zone))
        stamps = {"ended_at": now, "late_from": midnight.astimezone(UTC).replace(tzinfo=None)}
        connection.execute(_ASSIGNMENTS.update().where(one.id == assignment_id).values(stamps))
