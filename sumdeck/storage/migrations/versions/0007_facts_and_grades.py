"""Grades, and the facts that each player is learning"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("classrooms", sa.Column("grade", sa.Integer()))
    op.add_column("children", sa.Column("own_grade", sa.Integer()))
    op.add_column("children", sa.Column("notes_pace", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.create_index("ix_attempts_player_id_right_id", "attempts", ["player_id", "right", "id"])
    op.create_table(
        "fact_answers",
        sa.Column("id", sa.Integer(), primary_key=True),
        _belongs_to("player_id", "players.id"),
        _belongs_to("game_id", "games.id", sa.String(20)),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.Column("fact", sa.String(10), nullable=False),
        sa.Column("right", sa.Boolean(), nullable=False),
        sa.Column("seconds", sa.Double()),
    )
    op.create_index("ix_fact_answers_player_id", "fact_answers", ["player_id"])
    op.create_index("ix_fact_answers_game_id", "fact_answers", ["game_id"])
    op.create_table(
        "fact_checks",
        _belongs_to("game_id", "games.id", sa.String(20)),
        _belongs_to("player_id", "players.id"),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.Column("estimate", sa.Integer(), nullable=False),
        sa.Column("out_of", sa.Integer(), nullable=False),
        sa.Column("reach", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("game_id"),
    )
    op.create_index("ix_fact_checks_player_id_made_at", "fact_checks", ["player_id", "made_at"])
    op.create_table(
        "learners",
        _belongs_to("player_id", "players.id"),
        sa.Column("last_miss_id", sa.Integer(), nullable=False),
        sa.Column("pace", sa.JSON(), nullable=False),
        sa.Column("questions", sa.Integer(), nullable=False),
        sa.Column("credit", sa.Double(), nullable=False),
        sa.Column("retention", sa.Double(), nullable=False),
        sa.Column("reach", sa.JSON(), nullable=False),
        sa.Column("uptake", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("player_id"),
    )
    op.create_table(
        "fact_memories",
        _belongs_to("player_id", "players.id"),
        sa.Column("fact", sa.String(10), nullable=False),
        sa.Column("learned_on", sa.Date()),
        sa.Column("asked_at", sa.DateTime(), nullable=False),
        sa.Column("question", sa.Integer(), nullable=False),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.Column("returns", sa.Integer(), nullable=False),
        sa.Column("known", sa.Boolean(), nullable=False),
        sa.Column("in_doubt", sa.Boolean(), nullable=False),
        sa.Column("seconds", sa.Double()),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.Column("stalled", sa.Integer(), nullable=False),
        sa.Column("wanted", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "fact"),
    )


def _belongs_to(name: str, owner: str, kind: sa.String | None = None) -> sa.Column[object]:
    return sa.Column(name, kind or sa.Integer(), sa.ForeignKey(owner, ondelete="CASCADE"), nullable=False)
