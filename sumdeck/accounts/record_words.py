"""The record's entries, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo
from itertools import groupby

from flask_babel import gettext, ngettext

from sumdeck.access.visitors import the_school
from sumdeck.accounts import school_time
from sumdeck.models import AuditEntry
from sumdeck.models.audit import Deed, Doer

_ABOUT_A_CHILD = {
    *(Deed.EXPORT_CHILD, Deed.EXPORT_TRIES, Deed.MERGE, Deed.DISCARD_GAME),
    *(Deed.CREDIT_GAME, Deed.RESET_CARD, Deed.RESET_GUESSES, Deed.UNLINK_PARENT),
}


@dataclass(frozen=True)
class Line:
    when: str
    who: str
    what: str
    about: list[str]


def groups() -> dict[str, str]:
    """By the start of their deeds' values."""
    return {
        "": gettext("Everything"),
        "export": gettext("Downloads"),
        "delete": gettext("Deletions"),
        "invite": gettext("Invitations"),
        "reset": gettext("Resets"),
    }


def lines(entries: Sequence[AuditEntry]) -> list[Line]:
    """Children are deleted one at a time, and a run of them is shown as one line."""
    zone, found = school_time.zone(), []
    for _, run in groupby(entries, key=lambda one: _run_of(one, zone)):
        first, *rest = run
        done = what(Deed(first.deed), first.count + sum(one.count for one in rest))
        found.append(Line(school_time.day_and_time(first.at, zone), _who(first), done, _about(first)))
    return found


def _run_of(entry: AuditEntry, zone: tzinfo | None) -> object:
    if entry.deed != Deed.DELETE_CHILDREN:
        return entry.id
    return school_time.day_and_time(entry.at, zone), entry.who, entry.username, entry.class_name


def what(deed: Deed, count: int) -> str:
    return str((_counted(count) | _uncounted())[deed])


def _who(entry: AuditEntry) -> str:
    if entry.username:
        return f"{entry.who} ({entry.username})"
    doers = {
        Doer.COMMAND: gettext("A command on the server"),
        Doer.SET_UP_LINK: gettext("Whoever had the set-up link"),
        Doer.SUMDECK: gettext("Sumdeck, after notice to an owner"),
    }
    return str(doers[Doer(entry.who)])


def _about(entry: AuditEntry) -> list[str]:
    gone = gettext("A child who has been deleted") if entry.deed in _ABOUT_A_CHILD else None
    child = entry.child.name if entry.child else gone
    classroom = None if the_school().is_family else entry.class_name
    return [name for name in (entry.adult_name, child, classroom) if name]


def _counted(count: int) -> dict[Deed, str]:
    return {
        Deed.EXPORT_CHILDREN: ngettext(
            "Downloaded everything about %(num)d child", "Downloaded everything about %(num)d children", count
        ),
        Deed.DELETE_CHILDREN: ngettext("Deleted %(num)d child", "Deleted %(num)d children", count),
        Deed.INVITE_TEACHER: ngettext(
            "Made %(num)d invitation for an adult", "Made %(num)d invitations for adults", count
        ),
        Deed.INVITE_PARENTS: ngettext(
            "Made %(num)d letter to parents", "Made %(num)d letters to parents", count
        ),
        Deed.IMPORT_SCHOOL: ngettext(
            "Imported a school's list, which added or moved %(num)d child",
            "Imported a school's list, which added or moved %(num)d children",
            count,
        ),
        Deed.SET_RETENTION: ngettext(
            "Chose to delete children after %(num)d month in no class",
            "Chose to delete children after %(num)d months in no class",
            count,
        ),
        Deed.AGREE_TO_NOTICE: ngettext(
            "Agreed to the notice about deleting %(num)d child",
            "Agreed to the notice about deleting %(num)d children",
            count,
        ),
    }


def _uncounted() -> dict[Deed, str]:
    return {
        Deed.EXPORT_CHILD: gettext("Downloaded everything about a child"),
        Deed.EXPORT_GRADEBOOK: gettext("Downloaded the gradebook"),
        Deed.EXPORT_SKILLS: gettext("Downloaded a class's skills"),
        Deed.EXPORT_TRIES: gettext("Downloaded a child's tries"),
        Deed.EXPORT_BACKUP: gettext("Took a backup"),
        Deed.MERGE: gettext("Merged two records of a child"),
        Deed.DELETE_CLASS: gettext("Deleted a class"),
        Deed.DELETE_ADULT: gettext("Deleted an account"),
        Deed.DISCARD_GAME: gettext("Discarded a game"),
        Deed.DELETE_ASSIGNMENT: gettext("Deleted an assignment"),
        Deed.DELETE_PLAN: gettext("Deleted a plan"),
        Deed.DELETE_GROUP: gettext("Deleted a group"),
        Deed.INVITE_SUBSTITUTE: gettext("Made a link for a substitute"),
        Deed.MAKE_OWNER: gettext("Added an owner"),
        Deed.ADD_TEACHER: gettext("Added a teacher to a class"),
        Deed.RESET_LINK: gettext("Made a password link"),
        Deed.RESET_PASSWORD: gettext("Chose a new password"),
        Deed.RESET_CARD: gettext("Replaced a card and its pictures"),
        Deed.RESET_GUESSES: gettext("Let a child try their pictures again"),
        Deed.RESET_CODE: gettext("Replaced the sign-in code"),
        Deed.SET_UP: gettext("Set up this Sumdeck"),
        Deed.UNMAKE_OWNER: gettext("Removed an owner"),
        Deed.REMOVE_TEACHER: gettext("Removed a teacher from a class"),
        Deed.UNLINK_PARENT: gettext("Unlinked a parent"),
        Deed.END_SUBSTITUTE: gettext("Ended a substitute's link"),
        Deed.CREDIT_GAME: gettext("Moved a game to another child"),
        Deed.TIE_SIGN_ON: gettext("Connected single sign-on"),
        Deed.UNTIE_SIGN_ON: gettext("Disconnected single sign-on"),
        Deed.RESTORE: gettext("Restored a backup"),
        Deed.STOP: gettext("Stopped Sumdeck"),
        Deed.OPEN_NETWORK: gettext("Allowed other devices to join"),
        Deed.CLOSE_NETWORK: gettext("Stopped other devices from joining"),
        Deed.END_RETENTION: gettext("Chose to keep children who are in no class"),
    }
