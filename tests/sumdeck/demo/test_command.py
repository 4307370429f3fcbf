import os
import re
import subprocess
import sys
from urllib.request import urlopen

import pytest
from click.testing import CliRunner

from sumdeck.cli import main
from sumdeck.commands import listening
from sumdeck.demo import folder, school
from sumdeck.demo.folder import Holds
from sumdeck.models import Player, School, db
from sumdeck.settings import DATA_DIR_VARIABLE, DATABASE_VARIABLE, Settings
from tests.school import found_school

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments), "--port", "0"])


def contents(data_dir):
    # SQLite's readers note their places in the shm file.
    return {file.name: file.name.endswith("-shm") or file.read_bytes() for file in data_dir.iterdir()}


@pytest.fixture
def served(monkeypatch):
    """Stands in for the server and the weeks of games, and lists what the workers would have opened."""
    opened = []

    def serve(*_arguments):
        settings = Settings.from_environment()
        opened.append((settings, folder.holds(settings.database_file)))

    def fill():
        db.session.add(School(is_sample=True))
        db.session.commit()

    monkeypatch.setattr(listening, "serve", serve)
    monkeypatch.setattr(school, "fill", fill)
    return opened


def test_the_demo_serves_its_buttons_and_ignores_database_url(sample):
    command = [sys.executable, "-m", "sumdeck", "demo", "--port", "0", "--data-dir", sample.data_dir]
    environment = os.environ | {DATABASE_VARIABLE: "not even an address"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            with urlopen(re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]) as page:
                assert "Try as a parent" in page.read().decode()
        finally:
            server.terminate()


def test_with_no_folder_named_the_demo_uses_a_temporary_one_and_not_the_usual(served, tmp_path):
    os.environ[DATA_DIR_VARIABLE] = str(tmp_path / "usual")
    assert run("demo").exit_code == 0
    ((settings, held),) = served
    assert held is Holds.SAMPLE
    assert not settings.data_dir.exists()
    assert not (tmp_path / "usual").exists()


def test_a_database_that_nobody_has_used_is_filled(served, data_dir):
    assert run("demo", "--data-dir", data_dir).exit_code == 0
    assert served == [(Settings(data_dir), Holds.SAMPLE)]


@on_sqlite
@pytest.mark.parametrize(("holds_a_school", "is_running"), [(True, False), (False, True)])
def test_a_folder_with_a_real_school_or_guest_is_left_untouched(
    app, data_dir, served, holds_a_school, is_running
):
    with app.app_context():
        if holds_a_school:
            found_school(app)
        else:
            db.session.add(Player(guest_token="guest"))
            db.session.commit()
        if not is_running:
            db.engine.dispose()
    before = contents(data_dir)
    result = run("demo", "--data-dir", data_dir)
    assert (result.exit_code, served) == (1, [])
    assert "holds a real school or real games" in result.output
    assert contents(data_dir) == before


def test_a_file_that_is_no_database_is_left_untouched(served, tmp_path):
    Settings(tmp_path).database_file.write_text("Not a database, but somebody's. " * 9)
    before = contents(tmp_path)
    result = run("demo", "--data-dir", tmp_path)
    assert "Can't put the sample school" in result.output
    assert contents(tmp_path) == before


def test_serve_refuses_the_sample_school(served, sample):
    result = run("serve", "--data-dir", sample.data_dir)
    assert (result.exit_code, served) == (1, [])
    assert "only `sumdeck demo` serves" in result.output
