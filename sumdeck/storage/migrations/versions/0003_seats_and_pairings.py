"""Who made each move and each pairing"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# The first release stopped a seat's `moved_at` when the computer took it over, so the later moves in that
# seat are the computer's.
_AFTER_A_TAKEOVER = """
    UPDATE moves SET by_computer = TRUE WHERE EXISTS (
        SELECT 1 FROM seats
        WHERE seats.game_id = moves.game_id AND seats.number = moves.seat
            AND seats.computer IS NOT NULL AND seats.moved_at < moves.made_at
    )
"""
# Any other seat with a computer and no child was the computer's from the start, unless its child was deleted
# between a takeover and the end. Then all that tells is a kind of move that the computer never makes, or a
# sum, which it answers only as its first move.
_FROM_THE_START = """
    UPDATE moves SET by_computer = TRUE WHERE EXISTS (
        SELECT 1 FROM seats JOIN games ON games.id = seats.game_id
        WHERE seats.game_id = moves.game_id AND seats.number = moves.seat
            AND seats.computer IS NOT NULL AND seats.player_id IS NULL AND seats.moved_at >= games.moved_at
    ) AND NOT EXISTS (
        SELECT 1 FROM moves AS later
        WHERE later.game_id = moves.game_id AND later.seat = moves.seat AND later.number >= moves.number
            AND later.kind IN ('miss', 'hint', 'step', 'show', 'help', 'sum')
    )
"""


def upgrade() -> None:
    for table, flag in (("seats", "put_away"), ("seats", "vacated"), ("moves", "by_computer")):
        op.add_column(table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("seen_at", sa.DateTime(), nullable=True))
    with op.batch_alter_table("games") as games:
        games.add_column(sa.Column("paired_in", sa.Integer(), nullable=True))
        games.create_foreign_key(
            "fk_games_paired_in", "classrooms", ["paired_in"], ["id"], ondelete="SET NULL"
        )
        games.create_index("ix_games_paired_in", ["paired_in"])
    op.execute(_AFTER_A_TAKEOVER)
    op.execute(_FROM_THE_START)
