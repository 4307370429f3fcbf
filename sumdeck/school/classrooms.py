"""Changing a class while others may be changing it too, and deleting one."""

from sqlalchemy import delete, exists, or_, select, update

from sumdeck.models import Adult, Child, Classroom, Game, Seat, StoredAttempt, db
from sumdeck.models.classes import Listing
from sumdeck.school import children
from sumdeck.school.sorting import by_name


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
    return by_name(
        db.session.scalars(select(Classroom).where(Classroom.id != classroom.id, ~Classroom.archived))
    )


def moved_into(classroom: Classroom) -> list[Child]:
    was_elsewhere = exists().where(Listing.child_id == Child.id, Listing.classroom_id != classroom.id)
    return by_name(
        db.session.scalars(select(Child).filter_by(classroom_id=classroom.id).where(was_elsewhere))
    )


def with_a_record(classroom: Classroom) -> list[Child]:
    """Its children who have played or have a linked parent. The others are only names."""
    tried = exists().where(StoredAttempt.player_id == Child.id)
    played = exists().where(Seat.player_id == Child.id, Seat.game_id == Game.id, Game.moves_made > 0)
    theirs = select(Child).filter_by(classroom_id=classroom.id)
    return by_name(db.session.scalars(theirs.where(or_(tried, played, Child.parents.any()))))


def delete_for_good(classroom: Classroom) -> None:
    """Deletes its groups, its assignments and whichever children are still in it."""
    for child in db.session.scalars(select(Child).filter_by(classroom_id=classroom.id)).all():
        children.delete_for_good(child)
    db.session.execute(delete(Classroom).filter_by(id=classroom.id))
