"""What Today's one button leads to."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from itertools import groupby

import pytest

from sumdeck.activities.facts.activity import Facts
from sumdeck.activities.facts.choices import FactChoices
from sumdeck.models import Assignment, Classroom, Game, db
from sumdeck.models.today import TodayGame
from sumdeck.progress import today_steps
from sumdeck.school import records
from tests.rigging import change_all, game_id, stack_deck, stored
from tests.school import assign
from tests.sumdeck.facts import playing as rounds
from tests.sumdeck.today.playing import all_of_it, days_of, end, press_today, up_to_the_choice

MONDAY, TUESDAY = date(2031, 3, 3), date(2031, 3, 4)
sqlite_only = pytest.mark.parametrize("database", ["sqlite"])


def here(visitor):
    return visitor.says(".strip [aria-current]")


def test_it_goes_from_a_teachers_work_to_you_are_done_and_stays_done(app, school, maya):
    change_all(app, Classroom, grade=1)
    work = assign(app, school.oak, due_on=MONDAY + timedelta(4))
    assert here(maya.get("/")) == here(maya.press("Today")) == "Your assignment"
    games = up_to_the_choice(maya)
    assert [kind for kind, _ in groupby(game.kind for game in games)] == ["triangle", "facts", "puzzles"]
    assert (games[0].assignment_id, games[1].variant, here(maya)) == (work.id, "check", "A game")
    assert days_of(app, school.maya, MONDAY) == ({MONDAY}, set())

    stack_deck(app, maya.press("Triangle").url, "5H 3S 2D AS AD 3C")
    maya.get(maya.url).check("3+2").press("Draw").press("Draw").press("Draw").check("1+1+3")
    assert days_of(app, school.maya, MONDAY) == ({MONDAY}, {MONDAY})
    url, fields = maya.form("Next")
    assert "You are done!" in maya.post(url, fields).text
    assert maya.says(".grown").endswith("2Triangle rows laid")
    assert "You are done!" in maya.post(url, {**fields, "ticket": "new", "game": "triangle"}).text
    assert len(stored(app, Game)) == len(games) + 1
    assert "You are done for today!" in maya.get("/").says(".hero")
    assert days_of(app, school.leo, MONDAY) == days_of(app, school.maya, TUESDAY) == (set(), set())


@sqlite_only
def test_every_step_resumes_on_another_device(app, school, maya, visit_as):
    assign(app, school.oak, due_on=MONDAY + timedelta(4))
    other = visit_as(school.maya)
    for _ in ("assigned", "facts", "puzzles"):
        assert press_today(maya).url == press_today(other).url
        end(maya)
    assert press_today(maya).url == press_today(other).url == "/today"
    assert (
        maya.press("Triangle").url == other.press("Connect Fifteen").url == other.get("/").press("Today").url
    )


@sqlite_only
@pytest.mark.parametrize(
    ("set_work", "games"),
    [
        ([(30, 4)], [0, 0]),
        ([(3, 4)], [0]),
        ([(2, 0)], [0, 0]),
        ([(30, -3)], [0]),
        ([(30, -3), (3, 4)], [1]),
        ([(30, 1), (3, 4), (3, 5)], [0, 1]),
    ],
)
def test_assigned_work_takes_its_share_of_the_day_and_no_more(app, school, maya, set_work, games):
    ids = [
        assign(app, school.oak, unit="games", goal=goal, due_on=MONDAY + timedelta(days)).id
        for goal, days in set_work
    ]
    given = []
    while (game := end(press_today(maya))).assignment_id:
        given.append(ids.index(game.assignment_id))
    assert given == games


@sqlite_only
def test_an_assignment_that_ends_or_is_put_away_gives_way(app, school, maya):
    assign(app, school.oak)
    assign(app, school.oak)
    first = press_today(maya).url
    maya.get("/games").press("Put away")
    assert press_today(maya).url not in (first, "/today")
    assert here(maya) == "Your assignment"
    change_all(app, Assignment, ended=True)
    assert here(press_today(maya)) == "Fact triangles"


@sqlite_only
def test_a_step_that_would_never_end_is_cut_short(maya, monkeypatch):
    monkeypatch.setattr(Facts, "today_next", lambda *_: FactChoices(sign="+"))
    monkeypatch.setattr(today_steps, "_MOST_IN_A_STEP", 2)
    assert [game.kind for game in up_to_the_choice(maya)] == ["facts", "facts", "puzzles"]


@sqlite_only
def test_what_was_played_by_itself_counts(app, school, maya):
    end(maya.start_triangle())
    end(rounds.start(maya, tables="7"))
    assert {game.kind for game in up_to_the_choice(maya)} == {"puzzles"}
    assert "Choose a game" in maya.text
    end(maya.start_triangle())
    assert "You are done!" in press_today(maya).text
    assert days_of(app, school.maya, MONDAY) == ({MONDAY}, {MONDAY})


@sqlite_only
def test_a_game_that_is_put_away_can_be_swapped_for_the_other(maya):
    up_to_the_choice(maya)
    maya.press("Triangle").get("/games").press("Put away")
    assert press_today(maya).press("Connect Fifteen").url.startswith("/connect15/")


@sqlite_only
def test_the_day_is_the_classs_and_one_under_way_outlasts_midnight(app, school, visit_as, clock):
    change_all(app, Classroom, time_zone="America/Los_Angeles")
    clock.at = datetime(2031, 3, 4, 7, 55, tzinfo=UTC)
    maya = visit_as(school.maya)
    end(press_today(maya))
    clock.at += timedelta(minutes=10)
    assert "facts" not in [game.kind for game in all_of_it(maya)]
    assert "You are done!" in maya.get("/today").text
    assert days_of(app, school.maya, MONDAY, TUESDAY) == ({MONDAY}, {MONDAY})
    clock.at += timedelta(hours=1)
    assert [game.kind for game in all_of_it(maya)][:2] == ["facts", "puzzles"]
    assert days_of(app, school.maya, TUESDAY) == ({TUESDAY}, {TUESDAY})


@sqlite_only
def test_a_game_finished_tomorrow_finishes_tomorrow_only(app, school, maya, visit_as, clock):
    up_to_the_choice(maya)
    left = maya.press("Connect Fifteen").url
    clock.at += timedelta(days=1)
    assert all_of_it(visit_as(school.maya))[-1].id == game_id(left)
    assert days_of(app, school.maya, MONDAY, TUESDAY) == ({MONDAY, TUESDAY}, {TUESDAY})


def test_the_day_goes_with_games_that_are_credited_or_discarded(app, school, maya):
    games = all_of_it(maya)
    with app.app_context():
        for game in games:
            records.credit_to(game, school.maya.id, school.leo.id)
        db.session.commit()
    assert days_of(app, school.maya, MONDAY) == (set(), set())
    assert days_of(app, school.leo, MONDAY) == ({MONDAY}, {MONDAY})
    with app.app_context():
        records.discard(school.leo.id, [games[-1].id])
        db.session.commit()
    assert days_of(app, school.leo, MONDAY) == ({MONDAY}, set())
    assert here(press_today(maya)) == "Fact triangles"


@sqlite_only
def test_a_guest_has_a_today_too(guest):
    assert guest.get("/today").url == "/play"
    assert all_of_it(guest)[0].variant == "round"
    assert "You are done!" in guest.get("/").follow("See what grew").text


@sqlite_only
@pytest.mark.parametrize(("grade", "leads_to"), [(1, "/today"), (4, "/questions")])
def test_only_a_child_who_can_read_gets_an_assigned_games_questions(app, school, maya, grade, leads_to):
    change_all(app, Classroom, grade=grade)
    assign(app, school.oak, goal=1)
    stack_deck(app, press_today(maya).url, "4H 8S 2D")
    (way_on,) = maya.get(maya.url).check("8/2").press("Finish", do="finish_now").page.select(".onward > *")
    assert (way_on.get("action") or way_on["href"]).endswith(leads_to)


@sqlite_only
def test_a_friends_game_leads_on_its_day_and_then_gives_way_to_today(school, maya, visit_as, clock):
    maya.get("/connect15/new").press("Start", opponent="friend", friend=school.leo.id, where="away")
    leo = visit_as(school.leo)
    assert (leo.says(".hero .big"), leo.says("#today .button")) == ("Join in", "Today")
    clock.at += timedelta(days=1)
    leo = visit_as(school.leo)
    assert leo.says(".hero .big") == "Today"
    assert leo.follow("With Maya").url == maya.url


@sqlite_only
def test_an_early_reader_who_meets_a_goal_in_mid_game_is_offered_the_next_step(app, school, maya):
    change_all(app, Classroom, grade=1)
    assign(app, school.oak, goal=1)
    stack_deck(app, press_today(maya).url, "4H 8S 2D")
    assert "questions" not in maya.get(maya.url).check("8/2").text
    assert here(maya.press("Next")) == "Fact triangles"


def test_a_second_device_that_presses_today_meanwhile_gets_the_same_game(
    app, school, maya, visit_as, monkeypatch
):
    elsewhere, next_up = visit_as(school.maya).get("/"), today_steps.Today.next_up

    def overtaken(today):
        monkeypatch.setattr(today_steps.Today, "next_up", next_up)
        step = next_up(today)
        with ThreadPoolExecutor() as device:
            device.submit(elsewhere.press, "Today").result()
        return step

    maya.get("/")
    monkeypatch.setattr(today_steps.Today, "next_up", overtaken)
    assert maya.press("Today").url == elsewhere.url
    assert len(stored(app, Game)) == len(stored(app, TodayGame)) == 1
