from datetime import timedelta
from random import Random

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
