from dataclasses import astuple, replace
from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import select

from benchmarks.planted_weaknesses import SHOWN_AS
from facts import Fact
from sumdeck.activities.facts import acts
from sumdeck.activities.facts.choices import FactChoices
from sumdeck.activities.facts.table import FactsTable
from sumdeck.demo import cast
from sumdeck.demo.factory import create_demo_app
from sumdeck.demo.minds import Flaw, Mind
from sumdeck.demo.players import SimulatedChild
from sumdeck.demo.practice import set_practice
from sumdeck.demo.rounds import Recall, play_round
from sumdeck.models import Child, Classroom, Game, StoredAttempt, db, now
from sumdeck.models.facts import FactAnswer
from sumdeck.progress import fact_growth, fact_store, skills, topics
from sumdeck.school import days, learners


@pytest.fixture
def classroom(sample):
    with create_demo_app(sample).app_context():
        yield db.session.scalars(select(Classroom)).one()
        db.session.close()
        db.engine.dispose()


def test_a_new_fact_fades_and_lasts_longer_once_it_has_been_recalled():
    recall, fact, start, week = Recall("Ana", reach=0), Fact(8, "*", 12), now(), timedelta(weeks=1)
    assert recall.chance(fact, start) == 0
    recall.practice(fact, start, recalled=False)
    assert recall.chance(fact, start + week) < 0.3 < 0.9 < recall.chance(fact, start + timedelta(minutes=1))
    recall.practice(fact, start + week, recalled=True)
    assert recall.chance(fact, start + 2 * week) > 0.7


def test_the_sample_children_have_had_a_check_and_learned_facts_since(classroom):
    month_ago = days.monday_of(days.today(classroom)) - timedelta(weeks=4)
    gains = []
    for child in classroom.children:
        knowledge = fact_store.knowledge_of(child.id)
        assert fact_store.last_check(child.id).estimate > 0
        gains.append(len(knowledge.learned_on) - fact_growth.learned_by(knowledge, month_ago))
    assert min(gains) >= 10
    assert sum(gains) / len(gains) >= 25


@pytest.mark.parametrize("choices", [FactChoices(check=True), FactChoices(tables="7 8")])
def test_a_round_saved_at_once_leaves_the_same_record_as_real_answers(classroom, choices):
    quick, real = (Child(given=name, kept="", pictures=classroom.children[0].pictures) for name in "AB")
    classroom.children += [quick, real]
    practice = set_practice(classroom, choices, days.today(classroom), same_deals=True, seed="same")
    player = SimulatedChild(quick, Mind(Flaw.SEVENS, Random(1)), now() - timedelta(hours=1))
    play_round(player, Recall("A", reach=0.5), practice)
    played = FactsTable(db.session.scalars(select(Game).filter_by(assignment_id=practice.id)).unique().one())
    times = iter(
        db.session.scalars(select(FactAnswer.made_at).filter_by(player_id=quick.id).order_by("id")).all()
    )
    stored = db.session.execute(
        select(*StoredAttempt.__table__.c["kind", "skill", "fact", "entered", "right", "slip", "help"])
        .filter_by(player_id=quick.id)
        .order_by(StoredAttempt.id)
    ).all()
    table, at = SimulatedChild(real, Mind(Flaw.NONE, Random(2))).sit_down(practice), None
    for (state, ours), attempt in zip(played.history(), stored, strict=True):
        at = at if state.turn.misses else next(times)
        theirs = acts.answer(table, ours.entered, ours.seconds, at, Random(3))
        assert replace(theirs, next_question=ours.next_question, attempts=()) == ours
        assert [astuple(one) for one in theirs.attempts] == [tuple(attempt)]
        table.play(ours, Random(3), at)
    ours, theirs = (learners.saved([child.id])[child.id] for child in (quick, real))
    assert ours == theirs
    assert not all(one.right for one in stored)


def test_the_sample_school_shows_each_kind_of_planted_weakness_and_seldom_another(classroom):
    tries = skills.latest_tries([child.id for child in classroom.children])
    named = [
        (cast.CHILDREN[child.given].flaw, weakness.topic)
        for child in classroom.children
        for weakness in topics.weaknesses(tries[child.id])
    ]
    assert {flaw for flaw, topic in named if topic == SHOWN_AS[flaw][0]} == set(Flaw) - {Flaw.NONE}
    assert sum(topic != SHOWN_AS[flaw][0] for flaw, topic in named) <= 1
