"""Who made each move and each pairing"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("seats", sa.Column("put_away", sa.Boolean(), nullable=False, server_default=sa.false()))
