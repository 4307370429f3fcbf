"""Two children, at two screens or at one."""

from datetime import timedelta

import pytest

from sumdeck.models import Game, Seat, now
from tests.rigging import change_all, stack_deck, stack_piles, stored
from tests.school import PICTURES


@pytest.fixture
def invite(school, maya, visit_as):
    """Maya starts a game with Leo, who opens it at his own screen."""

    def start(kind, **choices):
        maya.get(f"/{kind}/new").press(
            "Start", opponent="friend", friend=school.leo.id, where="away", **choices
        )
        return maya, visit_as(school.leo).get(maya.url)

    return start


def poll(visitor):
    version = visitor.page.select_one("[data-live]")["data-live"]
    return visitor.client.get(visitor.url, headers={"If-None-Match": f'"{version}"', "X-Background": "yes"})


def go_quiet(app):
    change_all(app, Game, moved_at=now() - timedelta(minutes=3))


def test_the_waiting_child_sees_each_move_and_cannot_make_one(invite, app):
    maya, leo = invite("connect15")
    stack_piles(app, maya.url, "67", "1")
    assert (leo.news, leo.says(".turn-mark"), maya.says(".turn-mark")) == (
        "Waiting for Maya.",
        "Playing",
        "Your turn",
    )
    assert not leo.page.select(".place:not([disabled])")
    assert poll(leo).status_code == 304
    maya.place(0)
    assert poll(leo).status_code == 200
    leo.get(leo.url).place(1)
    maya.get(maya.url).place(0)
    assert leo.get(leo.url).news == "Maya is adding up a line."
    assert "Yes! 6+7=13" in maya.press("Check", answer=13).news
    assert "Yes!" not in leo.get(leo.url).news


def test_a_row_is_confirmed_while_waiting_and_shown_to_the_friend(invite, app):
    maya, leo = invite("triangle", mode="two_players")
    stack_deck(app, maya.url, "4H 8S 2D 7D KS 9H QS")
    assert maya.check("8/2").news == "That makes 4!Waiting for Leo."
    assert [card["aria-label"] for card in maya.page.select("#hand .card")] == ["7 of diamonds"]
    assert "Maya laid 8÷2=4" in leo.get(leo.url).news


def test_once_a_friend_has_gone_quiet_pip_can_take_their_seat(invite, app):
    maya, leo = invite("connect15")
    assert "Finish against Pip" not in maya.place(0).text
    go_quiet(app)
    assert poll(maya).status_code == 200
    maya.get(maya.url).press("Finish against Pip")
    assert (maya.says(".player h2"), len(maya.page.select(".board .card"))) == ("Maya Pip", 2)
    assert "Pip is finishing this game for you" in leo.get(leo.url).text


def test_a_friend_who_signs_in_at_the_same_screen_is_named_on_their_turn(invite):
    maya, _ = invite("connect15")
    maya.place(0).follow("Let Leo play at this screen")
    token = maya.page.select_one("[name=csrf_token]")["value"]
    maya.post(maya.url, {"csrf_token": token, "picture": PICTURES})
    assert (maya.says(".player.turn > div"), maya.says(".in-hand p")) == ("Leo Your turn", "Leo's card")
    assert "Maya's turn" in maya.place(0).news


def test_only_playmates_are_offered_and_the_choices_are_remembered(school, maya):
    assert maya.get("/connect15/new").says(".names") == "Ana Leo A guest"
    maya.press("Start", 400, opponent="friend", friend=school.zed.id)
    maya.get("/connect15/new").press("Start", opponent="sharp").get("/connect15/new")
    assert maya.page.select_one("[name=opponent][checked]")["value"] == "sharp"


@pytest.mark.parametrize(("deal", "held_row"), [("4H KS 2D", False), ("4H 8S 2D", True)])
def test_an_idle_page_is_noted_and_a_hand_with_no_row_is_told_to_draw(maya, app, deal, held_row):
    maya.start_triangle(deal)
    url, token = maya.page.select_one("[data-idle]")["data-idle"], maya.form("Draw")[1]["csrf_token"]
    assert maya.client.post(url, data={"csrf_token": token}).status_code == 204
    assert stored(app, Seat)[0].idle_at is None
    go_quiet(app)
    assert ("Draw one more" in maya.client.post(url, data={"csrf_token": token}).text) != held_row
    (seat,) = stored(app, Seat)
    assert (seat.idle_at is not None, seat.held_row) == (True, held_row)
