"""How a child's count of learned facts has grown. It counts the facts on the map, and never falls."""

from collections.abc import Iterable
from datetime import date, timedelta

from facts import Fact
from facts.curriculum import ALL_FACTS
from sumdeck.school.learners import Knowledge


def learned_by(knowledge: Knowledge, day: date, among: Iterable[Fact] = ALL_FACTS) -> int:
    """How many had become known by the end of `day`."""
    return sum(knowledge.learned_on.get(fact, date.max) <= day for fact in among)


def learned_between(knowledge: Knowledge, first: date, last: date) -> list[Fact]:
    """Those that first became known on these days, both included."""
    return [fact for fact in ALL_FACTS if first <= knowledge.learned_on.get(fact, date.max) <= last]


def by_month(knowledge: Knowledge, today: date) -> list[tuple[date, int]]:
    """The count on the last day of each month since the first fact was learned, and then today's."""
    counts = []
    learned_on = [knowledge.learned_on.get(fact, date.max) for fact in ALL_FACTS]
    day = min(knowledge.learned_on.values(), default=date.max)
    while day <= today:
        next_month = (day.replace(day=1) + timedelta(days=31)).replace(day=1)
        last = min(next_month - timedelta(days=1), today)
        counts.append((last, sum(one <= last for one in learned_on)))
        day = next_month
    return counts
