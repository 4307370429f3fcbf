"""The school or family, its adults, classes and children."""

import secrets
from datetime import datetime

from flask_login import UserMixin
from sqlalchemy import Column, ForeignKey, String, Table
from sqlalchemy.orm import Mapped, mapped_column, relationship

from sumdeck.models.base import NEVER_REUSE_IDS, Base, Moment
from sumdeck.models.games import Player


def new_secret() -> str:
    return secrets.token_hex(16)


def link_table(name: str, **ends: str) -> Table:
    columns: list[Column[int]] = [
        Column(column, ForeignKey(f"{table}.id", ondelete="CASCADE"), primary_key=True, index=bool(place))
        for place, (column, table) in enumerate(ends.items())
    ]
    return Table(name, Base.metadata, *columns)


teaching = link_table("teaching", adult_id="adults", classroom_id="classrooms")
parenting = link_table("parenting", adult_id="adults", child_id="children")
memberships = link_table("memberships", group_id="groups", child_id="children")


class School(Base):
    """One row, made with the owner's account. Its fixed key is why there can't be two owners."""

    __tablename__ = "school"
    ID = 1

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, default=ID)
    is_family: Mapped[bool] = mapped_column(default=False)
    is_sample: Mapped[bool] = mapped_column(default=False)
    guests_allowed: Mapped[bool] = mapped_column(default=True)
    public_address: Mapped[str] = mapped_column(default="")


class Adult(Base, UserMixin):  # type: ignore[misc]
    """A browser is signed in while its cookie holds `stamp`, so a new stamp signs every browser out."""

    __tablename__ = "adults"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    username: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    password_hash: Mapped[str]
    stamp: Mapped[str] = mapped_column(String(32), unique=True, default=new_secret)
    is_owner: Mapped[bool] = mapped_column(default=False)
    is_teacher: Mapped[bool] = mapped_column(default=False)
    language: Mapped[str | None] = mapped_column(String(12))

    classrooms: Mapped[list["Classroom"]] = relationship(
        secondary=teaching, back_populates="teachers", order_by="Classroom.name"
    )
    children: Mapped[list["Child"]] = relationship(
        secondary=parenting, back_populates="parents", order_by="Child.given"
    )

    def get_id(self) -> str:
        return f"adult {self.stamp}"


class Classroom(Base):
    """A family's children are in one too, which no page calls a class."""

    __tablename__ = "classrooms"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    code: Mapped[str] = mapped_column(String(10), unique=True)
    time_zone: Mapped[str] = mapped_column(default="UTC")
    language: Mapped[str | None] = mapped_column(String(12))
    archived: Mapped[bool] = mapped_column(default=False)

    teachers: Mapped[list[Adult]] = relationship(
        secondary=teaching, back_populates="classrooms", order_by=Adult.name
    )
    children: Mapped[list["Child"]] = relationship(back_populates="classroom", order_by="Child.id")
    groups: Mapped[list["Group"]] = relationship(order_by="Group.name", cascade="all", passive_deletes=True)


class Child(Player, UserMixin):  # type: ignore[misc]
    """`kept` is as much of the family name as tells namesakes apart.

    `pictures` and `card` are kept as they are, so that a lost card can be printed again.
    """

    __tablename__ = "children"

    id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)
    classroom_id: Mapped[int] = mapped_column(ForeignKey("classrooms.id"), index=True)
    given: Mapped[str]
    kept: Mapped[str]
    pictures: Mapped[str]
    card: Mapped[str] = mapped_column(String(32), unique=True, default=new_secret)
    stamp: Mapped[str] = mapped_column(String(32), unique=True, default=new_secret)
    read_aloud: Mapped[bool] = mapped_column(default=False)
    language: Mapped[str | None] = mapped_column(String(12))

    classroom: Mapped[Classroom] = relationship(back_populates="children", lazy="joined", innerjoin=True)
    parents: Mapped[list[Adult]] = relationship(
        secondary=parenting, back_populates="children", order_by=Adult.name
    )
    groups: Mapped[list["Group"]] = relationship(secondary=memberships, back_populates="children")

    @property
    def name(self) -> str:
        return f"{self.given} {self.kept}".strip()

    def get_id(self) -> str:
        return f"child {self.stamp}"


class Group(Base):
    __tablename__ = "groups"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    classroom_id: Mapped[int] = mapped_column(ForeignKey("classrooms.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]

    children: Mapped[list[Child]] = relationship(secondary=memberships, back_populates="groups")


class Invitation(Base):
    """A link that makes an account, links a child or resets a password. Only its digest is kept."""

    __tablename__ = "invitations"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    purpose: Mapped[str] = mapped_column(String(20))
    uses_left: Mapped[int]
    expires_at: Mapped[datetime] = mapped_column(Moment)
    adult_id: Mapped[int | None] = mapped_column(ForeignKey("adults.id", ondelete="CASCADE"))
    child_id: Mapped[int | None] = mapped_column(ForeignKey("children.id", ondelete="CASCADE"))
    classroom_id: Mapped[int | None] = mapped_column(ForeignKey("classrooms.id", ondelete="CASCADE"))

    adult: Mapped[Adult | None] = relationship()
    child: Mapped[Child | None] = relationship()
    classroom: Mapped[Classroom | None] = relationship()


class Tally(Base):
    """A count of wrong guesses or new games. `key` is a keyed digest, so it gives away no name or address."""

    __tablename__ = "tallies"

    key: Mapped[str] = mapped_column(String(64), primary_key=True)
    count: Mapped[int]
    since: Mapped[datetime] = mapped_column(Moment)
