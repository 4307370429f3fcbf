from datetime import timedelta

from sumdeck.activities.triangle import levels
from sumdeck.models import db
from sumdeck.progress import history
from sumdeck.school import days
from tests.sumdeck.progress.playing import Connect15, Solitaire
from triangle.rules import Level


def test_weeks_begin_at_the_classs_own_monday_and_go_back_eight(oak, ana):
    oak.time_zone = "Pacific/Auckland"
    db.session.commit()
    monday = days.monday_of(days.today(oak))
    start = days.start_of(oak, monday)
    Solitaire(ana, "4H 2S 8S", at=start - timedelta(weeks=7, seconds=1)).check("8/2")
    Solitaire(ana, "4H 2S 8S", at=start - timedelta(seconds=1)).hint(3).check("8/2")
    Solitaire.at_row_of_three(ana, 4, "7S 2S 10S", at=start).check("7*2-10")
    adding = Connect15(ana, at=start)
    adding.answer("12")
    adding.answer("13")
    found = history.of_child(ana)
    *earlier, last, this = found.weeks
    assert [week.work.total() for week in earlier] == [0] * 6
    assert (last.work, last.tries, last.hints) == ({"triangle": 1}, 0, {"answer": 1})
    assert (this.monday, this.days_played) == (monday, {monday})
    assert (this.work, this.right, this.tries) == ({"triangle": 2, "connect15": 1}, 3, 4)
    assert (last.best, this.best) == ({"triangle": 2}, {"triangle": 3})


def test_twelve_easy_rows_suggest_the_next_level(ana):
    for _ in range(levels.TRIES):
        assert levels.suggestion(ana.id) is None
        Solitaire(ana, "6H 2S 8S", level=Level.BUILDER).check("8-2")
    assert levels.suggestion(ana.id) == (Level.CLASSIC, True)
    Solitaire(ana, "6H 2S 8S").check("8-2")
    assert levels.suggestion(ana.id) is None


def test_twelve_hard_rows_suggest_the_level_below_if_there_is_one(ana):
    for level, suggested in ((Level.BUILDER, (Level.STARTER, False)), (Level.STARTER, None)):
        game = Solitaire(ana, "6H 2S 8S", level=level)
        for _ in range(levels.TRIES):
            game.check("8+2")
        assert levels.suggestion(ana.id) == suggested
