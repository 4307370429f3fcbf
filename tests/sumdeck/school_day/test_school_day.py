"""Random school days through the routes. Give each new action a line in ACTIONS.

SCHOOL_DAYS=40 plays more of them.
"""

import os

import pytest

from tests.sumdeck.school_day import playing, teaching, truths
from tests.sumdeck.school_day.day import Day

STEPS = 70
ACTIONS = {
    teaching.import_a_list: 4,
    teaching.rename: 2,
    teaching.group: 3,
    teaching.assign: 3,
    teaching.edit: 1,
    teaching.end_or_reopen: 2,
    teaching.delete_an_assignment: 0.5,
    teaching.pair: 2,
    teaching.move_a_child: 1,
    teaching.delete_a_child: 1,
    teaching.look_around: 1,
    playing.start_a_game: 4,
    playing.start_a_round: 2,
    playing.start_an_assignment: 4,
    playing.play: 4,
    playing.take_over: 2,
    playing.put_away_or_bring_back: 1,
    playing.play_again: 1,
    playing.go_home: 2,
}


@pytest.mark.parametrize("seed", range(int(os.environ.get("SCHOOL_DAYS", 2))))
def test_nothing_is_false_lost_or_doubled(app, school, visit_as, monkeypatch, seed, database):
    day = Day(app, school, visit_as(school.owner), f"{database} {seed}", monkeypatch)
    for step, action in enumerate(day.rng.choices(list(ACTIONS), list(ACTIONS.values()), k=STEPS)):
        print(step, action.__name__)
        action(day)
        truths.check_all(day)
