from datetime import timedelta
from random import Random
from statistics import fmean

import pytest

from benchmarks.independent import __main__ as independent
from benchmarks.independent.comparison import goals
from benchmarks.independent.course import DAY, Result
from benchmarks.tutoring.__main__ import main
from benchmarks.tutoring.leitner import LeitnerBySession
from tests.facts.test_tutor import MONDAY, TABLES


def test_the_benchmark_runs_at_a_tiny_size(capsys):
    main(["--children", "1", "--weeks", "1"])
    assert "Met: 75% right along the way" in capsys.readouterr().out


def test_boxes_by_session_ask_the_second_box_every_other_session():
    rng = Random(1)
    boxes, firsts = LeitnerBySession(TABLES[:2], rng), []
    right, missed = TABLES[:2]
    boxes.after(right, right.answer, 2, MONDAY)
    for days in (1, 2):
        at = MONDAY + timedelta(days=days)
        assert boxes.ask(at, rng) == missed
        firsts.append(boxes.after(missed, 0, 2, at).ask(at, rng))
    assert firsts == [missed, right]


def test_the_independent_benchmark_judges_four_goals_for_each_group(capsys):
    status = independent.main(["--children", "1"])
    printed = capsys.readouterr().out
    _, *parts = printed.split(" group: ")
    for part, memory in zip(parts, ("ACT-R", "Traces", "Stores"), strict=True):
        assert f"| {memory} | Tutor |" in part
        assert part.count("Met: ") + part.count("MISSED: ") == 4
    assert status == ("MISSED" in printed)


@pytest.mark.parametrize(
    ("group", "memory"),
    [(group, memory) for group in independent.GROUPS.values() for memory in group.MEMORIES],
)
def test_each_independent_memory_gains_from_practice_and_forgets_without_it(group, memory):
    child = group.child.Child(group.MEMORIES[memory], "1")
    now = child.start
    weakest = sorted(TABLES, key=lambda fact: child.chance(fact, now))[:10]

    def chance_in(days):
        later = now._replace(seconds=now.seconds + days * DAY)
        return fmean(child.chance(fact, later) for fact in weakest)

    unpracticed = chance_in(1)
    for day in (0, 2, 4):
        now = now._replace(seconds=child.start.seconds + day * DAY)
        for fact in weakest * 3:
            now = child.practice(fact, now).ready
    assert chance_in(1) > unpracticed + 0.2
    assert chance_in(60) < chance_in(1) - 0.1


@pytest.mark.parametrize(
    ("fault", "missed"),
    [
        ({"gained": 11}, "1.15 times"),
        ({"right": 0.7}, "75% right"),
        ({"really_known": 35}, "really known"),
        ({"called_known": 0, "really_known": 0}, "really known"),
    ],
)
def test_a_good_result_in_one_memory_does_not_hide_a_miss_in_another(fault, missed):
    good = Result(before=20, gained=20, right=0.9, called_known=40, really_known=39)
    boxes = good._replace(gained=10)
    tutored = {"One": good, "Another": good._replace(**fault)}
    verdicts = goals({memory: [{"Leitner": boxes, "Tutor": result}] for memory, result in tutored.items()})
    [goal] = [goal for goal, met in verdicts.items() if not met]
    assert missed in goal
