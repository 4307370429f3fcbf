"""Starting a game with a friend, playing again, and being paired by a teacher."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

import pytest

from sumdeck.models import Classroom, Game, Seat
from sumdeck.play import friends
from tests.rigging import change_all, game_id, stack_piles, stored
from tests.sumdeck.play.test_seats import delete


@pytest.fixture
def leo(school, visit_as):
    return visit_as(school.leo)


def start_form(visitor, friend, kind="connect15", **choices):
    return visitor.get(f"/{kind}/new").form(
        "Start", opponent="friend", friend=friend.id, where="away", **choices
    )


def start(visitor, friend, kind="connect15", **choices):
    return visitor.post(*start_form(visitor, friend, kind, **choices))


def win(app, red, black, url):
    stack_piles(app, url, "456", "11")
    for turn, column in enumerate((0, 0, 1, 1, 2)):
        (red, black)[turn % 2].get(url).place(column)
    red.press("Check", answer=15)
    black.get(url)


def players(game):
    return {seat.player_id for seat in game.seats} - {None}


def test_a_new_game_with_a_friend_asks_about_the_old_one(app, school, maya, leo):
    old = start(maya, school.leo, "triangle", mode="two_players", level="starter").url
    start(leo, school.maya, "triangle", mode="two_players", level="classic")
    assert leo.says("main h1, main p") == "You already have a game with Maya Triangle: Starter"
    afresh = leo.form("Put it away")
    assert leo.follow("Go to that game").url == old
    new = leo.post(*afresh).url
    assert leo.post(*afresh).url == new
    games = {game.setup["level"]: [seat.put_away for seat in game.seats] for game in stored(app, Game)}
    assert games == {"starter": [True, True], "classic": [False, False]}


def test_a_game_that_is_put_away_does_not_stand_in_the_way(app, school, maya):
    old = start(maya, school.leo).place(0).url
    change_all(app, Seat, put_away=True)
    assert game_id(start(maya, school.leo).url) not in (game_id(old), "new")


def test_friends_who_start_at_the_same_moment_get_one_game(app, school, maya, leo, monkeypatch):
    forms, both, look = (
        [start_form(maya, school.leo), start_form(leo, school.maya)],
        Barrier(2),
        friends.unfinished,
    )

    def look_then_wait(*arguments):
        found = look(*arguments)
        # The second is held back from looking, so the first waits in vain.
        with suppress(BrokenBarrierError):
            both.wait(0.3)
        return found

    monkeypatch.setattr(friends, "unfinished", look_then_wait)
    with ThreadPoolExecutor() as pool:
        urls = set(pool.map(lambda child, form: child.post(*form).url, (maya, leo), forms))
    assert [f"/connect15/{game.id}" for game in stored(app, Game)] == list(urls)


def test_play_again_gives_both_the_same_game_and_never_a_finished_one(app, school, maya, leo):
    first = start(maya, school.leo, just_play="yes").url
    win(app, maya, leo, first)
    second = leo.press("Play again").url
    assert maya.press("Play again").url == second
    win(app, leo, maya, second)
    third = maya.get(first).press("Play again").url
    assert third not in (first, second)
    assert leo.get(first).press("Play again").url == leo.get(second).press("Play again").url == third


def test_play_again_with_a_deleted_friend_asks_who_to_play(app, school, maya, leo):
    win(app, maya, leo, start(maya, school.leo, just_play="yes").url)
    delete(app, school.leo)
    assert maya.get(maya.url).says(".player h2") == "Maya Friend"
    assert maya.press("Play again").url == "/connect15/new"


def test_pairing_neither_lists_nor_touches_childrens_own_games(app, school, teacher, maya):
    own = game_id(start(maya, school.leo).url)
    assert "Today's pairs" not in teacher.follow("Pair them").text
    teacher.press("Make the pairs").press("Make the pairs")
    assert len(teacher.page.select(".listed li")) == 2
    teacher.press("Call off")
    assert [(game.id, game.seats[0].put_away) for game in stored(app, Game)] == [(own, False)]


def test_pairing_a_latecomer_leaves_the_other_pairs_alone(app, school, teacher):
    teacher.follow("Pair them").press("Make the pairs", child=[school.maya.id, school.leo.id])
    (first,) = stored(app, Game)
    teacher.press("Make the pairs", child=[school.ana.id])
    assert {game.id: len(players(game)) for game in stored(app, Game)}[first.id] == 2
    assert len(teacher.page.select(".listed li")) == 2


@pytest.mark.parametrize(("game", "plays_on"), [("connect15", True), ("starter", False)])
def test_pairing_again_leaves_each_child_in_one_game(app, school, teacher, maya, leo, game, plays_on):
    teacher.follow("Pair them").press("Make the pairs", child=[school.maya.id, school.leo.id])
    (begun,) = stored(app, Game)
    (maya if begun.seats[0].player_id == school.maya.id else leo).get(f"/connect15/{begun.id}").place(0)
    teacher.press("Make the pairs", game=game)
    seats = [seat for seat in stored(app, Seat, put_away=False) if seat.player_id]
    assert sorted(seat.player_id for seat in seats) == sorted(child.id for child in school.oak.children)
    assert (begun.id in {seat.game_id for seat in seats}) == plays_on
    assert (len(stored(app, Game, id=begun.id)), len(teacher.page.select(".listed li"))) == (1, 2)


def test_pairing_nobody_or_an_archived_class_says_why_nothing_happened(app, teacher):
    form = teacher.follow("Pair them").form("Make the pairs")
    assert "Nobody was checked" in teacher.press("Make the pairs", child=[]).text
    change_all(app, Classroom, archived=True)
    assert "can't sign in to play" in teacher.post(*form).text
    assert not stored(app, Game)
