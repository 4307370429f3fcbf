"""Time the teacher's and parent's pages, and again when every child has ten times the history."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from flask import Flask
from flask.testing import FlaskClient
from sqlalchemy import func, select

from benchmarks import school_years
from benchmarks.report import count, exit_status, imports_frozen, ms, parser_for, print_table, timed
from sumdeck.demo.scratch import scratch_app
from sumdeck.models import Assignment, Classroom, StoredAttempt, db, now

GROWTH = 10
MOST_SLOWING = 2
MOST_SECONDS = 0.1
_JUDGED = ("Class", "Child")


@dataclass(frozen=True)
class Site:
    """A teacher's browser, and the addresses of the first class's pages."""

    client: FlaskClient
    pages: dict[str, str]
    attempts: int

    @classmethod
    def of(cls, app: Flask) -> "Site":
        with app.app_context():
            classroom = db.session.scalars(select(Classroom).order_by(Classroom.id).limit(1)).one()
            latest = db.session.scalar(select(func.max(Assignment.id)).filter_by(classroom_id=classroom.id))
            child_id, teacher = classroom.children[0].id, classroom.teachers[0].get_id()
            attempts = db.session.scalars(select(func.count(StoredAttempt.id))).one()
        client = app.test_client()
        with client.session_transaction() as session:
            session.update(_user_id=teacher, seen=int(now().timestamp()))
        pages = {
            "Class": f"/classes/{classroom.id}",
            "Child": f"/children/{child_id}",
            "Parent": f"/children/{child_id}/week",
            "Assignment": f"/assignments/{latest}",
            "All assignments": f"/classes/{classroom.id}/assignments",
        }
        return cls(client, pages, attempts)

    def seconds(self, page: str) -> float:
        response, seconds = timed(lambda: self.client.get(self.pages[page]))
        if response.status_code != 200:
            raise RuntimeError(f"{self.pages[page]} answered {response.status}.")
        return seconds


def main(arguments: Sequence[str] | None = None) -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--attempts", type=count, default=60_000, help="attempts in the smaller database")
    parser.add_argument("--classes", type=count, default=4, help="classes that share them")
    parser.add_argument("--children", type=count, default=30, help="children in each class")
    parser.add_argument("--weeks", type=count, default=20, help="different weeks of play to copy")
    parser.add_argument("--requests", type=count, default=40, help="requests for each page")
    options = parser.parse_args(arguments)
    played = school_years.play_weeks(options.weeks, options.seed)
    with scratch_app() as small, scratch_app() as large:
        for app, attempts in ((small, options.attempts), (large, options.attempts * GROWTH)):
            with app.app_context():
                school_years.fill(played, options.classes, options.children, attempts)
        sites = Site.of(small), Site.of(large)
        medians = {}
        with imports_frozen():
            for page in sites[0].pages:
                # Taking turns lets a busy moment slow both alike.
                pairs = [[site.seconds(page) for site in sites] for _ in range(options.requests)]
                medians[page] = [median(seconds) for seconds in zip(*pairs, strict=True)]
    print_table(
        ["Page"],
        [*(f"{site.attempts:,} attempts" for site in sites), "Ratio"],
        ([page, ms(few), ms(many), f"{many / few:.2f}"] for page, (few, many) in medians.items()),
    )
    judged = [medians[page] for page in _JUDGED]
    return exit_status(
        {
            f"class and child pages take at most {MOST_SLOWING} times as long": all(
                many <= MOST_SLOWING * few for few, many in judged
            ),
            f"they take at most {ms(MOST_SECONDS)}": all(many <= MOST_SECONDS for _, many in judged),
        }
    )


if __name__ == "__main__":
    raise SystemExit(main())
