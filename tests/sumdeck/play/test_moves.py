"""Nothing is lost or repeated, and nothing hidden is shown."""

import gzip
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from sumdeck.factory import create_app
from sumdeck.gamelog import table
from sumdeck.models import Game, StoredAttempt, StoredMove, db
from tests.rigging import INVENTORS_DEAL, stack_deck, stack_piles, stored
from tests.sumdeck.visitor import Visitor


def same_browser(visitor, app):
    other = Visitor(app)
    other.client.set_cookie("sumdeck", visitor.client.get_cookie("sumdeck").value)
    return other


def test_a_form_sent_twice_plays_once(guest):
    form = guest.start_triangle().form("Draw")
    guest.post(*form).post(*form)
    assert len(guest.hand) == 3
    assert "already played" in guest.news


def test_a_start_sent_twice_makes_one_game(guest, app):
    form = guest.form("Play Triangle")
    assert guest.post(*form).url == guest.post(*form).url
    assert len(stored(app, Game)) == 1


def test_of_many_tabs_racing_for_a_move_one_wins(guest, app):
    form = guest.start_triangle(INVENTORS_DEAL).form("Check", equation="8/2")
    tabs = [same_browser(guest, app) for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        news = list(pool.map(lambda tab: tab.post(*form).news, tabs))
    assert sum("already played" in words for words in news) == 5
    assert len(stored(app, StoredMove)) == len(stored(app, StoredAttempt, kind="row")) == 1


def test_a_restarted_server_has_the_game_and_takes_the_open_page_s_move(guest, settings):
    form = guest.start_triangle(INVENTORS_DEAL).check("8/2").form("Draw")
    after = same_browser(guest, create_app(settings)).post(*form)
    assert (after.rows, after.hand) == ([["8S", "2D"]], ["7D"])


def test_a_move_and_its_attempts_are_saved_together_or_not_at_all(guest, app):
    form = guest.start_triangle(INVENTORS_DEAL).form("Check", equation="8/2")

    def disk_full(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO attempts"):
            raise OperationalError(statement, None, Exception("disk full"))

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", disk_full)
    assert "Not saved yet" in guest.post(*form, 503).text
    assert stored(app, StoredMove) == []
    event.remove(engine, "before_cursor_execute", disk_full)
    assert len(guest.post(*form).rows) == 1


@pytest.mark.parametrize("start", [Visitor.start_triangle, Visitor.start_connect15])
def test_one_guest_cannot_open_or_play_another_s_game(guest, app, start):
    url = start(guest).url
    other = Visitor(app).get("/").press("Play Triangle")
    _, fields = other.form("Draw")
    for path in (url, url + "/review"):
        other.get(path, 404)
    for path in (url, url + "/again"):
        other.post(path, fields, 404)
    assert stored(app, StoredMove) == []


def without_token(visitor):
    return re.sub(r'name="csrf_token" value="[^"]*"', "", visitor.get(visitor.url).response.text)


def test_the_deck_s_order_changes_nothing_on_the_page(guest, app):
    first = without_token(guest.start_triangle("4H 8S 2D 7D AC 3S").press("Hint"))
    stack_deck(app, guest.url, "4H 8S 2D KC QH 9D")
    assert without_token(guest) == first


def test_cards_under_the_top_of_a_pile_change_nothing_on_the_page(guest, app):
    first = without_token(guest.start_connect15("34127", "65477").place(0, 0).press("Hint").press("Hint"))
    stack_piles(app, guest.url, "34776", "65112")
    assert without_token(guest) == first


def test_past_the_limit_of_moves_a_game_can_still_be_played_on(guest, monkeypatch):
    monkeypatch.setattr(table, "MAX_MOVES", 1)
    assert "all the tries" in guest.start_triangle(INVENTORS_DEAL).press("Hint").press("Hint").news
    assert len(guest.check("8/2").rows) == 1


@pytest.mark.parametrize("fields", [{"number": "x"}, {"number": "9" * 5000}, {"do": "dance"}, {"do": "show"}])
def test_a_mangled_form_changes_nothing(guest, app, fields):
    guest.start_triangle().press("Draw", **fields)
    assert stored(app, StoredMove) == []


def test_a_move_on_a_full_board_is_under_15_kb_on_the_wire(guest):
    url, fields = guest.start_connect15().place(*range(26)).form("Play in column")
    reply = guest.client.post(url, data=fields, headers={"HX-Request": "true", "Accept-Encoding": "gzip"})
    assert len(reply.data) < 15_000 < len(gzip.decompress(reply.data))
