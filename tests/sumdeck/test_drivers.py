"""What a Python needs in order to open each database."""

import sqlite3
import subprocess
import sys

from click.testing import CliRunner

from sumdeck.cli import main
from sumdeck.settings import Settings
from tests.servers import ROOT

WITHOUT_PSYCOPG = "import sys; sys.modules['psycopg'] = None; from sumdeck.cli import main; main()"


def refusal(settings):
    result = CliRunner().invoke(main, ["serve", "--port", "0"], env=settings.as_environment())
    assert result.exit_code == 1
    return result.output


def test_sqlite_needs_no_psycopg(data_dir, tmp_path):
    command = [sys.executable, "-c", WITHOUT_PSYCOPG, "backup", tmp_path / "backup", "--data-dir", data_dir]
    assert "Saved" in subprocess.check_output(command, cwd=ROOT, text=True)


def test_postgresql_without_psycopg_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    settings = Settings(tmp_path, f"postgresql:///sumdeck?host={tmp_path}")
    assert 'pip install "psycopg[binary]"' in refusal(settings)


def test_too_old_a_sqlite_is_named_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    assert "needs SQLite 3.35 or later, and this Python has 3.34.1" in refusal(Settings(tmp_path / "data"))
    assert not (tmp_path / "data").exists()
