"""The first release didn't record who made each move, so the upgrade works it out."""

import sqlite3
from contextlib import closing

import pytest

from sumdeck.factory import create_app
from sumdeck.models import Game, Seat, StoredMove, db
from sumdeck.storage.backup.restoring import restore
from tests.rigging import game_id, stored
from tests.sumdeck.test_released import BACKUP, GAMES, SCHOOL, released_folder
from tests.sumdeck.visitor import Visitor


@pytest.fixture
def settings(database, new_settings):
    settings = new_settings(database)
    restore(BACKUP, settings)
    return settings


def url_of(kind):
    return GAMES[f"{kind}: two devices, taken over"]["url"]


def by_computer(app, url):
    return [move.number for move in stored(app, StoredMove, game_id=game_id(url), by_computer=True)]


def test_the_computer_gets_the_moves_made_after_it_took_a_seat(app):
    assert by_computer(app, url_of("triangle")) == [5, 7, 9, 11]
    assert by_computer(app, url_of("connect15")) == [5, 8, 10, 13]
    own_seats = {(seat.game_id, seat.number) for seat in stored(app, Seat, player_id=None) if seat.computer}
    in_them = [move for move in stored(app, StoredMove) if (move.game_id, move.seat) in own_seats]
    assert {move.by_computer for move in in_them} == {True}
    assert len(stored(app, StoredMove, by_computer=True)) == len(in_them) + 10
    assert not any(game.paired_in for game in stored(app, Game))
    leo = Visitor(app).get(SCHOOL["cards"]["leo"])
    for kind in ("triangle", "connect15"):
        assert "wins!" in leo.get(url_of(kind)).news
        assert "Pip finished the game for Leo." in leo.news


def test_a_child_who_was_deleted_afterward_still_has_their_moves(tmp_path):
    settings, url = released_folder(tmp_path / "old"), url_of("triangle")
    with closing(sqlite3.connect(settings.database_file)) as connection, connection:
        connection.execute("UPDATE seats SET player_id = NULL WHERE computer IS NOT NULL")
    app = create_app(settings)
    assert by_computer(app, url) == [5, 7, 9, 11]
    with app.app_context():
        db.engine.dispose()
