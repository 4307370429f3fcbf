"""Seats that change hands: a child is away, comes back, or is deleted."""

from datetime import timedelta

import pytest

from sumdeck.activities.connect15.moves import AnswerSum
from sumdeck.activities.connect15.table import Connect15Table
from sumdeck.activities.triangle import acts
from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.gamelog.move import Move
from sumdeck.gamelog.table import Table
from sumdeck.models import Child, Game, Seat, StoredMove, db, now
from sumdeck.school import children
from tests.rigging import change_all, game_id, stack_deck, stack_piles, stored
from tests.school import PICTURES
from tests.sumdeck.play.test_together import go_quiet, invite, poll  # noqa: F401
from tests.sumdeck.players import FROM_SCRIPT


@pytest.fixture
def pair(invite):  # noqa: F811
    return invite


@pytest.fixture
def keen_pip(monkeypatch):
    """Pip lays any row that it holds, and builds on the second column."""

    def at_triangle(table, strength, rng):
        row = table.state.view.task.easiest_row
        return acts.lay(table.state, row) if row else acts.draw(table.state)

    monkeypatch.setattr(TriangleTable, "computer_move", at_triangle)
    monkeypatch.setattr("connect15.choose_move", lambda view, strength, rng: 1)


def call_pip(app, waiter):
    go_quiet(app)
    change_all(app, Seat, seen_at=now() - timedelta(minutes=3))
    return waiter.get(waiter.url).press("Finish against Pip")


def review(visitor, url):
    steps = int(visitor.get(f"{url}/review").says(".stepper p").split()[-1])
    return [visitor.get(f"{url}/review?step={step + 1}").says("#moment h2") for step in range(steps)]


def say_here(visitor):
    form = visitor.page.select_one("#presence")
    fields = {field["name"]: field["value"] for field in form.select("input")}
    return visitor.client.post(form["action"], data=fields).status_code


def delete(app, child):
    with app.app_context():
        children.delete_for_good(db.session.get(Child, child.id))
        db.session.commit()


def test_pip_wins_connect_fifteen_for_a_child_who_keeps_only_their_own_moves(pair, app, keen_pip):
    maya, leo = pair("connect15", just_play="yes")
    url = maya.url
    stack_piles(app, url, "112", "567")
    maya.place(0)
    leo.get(url).place(1)
    call_pip(app, maya.get(url).place(0)).place(0)
    assert "Pip wins!" in maya.news
    assert "Pip finished the game for Leo." in maya.news
    assert "Pip wins!" in leo.get(url).news
    assert [step.split()[0] for step in review(maya, url)] == ["Maya", "Leo", "Maya", "Pip", "Maya", "Pip"]
    assert [(seat.won, seat.best) for seat in stored(app, Seat)] == [(False, 0)] * 2


def test_pip_wins_triangle_and_the_childs_miss_is_never_shown_as_the_friends(pair, app, keen_pip):
    maya, leo = pair("triangle", mode="two_players", goal="3")
    url = maya.url
    stack_deck(app, url, "4H KS KD KH 8S 2D 7D QS AC QD 3S QH")
    maya.get(url).press("Draw")
    leo.get(url).check("8/2")
    maya.get(url).press("Draw")
    leo.get(url).press("Draw")
    maya.get(url).press("Draw")
    leo.get(url).check("7+7+7")
    assert "Pip drew a card." in call_pip(app, maya).news
    while not maya.page.select("#after"):
        maya.press("Draw")
    assert "Pip wins!" in maya.news
    laid = [step for step in review(maya, url) if not step.startswith("A row was")]
    assert laid == ["Leo laid this row", "Leo tried this", "Pip laid this row"]
    assert [(seat.rows, seat.best, seat.won) for seat in stored(app, Seat)] == [(0, 0, False), (1, 2, False)]


def test_a_child_takes_their_seat_back_and_gets_no_credit_for_pips_row(pair, app, keen_pip):
    maya, leo = pair("triangle", mode="two_players")
    stack_deck(app, maya.url, "4H KS KD KH 8S 2D 7D")
    call_pip(app, maya.get(maya.url).press("Draw"))
    assert leo.get(leo.url).press("Take my seat back").news.startswith("Waiting for Maya.")
    assert say_here(maya) == 205
    assert "Pip laid 8÷2=4" in maya.get(maya.url).news
    assert maya.press("Draw").news.startswith("Waiting for Leo.")
    leo.get(leo.url).press("Draw")
    assert [move.by_computer for move in stored(app, StoredMove)] == [False, True, False, False]
    assert [(seat.rows, seat.badges) for seat in stored(app, Seat)] == [(0, "")] * 2


