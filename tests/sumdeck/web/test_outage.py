"""While the database can't save, a child keeps their equation. Afterward the same server carries on."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from sqlalchemy import create_engine, event, update

from sumdeck.models import Classroom, db
from sumdeck.storage import engines
from sumdeck.web import outage
from tests.rigging import INVENTORS_DEAL, game_id
from tests.school import card_of, found_school
from tests.sumdeck.players import stored_moves
from tests.sumdeck.visitor import Visitor


@pytest.fixture
def settings(settings, monkeypatch):
    monkeypatch.setattr(engines, "WAIT_SECONDS", 1)
    monkeypatch.setitem(engines._POSTGRESQL_SETTINGS, "lock_timeout", "1s")
    return settings


@pytest.fixture
def child(app):
    return Visitor(app).get(card_of(found_school(app).maya)).start_triangle(INVENTORS_DEAL)


def assert_rides_out(trouble, child):
    game, form = child.url, child.form("Check", equation="8 / 2")
    with trouble:
        assert "Not saved yet" in child.post(*form, 503).text
        assert "try again" in child.text
        child.get("/healthz", 503)
    child.get("/healthz").get(game)
    assert child.rows == []
    assert child.page.select_one("[name=equation]")["value"] == "8 / 2"
    assert child.press("Check").rows == [["8S", "2D"]]


@contextmanager
def locked(settings):
    engine = create_engine(settings.url)
    with engine.connect() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if engines.is_sqlite(engine) else "LOCK TABLE moves")
        yield
    engine.dispose()


@contextmanager
def stopped(postgresql, mode="fast"):
    postgresql.stop(mode)
    try:
        yield
    finally:
        postgresql.start()


@contextmanager
def moved_away(file):
    away = file.rename(file.with_name("in the trash"))
    yield
    assert not file.exists()
    away.rename(file)


@pytest.mark.skipif(os.name != "posix", reason="Windows won't move an open file.")
@pytest.mark.parametrize("database", ["sqlite"])
class TestTheFileIsGone:
    def test_no_move_is_taken_until_it_is_back(self, child, settings, caplog):
        assert_rides_out(moved_away(settings.database_file), child)
        assert "its file was deleted, moved or replaced" in caplog.text

    def test_a_new_connection_makes_no_empty_one(self, child, app, settings):
        with app.app_context():
            db.engine.dispose()
        assert_rides_out(moved_away(settings.database_file), child)

    def test_another_in_its_place_is_not_taken_for_it(self, child, settings, fresh_data):
        form = child.form("Draw")
        settings.database_file.unlink()
        shutil.copy(fresh_data / settings.database_file.name, settings.data_dir)
        child.post(*form, 503).get("/healthz", 503)


def test_a_locked_database(child, settings, monkeypatch):
    monkeypatch.setattr(outage, "SLOW_SECONDS", float("inf"))
    assert_rides_out(locked(settings), child)


@pytest.mark.parametrize("database", ["postgresql"])
@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_postgresql_restarting(child, postgresql, mode):
    assert_rides_out(stopped(postgresql, mode), child)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_restart_between_two_moves_goes_unnoticed(child, postgresql):
    postgresql.stop()
    postgresql.start()
    assert len(child.check("8/2").rows) == 1


@pytest.mark.parametrize("database", ["postgresql"])
def test_postgresql_turning_read_only(child, app, settings, postgresql):
    def set_read_only(value):
        postgresql.execute(
            f"ALTER DATABASE {settings.url.database} SET default_transaction_read_only = {value}"
        )
        with app.app_context():
            db.engine.dispose()

    @contextmanager
    def read_only():
        set_read_only("on")
        yield
        set_read_only("off")

    assert_rides_out(read_only(), child)


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_full_disk(child, settings, serve, tmp_path):
    """The server gets a copy of the data on a small disk that only it can see."""
    disk = tmp_path / "disk"
    disk.mkdir()
    mount = 'mount -t tmpfs -o size=4m tmpfs "$1" && cp "$2"/* "$1" && shift 2 && exec "$@"'
    inside = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh", disk, settings.data_dir]
    if not shutil.which("unshare") or subprocess.run([*inside, "true"], capture_output=True).returncode:
        pytest.skip("This system lets a test mount no disk of its own.")
    server = serve(settings, "--data-dir", disk, inside=inside)
    filler = Path(f"/proc/{server.process.pid}/root{disk}/filler")

    @contextmanager
    def full():
        with suppress(OSError):
            filler.write_bytes(bytes(5_000_000))
        yield
        filler.unlink()

    remote = Visitor(server)
    remote.client.set_cookie("sumdeck", child.client.get_cookie("sumdeck").value)
    assert_rides_out(full(), remote.get(child.url))
    assert "POST /triangle/<game_id>: The database failed: database or disk is full" in server.log
    assert game_id(child.url) not in server.log


@pytest.mark.parametrize("database", ["postgresql"])
def test_the_bad_news_is_in_the_class_s_language(child, app, postgresql):
    form = child.form("Draw")
    with app.app_context():
        db.session.execute(update(Classroom).values(language="es"))
        db.session.commit()
    child.get(child.url)
    with stopped(postgresql):
        assert child.post(*form, 503).page.html["lang"] == "es"


def test_after_a_slow_failure_the_queue_is_answered_without_waiting_its_turn(
    child, app, settings, monkeypatch
):
    clock, statements = [0.0], []
    monkeypatch.setattr(outage, "SLOW_SECONDS", 0)
    monkeypatch.setattr(outage, "monotonic", lambda: clock[0])
    form = child.form("Check", equation="8/2")
    with locked(settings):
        child.post(*form, 503)
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *details: statements.append(details[2]))
    child.post(*form, 503)
    assert statements == []
    clock[0] += outage.PAUSE_SECONDS
    child.post(*form)
    assert len(stored_moves(app)) == 1
