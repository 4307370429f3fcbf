"""The key that signs cookies."""

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from sumdeck.models.base import Base


class SecretKey(Base):
    """One row. It is in the database so that every host has the same, and so that a backup carries it."""

    __tablename__ = "secret_key"
    ID = 1

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, default=ID)
    value: Mapped[str] = mapped_column(String(64))