def test_a_sum_that_pip_finishes_earns_the_child_nothing(pair, app):
    maya, leo = pair("connect15")
    stack_piles(app, maya.url, "67", "1")
    maya.place(0)
    leo.get(leo.url).place(1)
    maya.get(maya.url).place(0)
    call_pip(app, leo)
    assert stored(app, StoredMove, kind=AnswerSum.kind)[0].by_computer
    maya.get(maya.url).press("Take my seat back")
    leo.get(leo.url).place(-1)
    assert (stored(app, Seat)[0].best, stored(app, Seat)[0].badges) == (0, "")


def test_a_child_who_is_thinking_keeps_their_seat_until_their_page_goes_quiet(pair, app):
    maya, leo = pair("connect15")
    maya.place(0)
    assert "Pip may play for you" in leo.get(leo.url).says("#still-thinking")
    change_all(app, Seat, seen_at=now() - timedelta(minutes=3))
    go_quiet(app)
    replace = maya.get(maya.url).form("Finish against Pip")
    assert say_here(leo) == 204
    assert poll(maya).status_code == 200
    assert maya.post(*replace).news == "Waiting for Leo."
    assert "Finish against Pip" not in maya.text


def test_putting_a_game_away_is_leaving_it_and_opening_it_is_coming_back(pair, app):
    maya, leo = pair("connect15")
    maya.place(0)
    change_all(app, Seat, put_away=True)
    assert poll(maya).status_code == 200
    assert "Finish against Pip" in maya.get(maya.url).text
    assert [seat.put_away for seat in stored(app, Seat)] == [False, True]
    leo.get(leo.url)
    assert "Finish against Pip" not in maya.get(maya.url).text
    change_all(app, Seat, put_away=True)
    leo.post(*leo.form("Play in column"), headers=FROM_SCRIPT)
    assert [seat.put_away for seat in stored(app, Seat)] == [True, False]


def test_pip_takes_the_seat_of_a_deleted_partner(pair, app, school):
    maya, _ = pair("connect15", just_play="yes")
    maya.place(0)
    delete(app, school.leo)
    assert poll(maya).status_code == 200
    assert (maya.get(maya.url).says(".player h2"), len(maya.page.select(".board .card"))) == ("Maya Pip", 2)
    assert "Your friend left" in maya.text
    assert len(maya.place(0).page.select(".board .card")) == 4


def test_a_child_whom_pip_replaced_gets_the_seat_back_if_the_partner_is_deleted(pair, app, school):
    maya, leo = pair("connect15", just_play="yes")
    call_pip(app, maya.place(0))
    delete(app, school.maya)
    assert leo.get(leo.url).says(".player.turn > div") == "Leo Your turn"


@pytest.mark.parametrize("opponent", ["solitaire", "two_players"])
@pytest.mark.parametrize(("headers", "status"), [({}, 303), (FROM_SCRIPT, 404)])
def test_deleting_a_child_during_their_move_sends_them_home(
    pair, app, school, monkeypatch, opponent, headers, status
):
    maya, _ = pair("triangle", mode="two_players")
    if opponent == "solitaire":
        maya.start_triangle()
    stack_deck(app, maya.url, "4H 8S 2D")
    url, fields = maya.get(maya.url).form("Check", equation="8/2")
    add = Table._add

    def add_after_the_deletion(table, move: Move):
        delete(app, school.maya)
        add(table, move)

    monkeypatch.setattr(Table, "_add", add_after_the_deletion)
    assert maya.client.post(url, data=fields, headers=headers).status_code == status
    assert not stored(app, StoredMove)


def test_both_children_at_one_screen_see_their_new_badges(pair, app):
    maya, _ = pair("connect15")
    url = maya.url
    stack_piles(app, url, "456", "12")
    maya.get(url).place(0).follow("Let Leo play at this screen")
    maya.post(
        maya.url, {"csrf_token": maya.page.select_one("[name=csrf_token]")["value"], "picture": PICTURES}
    )
    maya.place(1, 0).press("Check", answer=9).place(1).press("Check", answer=3)
    maya.place(0).press("Check", answer=15)
    assert maya.says(".panel:has(.new-badges) h2") == "New badges for Maya! A new badge for Leo!"


@pytest.mark.parametrize("table", [TriangleTable, Connect15Table])
def test_a_game_dealt_under_later_rules_is_explained_and_left_alone(maya, app, table):
    url = maya.get(f"/{table.KIND}/new").press("Start").url
    move = maya.form("Hint")
    change_all(app, Game, rules_version=table.RULES_VERSION + 1)
    assert (
        maya.get(url, 409).says("h1") == maya.post(*move, 409).says("h1") == "This game needs a newer Sumdeck"
    )
    assert not stored(app, StoredMove)
    assert game_id(url) in str(maya.get("/").page)
