"""The facts that one round draws on, and how long it is."""

from datetime import datetime
from itertools import chain

from facts import Fact, Standing, Tutor, curriculum
from facts.fact import usual_difficulty
from sumdeck.activities.facts.choices import FactChoices
from sumdeck.models import Player, db
from sumdeck.progress import fact_grades
from sumdeck.school.learners import Knowledge

# About four minutes, if one answer in five is missed and helped.
_LONGEST_ROUND = 24
_TURNS_FOR_EACH_FACT = 2
# With fewer facts than this, a child could repeat the last answer without recalling anything.
_FEWEST_FACTS = 8


def tutor_for(player_id: int | None, choices: FactChoices, knowledge: Knowledge, at: datetime) -> Tutor:
    """A few named facts are mixed with others of their sign, known or easy ones first."""
    learner = knowledge.learner
    if not (facts := choices.named):
        own = fact_grades.facts_for(db.session.get(Player, player_id), knowledge)
        facts = tuple(fact for fact in own if choices.sign in ("", fact.sign))
        return Tutor(facts or curriculum.BY_SIGN[choices.sign], learner)

    def ease(fact: Fact) -> tuple[bool, float]:
        return learner.standing(fact, at) is not Standing.KNOWN, usual_difficulty(fact)

    others = sorted((fact for fact in curriculum.BY_SIGN[facts[0].sign] if fact not in facts), key=ease)
    return Tutor(chain(facts, others[: max(0, _FEWEST_FACTS - len(facts))]), learner)


def length_for(tutor: Tutor) -> int:
    return min(_LONGEST_ROUND, _TURNS_FOR_EACH_FACT * max(len(tutor.facts), _FEWEST_FACTS))
