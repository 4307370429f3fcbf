"""Changing a class while others may be changing it too, and deleting one."""

import time
from collections.abc import Callable

from sqlalchemy import ColumnElement, delete, exists, or_, select, update
from sqlalchemy.orm import selectinload

from sumdeck.models import Adult, Child, Classroom, Game, Seat, StoredAttempt, db
from sumdeck.models.classes import Listing
from sumdeck.school import children
from sumdeck.school.sorting import by_name

# Takes the place of the empty identity that a move leaves in the old class's listings.
_REPRINTED = "reprinted"
# SQLite has no queue for its write lock. Whoever waits tries again at least this often.
_SECONDS_BETWEEN_TRIES = 0.1


def hold(*classrooms: Classroom) -> bool:
    """Makes their other changes wait for this transaction, and reads everything afresh. False if one is gone.

    Call it before changing anything. They are taken in one order, so that two requests can't deadlock.
    """
    for key in sorted({classroom.id for classroom in classrooms}):
        touch = update(Classroom).filter_by(id=key).values(name=Classroom.name)
        if db.session.scalar(touch.returning(Classroom.id)) is None:
            return False
    db.session.expire_all()
    return True


def hold_list_of(teacher: Adult) -> None:
    """The same, for the list of a teacher's classes."""
    db.session.execute(update(Adult).filter_by(id=teacher.id).values(name=Adult.name))
    db.session.expire(teacher, ["classrooms"])


def called(name: str, teacher: Adult, but: Classroom | None = None) -> Classroom | None:
    """This teacher's class of that name. An archived one's name is free for next year's class."""
    live = (one for one in teacher.classrooms if not one.archived and one is not but)
    return next((one for one in live if one.name.casefold() == name.casefold()), None)


def others_than(classroom: Classroom) -> list[Classroom]:
    """Those that its children can move to."""
    live = select(Classroom).where(Classroom.id != classroom.id, ~Classroom.archived)
    return by_name(db.session.scalars(live.options(selectinload(Classroom.teachers))))


def moved_into(classroom: Classroom) -> list[Child]:
    """Those whose cards have not been printed since they moved."""
    has_old_card = exists().where(Listing.child_id == Child.id, _left_another_than(classroom))
    return by_name(db.session.scalars(select(Child).filter_by(classroom_id=classroom.id).where(has_old_card)))


def note_new_cards(classroom: Classroom, printed: list[Child]) -> None:
    """Takes these children out of `moved_into`. Their old classes' lists still won't add them again."""
    old = (Listing.child_id.in_([child.id for child in printed]), _left_another_than(classroom))
    for child_id, old_id in db.session.execute(
        select(Listing.child_id, Listing.classroom_id).where(*old)
    ).all():
        note_left(child_id, old_id)
    db.session.execute(delete(Listing).where(*old))


def note_left(child_id: int, old_id: int) -> None:
    """Keeps the old class's list from adding the child again, where their card needs no printing."""
    db.session.merge(Listing(child_id=child_id, classroom_id=old_id, identity=_REPRINTED))


def _left_another_than(classroom: Classroom) -> ColumnElement[bool]:
    return (Listing.classroom_id != classroom.id) & (Listing.identity == "")


def with_a_record(classroom: Classroom) -> list[Child]:
    """Its children who have played or have a linked parent. The others are only names."""
    tried = exists().where(StoredAttempt.player_id == Child.id)
    played = exists().where(Seat.player_id == Child.id, Seat.game_id == Game.id, Game.moves_made > 0)
    theirs = select(Child).filter_by(classroom_id=classroom.id)
    return by_name(db.session.scalars(theirs.where(or_(tried, played, Child.parents.any()))))


def delete_in_turn(classroom: Classroom, child_ids: list[int], record: Callable[[Child], None]) -> int:
    """Deletes those who are still in the class, and gives how many.

    Each is committed alone, because a class's year takes longer to delete than a child's move will wait.
    What `record` adds is committed with that child's deletion, so it stays true if the rest never happen.
    """
    deleted, classroom_id = 0, classroom.id
    for child_id in child_ids:
        began, here = time.monotonic(), select(Child).filter_by(id=child_id, classroom_id=classroom_id)
        if hold(classroom) and (child := db.session.scalar(here)):
            record(child)
            children.delete_for_good(child)
            deleted += 1
        db.session.commit()
        time.sleep(min(time.monotonic() - began, _SECONDS_BETWEEN_TRIES))
    return deleted


def delete_for_good(classroom: Classroom) -> None:
    """Deletes its groups, its assignments and whichever children are still in it."""
    for child in db.session.scalars(select(Child).filter_by(classroom_id=classroom.id)).all():
        children.delete_for_good(child)
    db.session.execute(delete(Classroom).filter_by(id=classroom.id))
