"""A sample school that the first release stored opens whole, and its games carry on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from sqlalchemy import MetaData, select

from sumdeck.factory import create_app
from sumdeck.gamelog import dealing
from sumdeck.models import Child, Game, db
from sumdeck.settings import Settings, sqlite_url
from sumdeck.storage import engines
from sumdeck.storage.backup.restoring import restore
from tests.released import reading
from tests.rigging import game_id
from tests.school import PASSWORD
from tests.sumdeck.releases import next_release
from tests.sumdeck.visitor import Visitor

FOLDER = Path(__file__).parent.parent / "released" / "0001"
BACKUP = FOLDER / "sample-school.backup"
GAMES, SCHOOL = (json.loads((FOLDER / name).read_text("utf-8")) for name in ("games.json", "school.json"))


@pytest.fixture
def settings(database, new_settings):
    settings = new_settings(database)
    restore(BACKUP, settings)
    return settings


@pytest.fixture
def players(app):
    return {name: Visitor(app).get(card) for name, card in SCHOOL["cards"].items()}


@pytest.fixture
def teacher(app):
    return Visitor(app).get("/sign-in").press("Sign in", username="teacher", password=PASSWORD)


def released_folder(folder):
    """The data folder as the release left it."""
    with ZipFile(BACKUP) as archive:
        archive.extract("sumdeck.sqlite3", folder)
    return Settings(folder)


def test_every_stored_value_is_still_there(settings, tmp_path):
    old_file = released_folder(tmp_path / "old").database_file
    with (
        engines.opened(sqlite_url(old_file)) as old_engine,
        engines.opened(settings.url) as new_engine,
        old_engine.connect() as old,
        new_engine.connect() as new,
    ):
        (released := MetaData()).reflect(old)
        for name in released.tables.keys() - {"alembic_version"}:
            # A seat that Pip took over was left without its win, and the upgrade corrects that.
            columns = [column for column in released.tables[name].c if str(column) != "seats.won"]
            before, after = (set(map(repr, one.execute(select(*columns)))) for one in (old, new))
            assert before <= after, name


def test_every_game_replays_and_shows_as_it_did(app, players, teacher, database):
    for name, game in GAMES.items():
        with app.app_context():
            state = dealing.table_for(db.session.get(Game, game_id(game["url"]))).state
        scores = [state.score(seat) for seat in range(len(game["scores"]))]
        assert [[one.rows, one.drawn, one.best, one.won] for one in scores] == game["scores"], name
        assert state.over == game["over"], name
        assert reading.table(players[game["player"]].get(game["url"])) == game["table"], name
        if database == "sqlite":
            assert reading.review(teacher, game["url"]) == game["review"], name


def test_unfinished_games_carry_on(players):
    maya, ana = players["maya"], players["ana"]
    assert len(maya.get(GAMES["miss: reversed"]["url"]).check("7*1-3").rows) == 2
    assert "21" in maya.get(GAMES["step: missed"]["url"]).press("OK", answer="21").text
    assert "4+5=9" in ana.get(GAMES["connect15: a missed sum"]["url"]).press("Check", answer="9").news


def test_assignments_keep_their_results_and_paper_still_works(app, teacher):
    for number, lines in SCHOOL["assignments"].items():
        shown = teacher.get(f"/assignments/{number}").page.select("tbody tr")
        assert [row.text.split()[:4] for row in shown] == lines
    assert "Maya" in Visitor(app).get(f"/join/{SCHOOL['code']}").text


@pytest.mark.parametrize("rebuilds", [False, True])
def test_an_upgrade_never_gives_a_deleted_childs_id_to_another(monkeypatch, tmp_path, rebuilds):
    settings = released_folder(tmp_path / "old")
    with closing(sqlite3.connect(settings.database_file)) as connection, connection:
        (last,) = connection.execute("SELECT max(id) FROM players").fetchone()
        connection.execute("UPDATE seats SET player_id = NULL WHERE player_id = ?", [last])
        connection.execute("DELETE FROM players WHERE id = ?", [last])
    if rebuilds:
        rebuild = "with op.batch_alter_table('players', recreate='always'): pass"
        next_release(monkeypatch, tmp_path, rebuild)
    with create_app(settings).app_context():
        db.session.add(child := Child(classroom_id=1, given="New", kept="", pictures=""))
        db.session.commit()
        counted = db.session.connection().exec_driver_sql(
            "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
        )
        wanted = {name for name, one in db.metadata.tables.items() if one.kwargs.get("sqlite_autoincrement")}
        assert (child.id, set(counted.scalars())) == (last + 1, wanted)
        db.engine.dispose()
