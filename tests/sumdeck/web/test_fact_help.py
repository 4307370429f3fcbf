"""Every picture holds just as many dots as its fact says. tests/facts checks the equations."""

from random import Random

import pytest

import facts
from facts import Standing
from facts.learner import Learner
from facts.ways_in import way_in
from sumdeck.models import now
from sumdeck.web.fact_help import help_for
from sumdeck.web.fact_pictures import picture_of


@pytest.mark.parametrize("sign", "+-*/")
def test_every_picture_shows_its_fact(sign):
    for fact in facts.between(sign, 1, 12 if sign in "*/" else 24):
        for seed in range(5):
            way = way_in(fact, lambda one, seed=seed: Random(f"{seed}{one}").choice(list(Standing)))
            picture = picture_of(fact, way)
            marks = picture.solid + picture.rings + picture.crosses
            assert len(set(marks)) == len(marks)
            assert all(0 < x < picture.width and 0 < y < picture.height for x, y in marks)
            if picture.kind == "number_line":
                texts = [text.replace("−", "-") for _, _, text in picture.labels]
                hops = [int(text) for text in texts if text[0] in "+-"]
                assert int(texts[len(hops)]) + sum(hops) == fact.answer
            elif sign == "/":
                assert (len(picture.boxes), len(marks)) == (fact.answer, fact.left)
            elif sign == "-" and way.then.sign == "+":
                assert (len(picture.solid), len(picture.rings)) == (fact.right, fact.answer)
            else:
                assert len(picture.solid + picture.rings) == fact.answer
                assert sign != "-" or len(picture.crosses) == fact.right


@pytest.mark.parametrize("database", ["sqlite"])
def test_any_fact_that_a_row_can_hold_has_words_and_keeps_its_answer_back(app):
    with app.test_request_context():
        for fact in (fact for sign in "+-*/" for fact in facts.between(sign, 0, 16)):
            shown = help_for(fact, Learner(), now())
            assert shown.words
            assert shown.then is None or shown.then.count("?") == 1
