"""The facts that one round draws on, and how long it is."""

from collections.abc import Iterable
from datetime import datetime
from itertools import chain

from facts import Fact, Standing, Tutor, curriculum
from facts.fact import usual_difficulty
from sumdeck.activities.facts.choices import FactChoices
from sumdeck.gamelog.players import player_with
from sumdeck.progress import fact_grades
from sumdeck.school.learners import Knowledge

# Each is about four minutes, if one answer in five is missed and its help takes 20 seconds. That allows
# 6 seconds for an answer, and 11 in grade 1, where children still count.
_LONGEST_ROUND, _LONGEST_IN_GRADE_1 = 24, 16
_TURNS_FOR_EACH_FACT = 2
# With fewer facts than this, a child could repeat the last answer without recalling anything.
_FEWEST_FACTS = 8


def tutor_for(player_id: int, choices: FactChoices, knowledge: Knowledge, at: datetime) -> Tutor:
    """A few named facts are mixed with others of their sign, known or easy ones first."""
    learner = knowledge.learner
    if not (facts := choices.named):
        own = fact_grades.facts_for(player_with(player_id), knowledge)
        return Tutor(_of_sign(choices.sign, own) if choices.sign else own, learner)

    def ease(fact: Fact) -> tuple[bool, float]:
        return learner.standing(fact, at) is not Standing.KNOWN, usual_difficulty(fact)

    others = sorted((fact for fact in curriculum.BY_SIGN[facts[0].sign] if fact not in facts), key=ease)
    return Tutor(chain(facts, others[: max(0, _FEWEST_FACTS - len(facts))]), learner)


def length_for(player_id: int, tutor: Tutor) -> int:
    grade = fact_grades.grade_of(player_with(player_id))
    return min(_LONGEST_IN_GRADE_1 if grade == 1 else _LONGEST_ROUND, _TURNS_FOR_EACH_FACT * len(tutor.facts))


def without_family(tutor: Tutor, fact: Fact) -> Tutor:
    """The last answer stays on the page, and would give away the others in its family."""
    whole, parts = fact.whole, sorted(fact.parts)
    others = (one for one in tutor.facts if one.whole != whole or sorted(one.parts) != parts)
    return Tutor(others, tutor.learner)


def _of_sign(sign: str, own: Iterable[Fact]) -> list[Fact]:
    """A child who hasn't reached this sign yet gets its first stage."""
    first = next(stage for stage in curriculum.STAGES if any(fact.sign == sign for fact in stage))
    return [fact for fact in chain(first, own) if fact.sign == sign]
