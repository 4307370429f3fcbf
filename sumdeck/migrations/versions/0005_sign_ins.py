"""Sign-ins, and who issued each link"""

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    pass
