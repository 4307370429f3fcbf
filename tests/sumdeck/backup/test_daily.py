"""The backups that Sumdeck makes by itself."""

import os
import shutil
import threading
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest

from sumdeck.factory import create_app
from sumdeck.models import Child, Classroom, School, db
from sumdeck.storage import schema
from sumdeck.storage.backup import archive, daily
from sumdeck.web import daily_backups
from tests.rigging import INVENTORS_DEAL, change_all, stored
from tests.school import found_school
from tests.sumdeck.visitor import Visitor

TODAY = date(2027, 3, 10)
on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


@pytest.fixture
def clock(app, monkeypatch):
    """Turns daily backups on, as they are outside tests."""
    app.testing = False
    clock = SimpleNamespace(day=TODAY, seconds=0.0)
    monkeypatch.setattr(daily_backups, "_today", lambda: clock.day)
    monkeypatch.setattr(daily_backups, "monotonic", lambda: clock.seconds)
    monkeypatch.setattr(daily_backups, "_SECONDS_OWNER_WAITS", None)
    yield clock
    finish(app)


@pytest.fixture
def school(app):
    return found_school(app)


@pytest.fixture
def folder(settings):
    return settings.data_dir / "backups"


def finish(app):
    if thread := app.extensions[daily_backups.__name__].thread:
        thread.join()


def use(app, path="/"):
    Visitor(app).get(path)
    finish(app)


def plant(folder, *ages):
    folder.mkdir(exist_ok=True)
    for age in ages:
        (folder / f"daily-{TODAY - timedelta(age)}.backup").touch()


def ages(folder):
    return sorted((TODAY - date.fromisoformat(one.stem[6:])).days for one in folder.glob("daily-*"))


def fill_the_disk(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2_000_000))


@on_sqlite
def test_the_first_page_of_each_day_makes_one_that_restores(
    app, school, clock, folder, new_settings, sumdeck
):
    use(app)
    first = (file := folder / "daily-2027-03-10.backup").stat()
    clock.seconds += 3600
    use(app)
    assert os.path.samestat(file.stat(), first)
    clock.day += timedelta(3)
    use(app)
    assert ages(folder) == [-3, 0]
    sumdeck(copy := new_settings("sqlite"), "restore", file)
    assert len(stored(create_app(copy), Child)) == 4


@on_sqlite
def test_children_play_while_one_worker_of_two_makes_it(app, school, clock, settings, monkeypatch):
    may_pack, packed, pack = threading.Event(), [], archive.pack
    monkeypatch.setattr(archive, "pack", lambda *parts: packed.append((may_pack.wait(), pack(*parts))))
    other = create_app(settings)
    try:
        Visitor(other).get("/")
        assert len(Visitor(app).get("/").start_triangle(INVENTORS_DEAL).check("8/2").rows) == 1
    finally:
        may_pack.set()
    finish(app)
    finish(other)
    assert len(packed) == 1


@on_sqlite
@pytest.mark.parametrize("reason", ["no owner", "the sample school", "a monitor", "a test"])
def test_none_is_made_for(app, clock, folder, reason):
    if reason != "no owner":
        found_school(app)
    change_all(app, School, is_sample=reason == "the sample school")
    app.testing = reason == "a test"
    use(app, "/healthz" if reason == "a monitor" else "/")
    assert not folder.exists()


@pytest.mark.parametrize("database", ["postgresql"])
def test_with_postgresql_the_owner_is_told_that_there_are_none(app, school, clock, visit_as, settings):
    assert "makes no backups by itself" in visit_as(school.owner).get("/owner").text
    assert not settings.data_dir.exists()


@on_sqlite
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (range(1, 10), [0, 1, 2, 3, 4, 5, 6]),
        ([7, 29, 30, 80], [0, 7, 29]),
        ([80], [0]),
        ([-400, -1, 1], [-1, 0, 1]),
    ],
    ids=["by count", "by age", "after the summer", "with the clock set back"],
)
def test_they_expire(app, school, clock, folder, before, after):
    plant(folder, *before)
    (own := folder / "sumdeck-2020-01-01.backup").touch()
    use(app)
    assert ages(folder) == after
    assert own.exists()


@on_sqlite
@pytest.mark.parametrize("age", [daily.DAYS_KEPT - 1, daily.DAYS_KEPT])
def test_the_copy_from_before_a_migration_expires_too(app, school, clock, settings, age):
    (copy := settings.data_dir / f"sumdeck-{schema.known_revisions()[-1]}.sqlite3").touch()
    made = (datetime(2027, 3, 10, 12).astimezone() - timedelta(age)).timestamp()
    os.utime(copy, (made, made))
    use(app)
    assert copy.exists() == (age < daily.DAYS_KEPT)


@on_sqlite
def test_a_failure_is_shown_keeps_the_last_good_one_and_is_tried_again(
    app, school, clock, folder, visit_as, monkeypatch, caplog
):
    plant(folder, 80, 81)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        owner = visit_as(school.owner).get("/owner")
    assert "could not be made: No space left on device" in owner.text
    assert "The daily backup failed: No space" in caplog.text
    assert ages(folder) == [80]
    clock.seconds += 600
    assert "could not be made" not in owner.get("/owner").text
    assert ages(folder) == [0]


@on_sqlite
def test_a_folder_that_can_t_be_made_is_shown(app, school, clock, folder, visit_as):
    folder.touch()
    page = visit_as(school.owner).get("/owner").text
    assert "could not be made" in page
    assert "There is no automatic backup yet" in page


@on_sqlite
def test_the_owner_sees_when_the_last_was_made_in_the_class_s_time(app, school, clock, folder, visit_as):
    change_all(app, Classroom, time_zone="America/Chicago")
    use(app)
    made = datetime(2027, 3, 10, 14, 5, tzinfo=UTC).timestamp()
    os.utime(folder / "daily-2027-03-10.backup", (made, made))
    assert "Last automatic backup: March 10, 2027, 8:05" in visit_as(school.owner).get("/owner").text


@on_sqlite
def test_a_start_with_the_database_lost_names_the_latest(app, settings, folder, caplog):
    plant(folder, 0, 1)
    with app.app_context():
        db.engine.dispose()
    settings.database_file.unlink()
    create_app(settings)
    assert f'sumdeck restore "{folder / "daily-2027-03-10.backup"}"' in caplog.text


def test_the_privacy_page_says_how_long_they_hold_a_deleted_child(guest, database):
    assert ("automatic backups for up to 30 days" in guest.get("/privacy").text) == (database == "sqlite")
