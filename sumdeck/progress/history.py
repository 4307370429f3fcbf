"""A child's recent weeks."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from sqlalchemy import Select, select

from sumdeck.gamelog.activity import activities, activity_for
from sumdeck.gamelog.table import LESSON
from sumdeck.models import Child, Game, Seat, StoredAttempt, StoredMove, db
from sumdeck.progress.skills import FEWEST_TRIES
from sumdeck.school import days

WEEKS = 8


@dataclass
class Week:
    """`tries` and `right` count only evidence of a skill. Work counts on the day that it was done.

    `work` and `best` are by kind of activity: the count of right answers, such as rows laid, and the size of
    the biggest feat, such as the longest row. `hints` counts that work by its help. Lessons are left out.
    """

    monday: date
    days_played: set[date] = field(default_factory=set)
    work: Counter[str] = field(default_factory=Counter)
    best: Counter[str] = field(default_factory=Counter)
    tries: int = 0
    right: int = 0
    hints: Counter[str] = field(default_factory=Counter)

    @property
    def percent_right(self) -> int | None:
        return round(100 * self.right / self.tries) if self.tries >= FEWEST_TRIES else None


@dataclass
class History:
    """`best_before` has each activity's biggest feat before this week, unless this week beats it."""

    weeks: list[Week]
    best_before: Counter[str] = field(default_factory=Counter)

    @property
    def records(self) -> dict[str, int]:
        """This week's biggest feats that beat every earlier one, by kind of activity."""
        return {kind: size for kind, size in self.weeks[-1].best.items() if size > self.best_before[kind]}

    @property
    def has_played(self) -> bool:
        return any(week.days_played for week in self.weeks)

    @property
    def hints(self) -> Counter[str]:
        return sum((week.hints for week in self.weeks), Counter())

    @property
    def work_without_help(self) -> int:
        return sum(week.work.total() for week in self.weeks) - self.hints.total()


def of_child(child: Child) -> History:
    classroom, today = child.classroom, days.today(child.classroom)
    mondays = [days.monday_of(today) - timedelta(weeks=back) for back in reversed(range(WEEKS))]
    history = History([Week(monday) for monday in mondays])
    weeks = {week.monday: week for week in history.weeks}
    since, until = days.start_of(classroom, mondays[0]), days.end_of(classroom, today)

    def played_at(moment: datetime) -> Week:
        day = days.local(classroom, moment).date()
        week = weeks[days.monday_of(day)]
        week.days_played.add(day)
        return week

    one = StoredAttempt
    attempts = select(one.made_at, one.kind, one.skill, one.right, one.help, Game.kind, Game.variant).join(
        Game
    )
    recent = attempts.where(one.player_id == child.id, one.made_at >= since, one.made_at < until)
    for made_at, kind, skill, right, help_given, game_kind, variant in db.session.execute(recent):
        week = played_at(made_at)
        if right and variant != LESSON and activity_for(game_kind).is_work(kind):
            week.work[game_kind] += 1
            if help_given:
                week.hints[help_given] += 1
        if skill:
            week.tries += 1
            week.right += right
    for made_at in db.session.scalars(_own_moves(child, since, until)):
        played_at(made_at)
    this_week = days.start_of(classroom, mondays[-1])
    for activity in activities():
        for made_at, size in activity.feats(child.id, since):
            if made_at < this_week:
                history.best_before |= Counter({activity.kind: size})
            if since <= made_at < until:
                played_at(made_at).best |= Counter({activity.kind: size})
    return history


def _own_moves(child: Child, since: datetime, until: datetime) -> Select[datetime]:
    """When the child moved. A draw or a placed card makes no attempt, yet it counts as playing."""
    move = StoredMove
    return (
        select(move.made_at)
        .join_from(Seat, move, (move.game_id == Seat.game_id) & (move.seat == Seat.number))
        .where(Seat.player_id == child.id, Seat.moved_at >= since)
        .where(~move.by_computer, move.made_at >= since, move.made_at < until)
    )
