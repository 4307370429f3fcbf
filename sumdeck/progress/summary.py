"""Where each child stands: their latest tries and their knowledge of the facts, taken together."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sumdeck.gamelog.attempt import SKILL_OF_SIGN, Skill
from sumdeck.models import Child
from sumdeck.progress import fact_store, skills, topics
from sumdeck.progress.fact_groups import GROUPS, FactGroup
from sumdeck.progress.group_scores import GroupScore, mostly_missed
from sumdeck.progress.skills import Band, SkillScore, Tries
from sumdeck.progress.topics import Weakness
from sumdeck.school.learners import Knowledge


@dataclass(frozen=True)
class SkillSummary:
    """`missed_groups` are the skill's times tables or groups in which most facts are missed."""

    skill: Skill
    score: SkillScore
    weaknesses: list[Weakness]
    missed_groups: list[FactGroup]

    @property
    def has_weak_part(self) -> bool:
        return bool(self.weaknesses or self.missed_groups)

    @property
    def band(self) -> Band:
        """Ten right answers in the 2s and 5s don't make a child strong who misses the 7s."""
        return (
            Band.GETTING_THERE if self.has_weak_part and self.score.band is Band.STRONG else self.score.band
        )


@dataclass(frozen=True)
class Summary:
    tries: Tries
    knowledge: Knowledge
    weaknesses: list[Weakness]
    at: datetime
    skills: list[SkillSummary]

    @classmethod
    def of(cls, tries: Tries, knowledge: Knowledge, at: datetime) -> "Summary":
        weaknesses = topics.weaknesses(tries)
        missed = mostly_missed(knowledge.learner, at)
        by_skill = [
            SkillSummary(
                skill,
                score,
                [weakness for weakness in weaknesses if weakness.skill == skill],
                [group for group in missed if SKILL_OF_SIGN[group.sign] == skill],
            )
            for skill, score in skills.scores(tries).items()
        ]
        return cls(tries, knowledge, weaknesses, at, by_skill)

    def score_in(self, group: FactGroup) -> GroupScore:
        return GroupScore.of(group, self.knowledge.learner, self.at)

    @property
    def other_missed_groups(self) -> list[FactGroup]:
        """Those that no weakness names already."""
        named = [group_of(weakness) for weakness in self.weaknesses]
        return [group for one in self.skills for group in one.missed_groups if group not in named]


def of_children(children: Sequence[Child], at: datetime) -> dict[Child, Summary]:
    """It takes the same few queries for any number of children. `at` is in their time zone."""
    ids = [child.id for child in children]
    tries, knowledge = skills.latest_tries(ids), fact_store.knowledge_of_many(ids)
    return {child: Summary.of(tries[child.id], knowledge[child.id], at) for child in children}


def group_of(weakness: Weakness) -> FactGroup | None:
    """The facts that a weakness is about, if it is about one group of them."""
    if weakness.table:
        return GROUPS[f"{'divide' if weakness.skill == Skill.DIVIDE else 'times'}-{weakness.table}"]
    return GROUPS["add-past-ten"] if weakness.topic == topics.PAST_TEN else None
