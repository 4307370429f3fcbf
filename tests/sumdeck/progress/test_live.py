from datetime import timedelta

import pytest

from sumdeck.models import db
from sumdeck.progress import live
from sumdeck.progress.assigned import Done
from sumdeck.school import days
from tests.sumdeck.progress.playing import Connect15, Solitaire


@pytest.fixture
def noon(oak):
    return days.start_of(oak, days.today(oak)) + timedelta(hours=12)


def doing(child, at, minutes_later=0, done=None):
    progress = live.Headway.of({child.id: [done]} if done else {})
    return live.of_class(child.classroom, progress, at + timedelta(minutes=minutes_later))[child.id]


def go_idle(game, at):
    game.table.seat.idle_at = at
    db.session.commit()


def test_a_child_goes_from_not_started_to_playing_to_started_or_done(ana, noon):
    Solitaire(ana, "4H 2S 8S", at=noon - timedelta(days=1)).check("8/2")
    assert doing(ana, noon).status == "not_started"
    before = live.version(ana.classroom_id, noon)
    assert before == live.version(ana.classroom_id, noon)
    Solitaire(ana, "4H 2S 8S", at=noon).check("8/2")
    assert before != live.version(ana.classroom_id, noon)
    assert (doing(ana, noon).status, doing(ana, noon).right_today) == ("playing", 1)
    assert doing(ana, noon, 6).status == "started"
    assert doing(ana, noon, done=Done(1, 1)).status == "done"


def test_three_misses_on_one_row_are_stuck_until_it_is_laid(ana, noon):
    game = Solitaire(ana, "4H 2S 8S", at=noon)
    game.check("8+2")
    game.check("8-2")
    assert doing(ana, noon).status == "playing"
    game.check("2/8")
    stuck = doing(ana, noon)
    assert (stuck.status, stuck.miss.entered, stuck.miss.slip) == ("stuck", "2÷8", "reversed")
    assert doing(ana, noon, 16).status == "started"
    game.check("8/2")
    assert (doing(ana, noon).status, doing(ana, noon).miss) == ("playing", None)


def test_three_misses_are_stuck_on_a_sum_but_a_hand_with_no_row_needs_only_a_draw(ana, leo, noon):
    adding, laying = Connect15(ana, at=noon), Solitaire(leo, "4H 3S 8S", at=noon)
    for _ in range(3):
        adding.answer("12")
        laying.check("8-3")
    assert (doing(ana, noon).status, doing(leo, noon).status) == ("stuck", "draw")


def test_an_idle_page_is_stuck_until_it_closes_even_at_an_earlier_days_game(ana, noon):
    old = Solitaire(ana, "4H 2S 8S", at=noon - timedelta(days=2)).draw()
    Solitaire(ana, "5H", at=noon - timedelta(minutes=30)).draw()
    before = live.version(ana.classroom_id, noon)
    go_idle(old, noon)
    assert before != live.version(ana.classroom_id, noon)
    assert [doing(ana, noon, minutes).status for minutes in (1, 2)] == ["stuck", "started"]
