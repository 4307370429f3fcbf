import os
import tempfile
from threading import Thread

import pytest
from sqlalchemy import Engine, event

from sumdeck.factory import create_app
from sumdeck.storage.backup import archive
from tests.school import PASSWORD
from tests.sumdeck.backup.contents import contents
from tests.sumdeck.players import SteadyPlayer, assert_reports_agree_with_games, stored_moves
from tests.sumdeck.visitor import Visitor


def test_a_backup_made_during_play_holds_one_moment(app, settings, new_settings, sumdeck, tmp_path):
    player, moving = SteadyPlayer(app), []
    player.move()

    def move_between_statements(_connection, _cursor, statement, *_):
        if not moving and statement.startswith("SELECT") and len(player.answered) < 40:
            moving.append(thread := Thread(target=player.move))
            thread.start()
            thread.join()
            moving.clear()

    def on_connect(connection):
        if connection.engine.url.database == settings.url.database and not moving:
            event.listen(connection, "before_cursor_execute", move_between_statements)

    event.listen(Engine, "engine_connect", on_connect)
    try:
        sumdeck(settings, "backup", tmp_path / "backup")
    finally:
        event.remove(Engine, "engine_connect", on_connect)
    sumdeck(copy := new_settings("sqlite"), "restore", tmp_path / "backup")
    restored = create_app(copy)
    assert set() < set(stored_moves(restored)) < set(player.answered)
    assert_reports_agree_with_games(restored)


def test_a_database_that_sumdeck_never_opened_gives_no_backup(database, new_settings, sumdeck, tmp_path):
    assert "There is no Sumdeck data" in sumdeck(new_settings(database), "backup", tmp_path / "b", status=1)
    assert not (tmp_path / "b").exists()


@pytest.mark.parametrize("database", ["sqlite"])
class TestTheFile:
    def test_one_that_is_no_backup_is_left_alone(self, settings, sumdeck):
        before = contents(settings)
        assert "left alone" in sumdeck(settings, "backup", settings.database_file, status=1)
        assert contents(settings) == before

    def test_a_missing_folder_is_named(self, settings, sumdeck, tmp_path):
        output = sumdeck(settings, "backup", tmp_path / "nowhere" / "backup", status=1)
        assert f"There is no folder {tmp_path / 'nowhere'}" in output

    @pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes.")
    def test_only_its_owner_can_read_it(self, backup):
        assert backup.stat().st_mode & 0o777 == 0o600

    def test_the_last_backup_outlives_a_failed_one(self, backup, settings, sumdeck, monkeypatch):
        def run_out_of_room(_manifest, _database, path):
            path.write_bytes(b"PK")
            raise OSError(28, "No space left on device")

        before = backup.read_bytes(), set(backup.parent.iterdir())
        monkeypatch.setattr(archive, "pack", run_out_of_room)
        assert "No space left" in sumdeck(settings, "backup", backup, status=1)
        assert (backup.read_bytes(), set(backup.parent.iterdir())) == before


def ask_for_download(app, adult):
    visitor = Visitor(app).get("/sign-in")
    visitor.client.post(
        "/sign-in", data=visitor.form("Sign in", username=adult.username, password=PASSWORD)[1]
    )
    token = visitor.get("/account").page.select_one("[name=csrf_token]")["value"]
    return visitor.client.post("/school/backup", data={"csrf_token": token})


def test_the_owner_downloads_a_backup_that_restores(app, school, settings, new_settings, sumdeck, tmp_path):
    with ask_for_download(app, school.owner) as response:
        assert response.headers["Content-Disposition"].startswith("attachment; filename=sumdeck-")
        assert response.cache_control.no_store
        assert response.content_length == (tmp_path / "download").write_bytes(response.data)
    sumdeck(copy := new_settings("sqlite"), "restore", tmp_path / "download")
    assert contents(copy) == contents(settings)


def test_no_other_adult_can_download_one(app, school):
    assert ask_for_download(app, school.teacher).status_code == 404
    assert ask_for_download(app, school.parent).status_code == 404


def test_a_download_that_fails_names_its_cause(app, school, monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
    assert ask_for_download(app, school.owner).location == "/owner"
    assert "The backup failed: No such file" in caplog.text
