"""An interrupted backup or restore leaves no copy of the school behind."""

import os
import signal
import tempfile

import pytest
from click.testing import CliRunner

from sumdeck.cli import main
from sumdeck.factory import create_app
from sumdeck.storage import files
from sumdeck.storage.backup import archive, rows
from tests.school import found_school
from tests.sumdeck.backup.contents import contents

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def abandon_draft(parent):
    (folder := parent / ".sumdeck-draft-killed").mkdir(parents=True)
    (folder / "sumdeck.sqlite3").write_text("Maya")
    return folder


@pytest.mark.skipif(os.name != "posix", reason="Windows has other signals.")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_either_command_with_nothing_left(
    app, settings, sumdeck, tmp_path, temporary, monkeypatch, request, name
):
    number = signal.Signals[name]
    usual = signal.signal(number, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(number, usual))

    def interrupt(*_):
        assert callable(signal.getsignal(number)), "This signal would end the tests."
        signal.raise_signal(number)

    sumdeck(settings, "backup", file := tmp_path / "school.backup")
    found_school(app)
    before = contents(settings), file.read_bytes()
    monkeypatch.setattr(archive, "pack", interrupt)
    monkeypatch.setattr(rows, "copy", interrupt)
    for command in (["backup"], ["restore", "--replace"]):
        result = CliRunner().invoke(main, [*command, str(file)], env=settings.as_environment())
        assert result.exit_code == 128 + number
        assert not list(tmp_path.rglob(".sumdeck-*"))
    assert (contents(settings), file.read_bytes()) == before
    assert signal.getsignal(number) is signal.SIG_DFL


def test_the_next_backup_sweeps_what_a_killed_one_left(settings, sumdeck, tmp_path, temporary):
    drafts = [abandon_draft(tmp_path), abandon_draft(temporary)]
    sumdeck(settings, "backup", tmp_path / "school.backup")
    assert not any(one.exists() for one in drafts)


def test_so_does_the_next_start(settings, temporary):
    drafts = [abandon_draft(one) for one in (temporary, settings.data_dir, settings.data_dir / "backups")]
    create_app(settings)
    assert not any(one.exists() for one in drafts)


def test_a_draft_that_is_being_written_is_left_alone(settings, sumdeck, tmp_path):
    with files.written_whole(tmp_path / "slow") as draft:
        draft.write_text("All of it")
        sumdeck(settings, "backup", tmp_path / "quick")
    assert (tmp_path / "slow").read_text() == "All of it"
