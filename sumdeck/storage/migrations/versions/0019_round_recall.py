"""How often each learner recalls a fact that returns in the round"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("learners", sa.Column("round_recall", sa.Double(), nullable=False, server_default="0.8"))
