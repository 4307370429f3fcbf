"""Forms that have just been sent."""

from datetime import datetime

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from sumdeck.models.base import Base, Moment


class SentForm(Base):
    """`key` is a keyed digest of the form. `outcome` is empty until the first request has been answered."""

    __tablename__ = "sent_forms"

    key: Mapped[str] = mapped_column(String(64), primary_key=True)
    sent_at: Mapped[datetime] = mapped_column(Moment)
    outcome: Mapped[str | None]
