"""Who printed each letter, and in which language"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    with op.batch_alter_table("invitations") as invitations:
        invitations.add_column(sa.Column("issuer_id", sa.Integer()))
        invitations.add_column(sa.Column("language", sa.String(length=12)))
        invitations.create_foreign_key(
            op.f("fk_invitations_issuer_id"), "adults", ["issuer_id"], ["id"], ondelete="CASCADE"
        )
