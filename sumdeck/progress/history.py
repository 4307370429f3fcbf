"""A child's recent weeks, and the facts that they have met in them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from sqlalchemy import Row, case, func, select

from sumdeck.activities.triangle.state import Kind
from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.gamelog.attempt import Asked, Skill
from sumdeck.gamelog.table import LESSON
from sumdeck.models import Child, Game, Seat, StoredAttempt, StoredMove, db
from sumdeck.progress.skills import FEWEST_TRIES
from sumdeck.progress.topics import terms
from sumdeck.school import days

WEEKS = 8
_GRID_OF = {Skill.ADD: "add", Skill.SUMS: "add", Skill.MULTIPLY: "multiply"}


@dataclass
class Week:
    """`tries` and `right` count only evidence of a skill. `hints` counts rows and sums by their help.

    Work counts on the day that it was done. A lesson's rows and sums are left out, as from the bests.
    """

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


@dataclass
class History:
    """`grids` maps "add" or "multiply", then a pair in rising order, to a count of each result.

    `longest_before` is the longest row before this week, however long ago, unless this week beats it.
    """

    weeks: list[Week]
    grids: dict[str, dict[tuple[int, ...], Counter[bool]]]
    longest_before: int = 0

    @property
    def longest_yet(self) -> bool:
        """Whether this week has a longer row than any before it."""
        return self.weeks[-1].longest_row > self.longest_before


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
    attempts = select(one.made_at, one.kind, one.skill, one.fact, one.right, one.help, Game.variant).join(
        Game
    )
    recent = attempts.where(one.player_id == child.id, one.made_at >= since, one.made_at < until)
    for made_at, kind, skill, fact, right, help_given, variant in db.session.execute(recent):
        day = days.local(classroom, made_at).date()
        week = weeks[days.monday_of(day)]
        week.days_played.add(day)
        if right and variant != LESSON and kind in (Asked.ROW, Asked.SUM, Asked.HOW_MANY_MORE):
            week.rows += kind == Asked.ROW
            week.sums += kind != Asked.ROW
            if help_given:
                week.hints[help_given] += 1
        if skill:
            week.tries += 1
            week.right += right
        if skill in _GRID_OF and kind != Asked.HOW_MANY_MORE and len(pair := sorted(terms(fact))) == 2:
            history.grids[_GRID_OF[Skill(skill)]][tuple(pair)][right] += 1
    for made_at, row_cards in _own_moves(child, since):
        day, length = days.local(classroom, made_at).date(), len((row_cards or "").split())
        if day < mondays[-1]:
            history.longest_before = max(history.longest_before, length)
        if since <= made_at < until:
            week = weeks[days.monday_of(day)]
            week.days_played.add(day)
            week.longest_row = max(week.longest_row, length)
    return history


def _own_moves(child: Child, since: datetime) -> Sequence[Row[datetime, str | None]]:
    """When the child moved since then, with the cards of any row laid, and the rows of their best games.

    A draw or a placed card is no attempt, yet it is playing.
    """
    move, is_theirs = StoredMove, Seat.player_id == child.id
    is_real_triangle = (Game.kind == TriangleTable.KIND) & (Game.variant != LESSON)
    is_row = is_real_triangle & (move.kind == Kind.ROW)
    best = select(func.max(Seat.best)).join(Game).where(is_theirs, is_real_triangle).correlate(None)
    moves = (
        select(move.made_at, case((is_row, move.detail["cards"].as_string())))
        .join_from(Seat, Game)
        .join(move, (move.game_id == Seat.game_id) & (move.seat == Seat.number))
        .where(is_theirs, (Seat.moved_at >= since) | (Seat.best == best.scalar_subquery()))
        .where(~move.by_computer, is_row | (move.made_at >= since))
    )
    return db.session.execute(moves).all()
