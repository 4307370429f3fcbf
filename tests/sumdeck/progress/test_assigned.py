from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from sqlalchemy import select

from sumdeck.models import Assignment, Group, db, now
from sumdeck.progress import assigned, assigned_counts
from sumdeck.progress.assigned import Done
from sumdeck.school import children, days
from tests.school import assign
from tests.sumdeck.progress.playing import Connect15, Solitaire


def done(practice, child):
    loaded = db.session.merge(practice)
    found = assigned.progress([loaded], child.id)[practice.id][child.id]
    assert found == assigned.progress([loaded])[practice.id][child.id]
    assert replace(found, begun=True) == assigned.done_by(loaded, child.id)
    return found


def listed(child):
    return [one.id for one, _ in assigned.to_do(child)]


def test_progress_only_counts_up_and_only_for_the_childs_own_assigned_work(app, oak, ana, leo):
    practice = assign(app, oak, goal=2)
    game = Solitaire.at_row_of_three(ana, 4, "7S 2S 10S", assignment=practice)
    game.check("7+2+10")
    game.finish()
    Solitaire(ana, "4H 2S 8S").check("8/2")
    assert (done(practice, ana), done(practice, leo)) == (Done(2, 1, 1, begun=True), Done(2))
    Solitaire(ana, "4H 2S 8S", assignment=practice).check("8/2")
    assert done(practice, ana).complete


def test_a_years_assignments_are_all_counted_by_a_few_small_queries(app, oak, ana):
    played = [assign(app, oak) for _ in range(60)][::19]
    for practice in played:
        Solitaire(ana, "4H 2S 8S", assignment=practice).check("8/2")
    year = db.session.scalars(select(Assignment)).all()
    assigned_counts._counts.cache_clear()
    for so_far in range(1, len(year) + 1):
        found = assigned.progress(year[:so_far])
    assert {key for key, by_child in found.items() if by_child[ana.id].on_time} == {one.id for one in played}
    assert assigned_counts._counts.cache_info().currsize == assigned_counts._MOST_IN_A_QUERY


def test_sums_count_once_right_and_games_once_they_go_far_enough(app, oak, ana):
    sums, games = assign(app, oak, kind="connect15", unit="sums"), assign(app, oak, unit="games")
    adding = Connect15(ana, assignment=sums)
    adding.answer("12")
    Solitaire(ana, "4H", assignment=games).finish()
    laying = Solitaire.at_row_of_three(ana, 4, "7S AC 3S", goal=3, assignment=games)
    assert (done(sums, ana).count, done(games, ana).count) == (0, 0)
    adding.answer("13")
    laying.check("7*1-3")
    assert (done(sums, ana).count, done(games, ana).count) == (1, 1)


def test_a_due_date_ends_at_the_classs_midnight_across_daylight_saving_changes(app, oak, ana):
    oak.time_zone = "America/New_York"
    db.session.commit()
    midnights = {
        date(2025, 3, 8): datetime(2025, 3, 9, 5, tzinfo=UTC),
        date(2025, 3, 9): datetime(2025, 3, 10, 4, tzinfo=UTC),
        date(2025, 11, 2): datetime(2025, 11, 3, 5, tzinfo=UTC),
    }
    for due_on, midnight in midnights.items():
        for unit in ("rows", "games"):
            practice = assign(app, oak, unit=unit, goal=2, starts_on=due_on, due_on=due_on)
            for at, expected in ((midnight - timedelta(seconds=1), (1, False)), (midnight, (2, True))):
                game = Solitaire.at_row_of_three(ana, 4, "7S AC 3S", goal=3, assignment=practice, at=at)
                if unit == "games":
                    game.check("7*1-3")
                assert ((far := done(practice, ana)).count, far.late) == expected


@pytest.mark.parametrize(("far", "late"), [(Done(2, 5, 2), False), (Done(2, 2, 1), True), (Done(2), False)])
def test_only_work_that_the_goal_needed_can_be_late(far, late):
    assert far.late == late


def test_a_child_who_joins_later_gets_the_classs_open_assignments(app, oak, ana):
    today = days.today(oak)
    oak.groups.append(foxes := Group(name="Foxes", children=[ana]))
    db.session.commit()
    overdue = assign(app, oak, starts_on=today - timedelta(9), due_on=today - timedelta(2)).id
    current = assign(app, oak).id
    for_foxes = assign(app, oak, whole_class=False, group_id=foxes.id).id
    assign(app, oak, ended=True)
    assign(app, oak, starts_on=today + timedelta(1), due_on=today + timedelta(1))
    (new,) = children.add(oak, [("Noor", "")])
    db.session.commit()
    assert listed(new) == [current, overdue]
    assert listed(ana) == [for_foxes, current, overdue]


def test_a_long_assignment_is_not_crowded_out_by_many_short_ones(app, oak, ana):
    today = days.today(oak)
    long = assign(app, oak, due_on=today + timedelta(weeks=9))
    for _ in range(31):
        assign(app, oak, starts_on=today - timedelta(1), due_on=today - timedelta(1))
    assert listed(ana)[0] == long.id


def test_the_same_deals_come_to_everyone_in_order_and_an_unfinished_game_is_carried_on(app, oak, ana, leo):
    practice = db.session.merge(assign(app, oak, same_deals=True))

    def next_game(child, name):
        return assigned.next_game(practice, child, name, Random(name), now())

    first = next_game(ana, "a")
    assert next_game(ana, "b") is first
    assert next_game(leo, "c").deal == first.deal
    first.ended = True
    assert next_game(ana, "d").deal != first.deal
