"""The teacher's views of the facts: the class by times table or group, and one child's groups."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from facts import Fact
from facts.fact import SYMBOLS
from sumdeck.gamelog.attempt import SKILL_OF_SIGN, Skill
from sumdeck.models import Child
from sumdeck.progress import fact_grades, fact_groups, group_scores
from sumdeck.progress.fact_groups import FactGroup
from sumdeck.progress.group_scores import GroupScore, MissedFact
from sumdeck.progress.skills import Band
from sumdeck.progress.summary import Overview, Summary
from sumdeck.school import learners

SIGN_OF_SKILL = {skill: sign for sign, skill in SKILL_OF_SIGN.items()}


@dataclass(frozen=True)
class Column:
    group: FactGroup
    scores: dict[Child, GroupScore]

    @property
    def children(self) -> list[Child]:
        """Those who have yet to learn the group, and so would be assigned it."""
        return [child for child, score in self.scores.items() if score.band is not Band.STRONG]


@dataclass(frozen=True)
class FactPractice:
    """Some of the most-missed facts, for the children who miss any of them."""

    skill: Skill
    facts: list[Fact]
    children: list[Child]

    @classmethod
    def of(cls, missed: Sequence[MissedFact]) -> "FactPractice":
        children = dict.fromkeys(child for one in missed for child in one.children)
        return cls(SKILL_OF_SIGN[missed[0].fact.sign], [one.fact for one in missed], list(children))


def columns(children: Sequence[Child], skill: Skill, at: datetime) -> list[Column]:
    sign = SIGN_OF_SKILL[skill]
    known = learners.with_new_misses(learners.saved([child.id for child in children], sign))
    return [
        Column(group, {child: GroupScore.of(group, known[child.id].learner, at) for child in children})
        for group in fact_groups.of_sign(sign)
    ]


def most_missed(
    summaries: Mapping[Child, Overview], at: datetime
) -> tuple[list[FactPractice], FactPractice | None]:
    """Practice in each fact, and in all of them together if there are several and they suit every child."""
    missed = group_scores.most_missed({child: one.facts_missed for child, one in summaries.items()}, at)
    levels = {fact_grades.first_level(child.grade) for one in missed for child in one.children}
    together = FactPractice.of(missed) if len(missed) > 1 and len(levels) == 1 else None
    return [FactPractice.of([one]) for one in missed], together


def groups_met(summary: Summary) -> list[list[GroupScore]]:
    """The groups of each sign in which the child has met a fact."""
    by_sign = ([summary.score_in(one) for one in fact_groups.of_sign(sign)] for sign in SYMBOLS)
    return [scores for scores in by_sign if any(one.met for one in scores)]
