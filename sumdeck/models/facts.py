"""What each player has answered in fact triangles, and the tutor's summary of it."""

from datetime import date, datetime

from sqlalchemy import JSON, ForeignKey, Index, String
from sqlalchemy.orm import Mapped, mapped_column

from sumdeck.models.base import Base, Moment


class FactAnswer(Base):
    """An answer given without help. The summary is rebuilt from these when a game is discarded."""

    __tablename__ = "fact_answers"

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), index=True)
    made_at: Mapped[datetime] = mapped_column(Moment)
    fact: Mapped[str] = mapped_column(String(10))
    right: Mapped[bool]
    seconds: Mapped[float | None]


class FactCheck(Base):
    """A finished check, which found about `estimate` facts known of the `out_of` that it sampled from."""

    __tablename__ = "fact_checks"
    __table_args__ = (Index(None, "player_id", "made_at"),)

    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))
    made_at: Mapped[datetime] = mapped_column(Moment)
    estimate: Mapped[int]
    out_of: Mapped[int]
    reach: Mapped[dict[str, float]] = mapped_column(JSON)


class StoredLearner(Base):
    """The fields of `facts.learner.Learner`. It includes games' misses up to attempt `last_miss_id`.

    Each change to it or to the player's memories draws a new `revision`.
    """

    __tablename__ = "learners"

    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)
    last_miss_id: Mapped[int]
    pace: Mapped[list[float]] = mapped_column(JSON)
    questions: Mapped[int]
    credit: Mapped[float]
    retention: Mapped[float]
    reach: Mapped[dict[str, float]] = mapped_column(JSON)
    uptake: Mapped[float]
    round_recall: Mapped[float] = mapped_column(server_default="0.8")
    revision: Mapped[str | None] = mapped_column(String(32))


class StoredMemory(Base):
    """The fields of `facts.memory.Memory`, and the class's day on which the fact first became known."""

    __tablename__ = "fact_memories"

    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)
    fact: Mapped[str] = mapped_column(String(10), primary_key=True)
    learned_on: Mapped[date | None]
    asked_at: Mapped[datetime] = mapped_column(Moment)
    question: Mapped[int]
    level: Mapped[int]
    returns: Mapped[int]
    known: Mapped[bool]
    in_doubt: Mapped[bool]
    seconds: Mapped[float | None]
    misses: Mapped[int]
    stalled: Mapped[int]
    wanted: Mapped[bool]
