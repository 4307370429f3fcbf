"""A clock that tests can move, and what they read from a plan's pages."""

from datetime import UTC, date, datetime, timedelta

from sqlalchemy import update

from sumdeck.models import Game, Seat, base, db
from sumdeck.models.plans import PlanMember
from sumdeck.models.today import CHOSEN, TodayGame

MONDAY = date(2026, 10, 5)


def day(count):
    return MONDAY + timedelta(days=count)


class Term:
    """It starts at noon on MONDAY. A sign-in doesn't last overnight, so `teacher` signs in afresh."""

    def __init__(self, app, school, visit_as, monkeypatch):
        self.app, self.school, self.visit_as = app, school, visit_as
        term = self

        class Clock(datetime):
            @classmethod
            def now(cls, tz=None):
                return term.at

        monkeypatch.setattr(base, "datetime", Clock)
        self.go_to(0)

    def go_to(self, count, hour=12):
        self.at = datetime(*day(count).timetuple()[:3], hour, tzinfo=UTC)
        self.teacher = self.visit_as(self.school.teacher)
        return self.teacher

    def set_plan(self, **fields):
        """As if it was made the day before, so that its first day counts in full."""
        self.teacher.get(f"/classes/{self.school.oak.id}/plans/new").press("Set the plan", **fields)
        with self.app.app_context():
            joined = update(PlanMember).filter_by(first_day=self.at.date())
            db.session.execute(joined.values(first_day=self.at.date() - timedelta(days=1)))
            db.session.commit()
        return self.teacher.url

    def do_today(self, child, *, finishes=True):
        """Records a Today as its last game would leave it."""
        with self.app.app_context():
            seat = Seat(number=0, player_id=child.id, moved_at=self.at)
            game = Game(id=f"{child.id}x{self.at:%j}", kind="connect15", variant="", setup={}, deal="")
            game.rules_version, game.ended, game.moved_at, game.seats = 1, finishes, self.at, [seat]
            times = {"given_at": self.at, "closes_at": self.at + timedelta(hours=1)}
            db.session.add_all([game, TodayGame(place=seat, day=self.at.date(), step=CHOSEN, **times)])
            db.session.commit()

    def week(self, count=0):
        """By child, the week's marks as in "Mon Done, Wed Missed"."""
        page = self.teacher.get(f"/classes/{self.school.oak.id}/assignments?week={day(count)}").page
        days = [heading.text[:3] for heading in page.select("table.week thead b")]
        return {
            row.th.text.split()[0]: ", ".join(
                f"{name} {cell.span['aria-label']}"
                for name, cell in zip(days, row.select("td"), strict=True)
                if cell.span
            )
            for row in page.select("table.week tbody tr")
        }
