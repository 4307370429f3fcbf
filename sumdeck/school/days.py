"""A class's days and weeks, which follow its time zone."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sumdeck.models import Classroom, now


def local(classroom: Classroom, moment: datetime) -> datetime:
    return moment.astimezone(ZoneInfo(classroom.time_zone))


def today(classroom: Classroom) -> date:
    return local(classroom, now()).date()


def start_of(classroom: Classroom, day: date) -> datetime:
    return datetime.combine(day, time(), ZoneInfo(classroom.time_zone)).astimezone(UTC)


def end_of(classroom: Classroom, day: date) -> datetime:
    return start_of(classroom, day + timedelta(days=1))


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
