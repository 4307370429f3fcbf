"""How each child was imported"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "listings",
        sa.Column("child_id", sa.Integer(), nullable=False),
        sa.Column("classroom_id", sa.Integer(), nullable=False),
        sa.Column("identity", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["child_id"], ["children.id"], name=op.f("fk_listings_child_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["classroom_id"], ["classrooms.id"], name=op.f("fk_listings_classroom_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("child_id", "classroom_id", "identity", name=op.f("pk_listings")),
    )
    op.create_index(op.f("ix_listings_classroom_id"), "listings", ["classroom_id"])
