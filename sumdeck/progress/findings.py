"""What a child's latest tries and facts show, in a form that is small to store and holds on any later day."""

from dataclasses import astuple, dataclass
from typing import Any

from facts.learner import Learner
from sumdeck.gamelog.attempt import Skill
from sumdeck.progress import skills, topics
from sumdeck.progress.group_scores import FactMiss, FactMisses
from sumdeck.progress.skills import SkillScore, Tries, Try
from sumdeck.progress.topics import Weakness

# Raise it when a rule for scores, weaknesses or missed facts changes. Older findings are then passed over.
VERSION = 1


@dataclass(frozen=True)
class Findings:
    """`misses` are those that each skill's score counts."""

    scores: dict[Skill, SkillScore]
    misses: dict[Skill, list[Try]]
    weaknesses: list[Weakness]
    facts: FactMisses

    @classmethod
    def of(cls, tries: Tries, learner: Learner) -> "Findings":
        scored = {skill: skills.scored(tries[skill]) for skill in Skill}
        return cls(
            {skill: score for skill, (score, _) in scored.items()},
            {skill: misses for skill, (_, misses) in scored.items()},
            topics.weaknesses(tries, scored),
            FactMisses.of(learner),
        )

    def to_stored(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "scores": {skill: astuple(score) for skill, score in self.scores.items()},
            "misses": self.misses,
            "weaknesses": [[one.topic, one.skill, one.misses, one.tries] for one in self.weaknesses],
            "facts_missed": self.facts.misses,
            "facts_practiced": self.facts.practiced,
        }

    @classmethod
    def from_stored(cls, stored: dict[str, Any] | None) -> "Findings | None":
        if not stored or stored["version"] != VERSION:
            return None
        return cls(
            {skill: SkillScore(*stored["scores"][skill]) for skill in Skill},
            {skill: [Try(*one) for one in stored["misses"][skill]] for skill in Skill},
            [
                Weakness(topic, Skill(skill), tuple(Try(*one) for one in misses), tries)
                for topic, skill, misses, tries in stored["weaknesses"]
            ],
            FactMisses([FactMiss(*one) for one in stored["facts_missed"]], stored["facts_practiced"]),
        )
