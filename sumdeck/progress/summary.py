"""Where each child stands: their latest tries and their knowledge of the facts, taken together."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sumdeck.gamelog.attempt import SKILL_OF_SIGN, Skill
from sumdeck.models import Child
from sumdeck.progress import fact_store, findings_store, skills, topics
from sumdeck.progress.fact_groups import GROUPS, FactGroup
from sumdeck.progress.findings import Findings
from sumdeck.progress.group_scores import FactMisses, GroupScore
from sumdeck.progress.skills import Band, SkillScore, Tries, Try
from sumdeck.progress.topics import Weakness
from sumdeck.school.learners import Knowledge


@dataclass(frozen=True)
class SkillSummary:
    """`missed_groups` are the skill's times tables or groups in which most facts were missed, if only once.

    `has_weak_part` takes more: a weakness, or a group that is missed again and again.
    """

    skill: Skill
    score: SkillScore
    misses: list[Try]
    weaknesses: list[Weakness]
    missed_groups: list[FactGroup]
    has_weak_part: bool

    @property
    def band(self) -> Band:
        """Ten right answers in the 2s and 5s don't make a child strong who has yet to learn the 7s."""
        band = self.score.band
        return Band.GETTING_THERE if band is Band.STRONG and (self.weaknesses or self.missed_groups) else band

    @property
    def weak_groups(self) -> list[FactGroup]:
        """Those that a weakness names, and those that were mostly missed."""
        return [*filter(None, map(group_of, self.weaknesses)), *self.missed_groups]

    @property
    def is_marked(self) -> bool:
        """With too few tries for a score, there is none to put a mark on."""
        return self.has_weak_part and self.band is not Band.TOO_FEW


@dataclass(frozen=True)
class Overview:
    """As much as the class page shows of a child."""

    weaknesses: list[Weakness]
    skills: list[SkillSummary]
    facts_missed: FactMisses

    @property
    def other_missed_groups(self) -> list[FactGroup]:
        """Those that no weakness names already."""
        named = [group_of(weakness) for weakness in self.weaknesses]
        return [group for one in self.skills for group in one.missed_groups if group not in named]


@dataclass(frozen=True)
class Summary(Overview):
    tries: Tries
    knowledge: Knowledge
    at: datetime

    @classmethod
    def of(cls, tries: Tries, knowledge: Knowledge, at: datetime) -> "Summary":
        found = Findings.of(tries, knowledge.learner)
        return cls(found.weaknesses, _by_skill(found, at), found.facts, tries, knowledge, at)

    def score_in(self, group: FactGroup) -> GroupScore:
        return GroupScore.of(group, self.knowledge.learner, self.at)


def of_children(children: Sequence[Child], at: datetime) -> dict[Child, Summary]:
    """It takes the same few queries for any number of children. `at` is in their time zone."""
    ids = [child.id for child in children]
    tries, knowledge = skills.latest_tries(ids), fact_store.knowledge_of_many(ids)
    return {child: Summary.of(tries[child.id], knowledge[child.id], at) for child in children}


def overviews(children: Sequence[Child], at: datetime) -> dict[Child, Overview]:
    """Far quicker than `of_children`, since it reads the tries only of those who have just answered."""
    by_id = findings_store.of_children([child.id for child in children])
    found = ((child, by_id[child.id]) for child in children)
    return {child: Overview(one.weaknesses, _by_skill(one, at), one.facts) for child, one in found}


def group_of(weakness: Weakness) -> FactGroup | None:
    """The facts that a weakness is about, if it is about one group of them."""
    if weakness.table:
        return GROUPS[f"{'divide' if weakness.skill == Skill.DIVIDE else 'times'}-{weakness.table}"]
    return GROUPS["add-past-ten"] if weakness.topic == topics.PAST_TEN else None


def _by_skill(found: Findings, at: datetime) -> list[SkillSummary]:
    to_learn = found.facts.groups_to_learn(at)
    missed_again = {SKILL_OF_SIGN[group.sign] for group in found.facts.groups_missed_again(at)}
    by_skill = []
    for skill, score in found.scores.items():
        weaknesses = [weakness for weakness in found.weaknesses if weakness.skill == skill]
        groups = [group for group in to_learn if SKILL_OF_SIGN[group.sign] == skill]
        is_weak = bool(weaknesses) or skill in missed_again
        by_skill.append(SkillSummary(skill, score, found.misses[skill], weaknesses, groups, is_weak))
    return by_skill
