"""A throwaway school with a history, on either database, served on loopback."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select, text

from benchmarks import school_years
from benchmarks.load import server
from benchmarks.load.school import PASSWORD, Card, Room, Site
from benchmarks.report import count, parser_for
from sumdeck.activities.connect15.choices import Connect15Choices
from sumdeck.activities.triangle.choices import TriangleChoices
from sumdeck.demo.practice import set_practice
from sumdeck.factory import create_app
from sumdeck.models import Adult, Classroom, StoredAttempt, db
from sumdeck.school import adults, days
from sumdeck.settings import Settings
from sumdeck.storage import engines
from tests.postgresql import Cluster, find_programs
from triangle.setup import Mode

CLASS_SIZE = 30
PRACTICE = {
    "solitaire": ("triangle", TriangleChoices()),
    "triangle against sharp": ("triangle", TriangleChoices(Mode.TWO_PLAYERS, opponent="sharp")),
    "connect15 against easy": ("connect15", Connect15Choices(opponent="easy")),
    "connect15 against sharp": ("connect15", Connect15Choices(opponent="sharp")),
}
_GOAL = 10
_WEEKS_PLAYED = 5


@dataclass(frozen=True)
class Served:
    site: Site
    pid: int


def parser_for_load(description: str | None, attempts: int) -> ArgumentParser:
    parser = parser_for(description)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite", help="made afresh")
    parser.add_argument("--attempts", type=count, default=attempts, help="attempts in each child's history")
    return parser


def play_history(seed: int) -> list[school_years.Week]:
    return school_years.play_weeks(_WEEKS_PLAYED, seed)


@contextmanager
def empty_database(kind: str) -> Iterator[Settings]:
    """Either one waits for the disk at each commit."""
    with TemporaryDirectory(prefix="sumdeck-") as folder, ExitStack() as stack:
        url = None
        if kind == "postgresql":
            cluster = Cluster(find_programs() or sys.exit("PostgreSQL is not installed."), durable=True)
            stack.callback(cluster.remove)
            url = cluster.url(cluster.create())
        yield Settings(Path(folder), url)


def found_school(
    settings: Settings, history: Sequence[school_years.Week], classes: int, attempts_each: int
) -> tuple[list[Room], int]:
    """The classes, and how many attempts they have between them."""
    with create_app(settings).app_context():
        school_years.fill(history, classes, CLASS_SIZE, attempts_each * classes * CLASS_SIZE)
        teacher = db.session.scalars(select(Adult)).one()
        adults.set_password(teacher, PASSWORD)
        teacher.is_owner = True
        rooms = [_room(classroom) for classroom in teacher.classrooms]
        attempts = db.session.query(StoredAttempt).count()
        if not engines.is_sqlite(db.engine):
            # A server that had gained these rows over weeks would have done so by itself.
            db.session.execute(text("ANALYZE"))
            db.session.execute(text("CHECKPOINT"))
        db.session.commit()
        server.add_counter(db.engine)
        db.engine.dispose()
    return rooms, attempts


@contextmanager
def serving(settings: Settings, school: tuple[list[Room], int], workers: int) -> Iterator[Served]:
    command = [sys.executable, "-m", server.__name__, str(workers)]
    environment = {**os.environ, **settings.as_environment()}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout and process.stdout.readline().strip()
            yield Served(Site(url or sys.exit("The server didn't start."), *school), process.pid)
        finally:
            process.terminate()


def _room(classroom: Classroom) -> Room:
    assignments = {}
    for name, (kind, choices) in PRACTICE.items():
        unit = "rows" if kind == "triangle" else "sums"
        assignment = set_practice(classroom, choices, days.today(classroom), unit=unit, goal=_GOAL)
        assignments[name] = assignment.id
    cards = [Card(child.id, child.card, child.pictures) for child in classroom.children]
    return Room(classroom.id, classroom.code, cards, assignments)
