"""Opening a database: migrations, the secret key, and releases that don't match."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import replace

import pytest
from click.testing import CliRunner
from sqlalchemy import insert, inspect, select, text
from sqlalchemy.exc import DataError, OperationalError

from sumdeck.cli import main
from sumdeck.factory import create_app
from sumdeck.models import Child, Player, db
from sumdeck.storage import engines, schema
from tests.rigging import stored
from tests.school import found_school
from tests.servers import PATIENCE_SECONDS, ROOT
from tests.sumdeck.releases import NEXT, next_release

START_ON_CUE = """
import pathlib, sys
from sumdeck import factory
from sumdeck.storage import schema
schema.MIGRATIONS = pathlib.Path(sys.argv[1])
print(flush=True)
input()
print(factory.create_app().secret_key)
"""


def run(settings, statement):
    with engines.opened(settings.url) as engine, engine.begin() as connection:
        found = connection.execute(text(statement))
        return found.scalars().all() if found.returns_rows else None


def start_together(settings, monkeypatch):
    """Each process's secret key, and all that they logged."""
    for name, value in settings.as_environment().items():
        monkeypatch.setenv(name, value)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", START_ON_CUE, schema.MIGRATIONS]
    processes = [subprocess.Popen(command, cwd=ROOT, text=True, **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    keys, logs = zip(*(process.communicate(timeout=PATIENCE_SECONDS) for process in processes), strict=True)
    assert [process.returncode for process in processes] == [0, 0, 0], logs
    return keys, "".join(logs)


def test_processes_that_start_together_on_an_empty_database_share_one_key(
    database, new_settings, monkeypatch
):
    keys, _ = start_together(new_settings(database), monkeypatch)
    assert len(set(keys)) == 1


def test_processes_that_start_together_migrate_once(settings, monkeypatch, tmp_path):
    next_release(monkeypatch, tmp_path, "op.execute(\"INSERT INTO players (choices) VALUES ('{}')\")")
    _, log = start_together(settings, monkeypatch)
    assert run(settings, "SELECT count(*) FROM players") == [1]
    assert log.count("Migrating the database") == 1


def test_each_database_has_a_key_of_its_own(database, new_settings):
    one, other = new_settings(database), new_settings(database)
    assert create_app(one).secret_key == create_app(one).secret_key != create_app(other).secret_key


@pytest.mark.parametrize("database", ["postgresql"])
def test_hosts_share_the_key_and_keep_nothing_on_their_own_disks(app, settings, tmp_path):
    elsewhere = replace(settings, data_dir=tmp_path / "other host")
    assert create_app(elsewhere).secret_key == app.secret_key
    assert not elsewhere.data_dir.exists()


def test_a_database_from_a_newer_release_is_refused(settings):
    run(settings, "UPDATE alembic_version SET version_num = '9999'")
    result = CliRunner().invoke(main, ["serve", "--port", "0"], env=settings.as_environment())
    assert result.exit_code == 1
    assert "last opened by a newer Sumdeck. Upgrade" in result.output


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_sqlite_file_is_copied_before_it_is_migrated(app, settings, monkeypatch, tmp_path):
    found_school(app)
    before = schema.known_revisions()[0]
    next_release(monkeypatch, tmp_path, "op.execute(\"UPDATE children SET given = 'Changed'\")")
    create_app(settings)
    with closing(sqlite3.connect(settings.data_dir / f"sumdeck-{before}.sqlite3")) as copy:
        assert ("Maya",) in copy.execute("SELECT given FROM children")
        assert copy.execute("SELECT * FROM alembic_version").fetchall() == [(before,)]
    assert run(settings, "SELECT version_num FROM alembic_version") == [NEXT]


def test_a_migration_that_fails_changes_nothing(settings, monkeypatch, tmp_path):
    next_release(monkeypatch, tmp_path, "op.create_table('half', sa.Column('one', sa.Integer)); 1 / 0")
    with pytest.raises(ZeroDivisionError):
        create_app(settings)
    with engines.opened(settings.url) as engine:
        assert "half" not in inspect(engine).get_table_names()
    assert run(settings, "SELECT version_num FROM alembic_version") != [NEXT]


def test_rebuilding_a_table_deletes_no_row_that_refers_to_it(app, settings, monkeypatch, tmp_path):
    found_school(app)
    alter = "with op.batch_alter_table('players') as t: t.alter_column('guest_token', type_=sa.String(40))"
    next_release(monkeypatch, tmp_path, alter)
    assert len(stored(create_app(settings), Child)) == 4


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_file_that_is_no_database_is_explained(settings):
    shutil.copy(ROOT / "README.md", settings.database_file)
    result = CliRunner().invoke(main, ["serve", "--port", "0"], env=settings.as_environment())
    assert result.exit_code == 1
    assert "file is not a database" in result.output


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_wrong_password_is_explained_and_not_printed(settings, postgresql):
    wrong = replace(settings, database_url=settings.database_url.replace(postgresql.password, "hunter2"))
    result = CliRunner().invoke(main, ["serve", "--port", "0"], env=wrong.as_environment())
    assert "password authentication failed" in result.output
    assert "hunter2" not in result.output


def test_a_nul_is_stored_alike_on_both_databases(app):
    with app.app_context():
        db.session.add(Player(guest_token="a\0b"))
        db.session.commit()
    assert [player.guest_token for player in stored(app, Player)] == ["a\N{REPLACEMENT CHARACTER}b"]


@pytest.mark.parametrize("statement", [insert(Player), insert(Player).returning(Player.id)])
def test_a_nul_is_replaced_when_many_rows_are_stored_at_once(app, statement):
    with app.app_context():
        db.session.execute(statement, [{"guest_token": "a\0"}, {"guest_token": "b\0"}])
        db.session.commit()
    assert {player.guest_token[1] for player in stored(app, Player)} == {"\N{REPLACEMENT CHARACTER}"}


@pytest.mark.parametrize("digits", [10, 30, 5000])
def test_an_id_too_big_to_store_is_not_found(guest, digits):
    guest.get(f"/names/{'9' * digits}", 404)


def test_a_write_can_be_undone(app):
    with app.app_context():
        db.session.add_all([Player(), Player()])
        db.session.flush()
        assert db.session.query(Player).count() == 2
        db.session.rollback()
        assert db.session.query(Player).count() == 0


@pytest.mark.parametrize("database", ["postgresql"])
def test_select_for_update_holds_its_lock_until_the_transaction_ends(app, settings):
    found_school(app)
    take = "SELECT id FROM players FOR UPDATE NOWAIT"
    with app.app_context():
        held = db.session.scalars(select(Player.id).with_for_update()).all()
        with pytest.raises(OperationalError, match="could not obtain lock"):
            run(settings, take)
        db.session.commit()
        assert sorted(run(settings, take)) == sorted(held)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_query_stays_prepared_after_requests_that_only_read(settings):
    with engines.opened(settings.url) as engine:
        for _ in range(10):
            with engine.connect() as connection:
                connection.scalar(text("SELECT count(*) FROM players"))
        with engine.connect() as connection:
            prepared = connection.scalars(text("SELECT statement FROM pg_prepared_statements")).all()
    assert "SELECT count(*) FROM players" in prepared


@pytest.mark.parametrize("database", ["postgresql"])
@pytest.mark.parametrize(
    "change",
    [
        "INSERT INTO players (choices) VALUES ('{}')",
        "WITH new AS (INSERT INTO players (choices) VALUES ('{}') RETURNING id) SELECT id FROM new",
        "SAVEPOINT part; INSERT INTO players (choices) VALUES ('{}')",
        "INSERT INTO players (choices) VALUES ('{}'); SELECT 1 / 0",
        "DROP TABLE players CASCADE",
    ],
)
def test_a_change_that_is_not_committed_is_undone(settings, change):
    with engines.opened(settings.url) as engine:
        with engine.connect() as connection, suppress(DataError):
            connection.execute(text(change))
        with engine.connect() as connection:
            assert connection.scalar(text("SELECT count(*) FROM players")) == 0


@pytest.mark.parametrize("database", ["postgresql"])
@pytest.mark.parametrize("join", ["hashjoin", "mergejoin", "nestloop"])
def test_the_planner_may_use_every_kind_of_join(settings, join):
    assert run(settings, f"SHOW enable_{join}") == ["on"]
