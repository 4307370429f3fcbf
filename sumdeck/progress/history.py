"""A child's recent weeks, and the facts that they have met in them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta

from sqlalchemy import select

from sumdeck.models import Child, Game, Seat, StoredAttempt, db
from sumdeck.progress.skills import FEWEST_TRIES
from sumdeck.progress.topics import terms
from sumdeck.school import days
from sumdeck.tables.attempt import Asked, Skill

WEEKS = 8
_GRID_OF = {Skill.ADD: "add", Skill.SUMS: "add", Skill.MULTIPLY: "multiply"}


@dataclass
class Week:
    """`tries` and `right` count only evidence of a skill. `hints` counts rows and sums by their help."""

    monday: date
    days_played: set[date] = field(default_factory=set)
    rows: int = 0
    sums: int = 0
    tries: int = 0
    right: int = 0
    longest_row: int = 0
    hints: Counter[str] = field(default_factory=Counter)

    @property
    def percent_right(self) -> int | None:
        return round(100 * self.right / self.tries) if self.tries >= FEWEST_TRIES else None


@dataclass(frozen=True)
class History:
    """`grids` maps "add" or "multiply", then a pair in rising order, to a count of each result."""

    weeks: list[Week]
    grids: dict[str, dict[tuple[int, ...], Counter[bool]]]


def of_child(child: Child) -> History:
    classroom = child.classroom
    mondays = [
        days.monday_of(days.today(classroom)) - timedelta(weeks=back) for back in reversed(range(WEEKS))
    ]
    history = History(
        [Week(monday) for monday in mondays], {name: defaultdict(Counter) for name in _GRID_OF.values()}
    )
    weeks = {week.monday: week for week in history.weeks}
    since, until = days.start_of(classroom, mondays[0]), days.end_of(classroom, days.today(classroom))
    one = StoredAttempt
    attempts = select(one.made_at, one.kind, one.skill, one.fact, one.right, one.help)
    recent = attempts.where(one.player_id == child.id, one.made_at >= since, one.made_at < until)
    for made_at, kind, skill, fact, right, help_given in db.session.execute(recent):
        day = days.local(classroom, made_at).date()
        week = weeks[days.monday_of(day)]
        week.days_played.add(day)
        if right and kind in (Asked.ROW, Asked.SUM, Asked.HOW_MANY_MORE):
            week.rows += kind == Asked.ROW
            week.sums += kind != Asked.ROW
            if help_given:
                week.hints[help_given] += 1
        if skill:
            week.tries += 1
            week.right += right
        if skill in _GRID_OF and kind != Asked.HOW_MANY_MORE and len(pair := sorted(terms(fact))) == 2:
            history.grids[_GRID_OF[Skill(skill)]][tuple(pair)][right] += 1
    rows = (
        select(Seat.moved_at, Seat.best).join(Game).where(Seat.player_id == child.id, Game.kind == "triangle")
    )
    for moved_at, best in db.session.execute(rows.where(Seat.moved_at >= since, Seat.moved_at < until)):
        week = weeks[days.monday_of(days.local(classroom, moved_at).date())]
        week.longest_row = max(week.longest_row, best)
    return history
