"""Players, their games, and the attempts that their moves are evidence of."""

from datetime import datetime
from typing import TYPE_CHECKING, Any

from sqlalchemy import JSON, ForeignKey, Index, String, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from sumdeck.models.base import NEVER_REUSE_IDS, Base, Moment, now

if TYPE_CHECKING:
    from sumdeck.models.assignments import Assignment


class Player(Base):
    """A child, or a guest, who is known only by the random `guest_token` in their cookie."""

    __tablename__ = "players"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    guest_token: Mapped[str | None] = mapped_column(String(32), unique=True)
    choices: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict)


class Game(Base):
    """`deal` is the order of the cards. Scores are compared only between games of one `variant`.

    `paired_in` is the class whose teacher paired the players, and is empty if they chose each other.
    """

    __tablename__ = "games"

    id: Mapped[str] = mapped_column(String(20), primary_key=True)
    kind: Mapped[str] = mapped_column(String(20))
    variant: Mapped[str] = mapped_column(String(40))
    rules_version: Mapped[int]
    setup: Mapped[dict[str, Any]] = mapped_column(JSON)
    deal: Mapped[str]
    assignment_id: Mapped[int | None] = mapped_column(
        ForeignKey("assignments.id", ondelete="SET NULL"), index=True
    )
    paired_in: Mapped[int | None] = mapped_column(
        ForeignKey("classrooms.id", ondelete="SET NULL"), index=True
    )
    highest_hint: Mapped[int] = mapped_column(default=4)
    moves_made: Mapped[int] = mapped_column(default=0)
    started_at: Mapped[datetime] = mapped_column(Moment, default=now)
    moved_at: Mapped[datetime] = mapped_column(Moment, default=now)
    ended: Mapped[bool] = mapped_column(default=False)

    assignment: Mapped["Assignment | None"] = relationship(viewonly=True)
    seats: Mapped[list["Seat"]] = relationship(
        back_populates="game", order_by="Seat.number", lazy="joined", cascade="all", passive_deletes=True
    )


class Seat(Base):
    """Holds a player, a computer of some strength, or a nameless friend. It holds both after a takeover.

    The columns from `rows` to `held_row` repeat what a replay would give, so that reports need none. They are
    described by `sumdeck.gamelog.table.Score`. `idle_at` is when an open page last said that it is idle.
    A game that is `put_away` is off this player's home page. `seen_at` is when they were last there since the
    last move, if it is their turn. A seat is `vacated` when its child is deleted, or the game is discarded
    from their record.
    """

    __tablename__ = "seats"
    __table_args__ = (Index(None, "player_id", "moved_at"), Index(None, "player_id", "idle_at"))

    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="SET NULL"))
    computer: Mapped[str | None] = mapped_column(String(20))
    rows: Mapped[int] = mapped_column(default=0)
    drawn: Mapped[int] = mapped_column(default=0)
    best: Mapped[int] = mapped_column(default=0)
    won: Mapped[bool] = mapped_column(default=False)
    badges: Mapped[str] = mapped_column(default="")
    misses: Mapped[int] = mapped_column(default=0)
    held_row: Mapped[bool | None]
    moved_at: Mapped[datetime] = mapped_column(Moment, default=now)
    idle_at: Mapped[datetime | None] = mapped_column(Moment)
    put_away: Mapped[bool] = mapped_column(default=False, server_default=false())
    seen_at: Mapped[datetime | None] = mapped_column(Moment)
    vacated: Mapped[bool] = mapped_column(default=False, server_default=false())

    game: Mapped[Game] = relationship(back_populates="seats")


class StoredMove(Base):
    """The key is what stops a move from being played twice."""

    __tablename__ = "moves"

    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int]
    kind: Mapped[str] = mapped_column(String(20))
    detail: Mapped[dict[str, Any]] = mapped_column(JSON)
    held_row: Mapped[bool | None]
    by_computer: Mapped[bool] = mapped_column(default=False, server_default=false())
    made_at: Mapped[datetime] = mapped_column(Moment)


class StoredAttempt(Base):
    """The columns after `made_at` are described by `sumdeck.gamelog.attempt.Attempt`."""

    __tablename__ = "attempts"
    __table_args__ = (
        Index(None, "player_id", "skill", "made_at"),
        Index(None, "player_id", "made_at"),
        Index(None, "game_id", "move_number"),
        Index(None, "player_id", "right", "id"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))
    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"))
    move_number: Mapped[int]
    made_at: Mapped[datetime] = mapped_column(Moment)
    kind: Mapped[str] = mapped_column(String(20))
    skill: Mapped[str | None] = mapped_column(String(20))
    fact: Mapped[str]
    entered: Mapped[str]
    right: Mapped[bool]
    slip: Mapped[str | None] = mapped_column(String(20))
    help: Mapped[str | None] = mapped_column(String(20))
