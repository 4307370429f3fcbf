"""Choosing the next fact for one child."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from random import Random

from facts.fact import Fact, usual_difficulty
from facts.learner import Learner, Standing
from facts.memory import Memory

_MOST_RETURNING = 5
_MOST_NOT_YET_RECALLED = 10
# Below these, the child has missed too much lately to be given a fact that they may well miss.
_CREDIT_FOR_A_NEW_FACT = -0.5
_CREDIT_FOR_A_REVIEW = -3.0
_SHUFFLE_OF_NEW_FACTS = 0.2
_FEWEST_QUESTIONS_BETWEEN = 3
# Asking a new fact again after this many questions is worth as much as a review that has come due.
_QUESTIONS_LIKE_A_GAP = 12


@dataclass(frozen=True, init=False)
class Tutor:
    """Asks from `facts`. It starts by knowing nothing of the child, unless it is given their `learner`."""

    facts: tuple[Fact, ...]
    learner: Learner

    def __init__(self, facts: Iterable[Fact], learner: Learner | None = None) -> None:
        object.__setattr__(self, "facts", tuple(dict.fromkeys(facts)))
        object.__setattr__(self, "learner", learner or Learner())
        if not self.facts:
            raise ValueError("A tutor needs at least one fact to ask.")

    def standing(self, fact: Fact, at: datetime) -> Standing:
        return self.learner.standing(fact, at)

    def after(self, fact: Fact, entered: object, seconds: float | None, at: datetime) -> "Tutor":
        """`seconds` is None when the pace isn't noted."""
        right = entered == fact.answer
        return Tutor(self.facts, self.learner.after(fact, right=right, seconds=seconds, at=at))

    def ask(self, at: datetime, rng: Random) -> Fact:
        """A fact missed a moment ago, else one that is due, else a new one, else the most useful other."""
        learner = self.learner
        seen = {fact: memory for fact in self.facts if (memory := learner.memory_of(fact))}
        waits = {
            fact: memory.questions_to_wait(learner.questions)
            for fact, memory in seen.items()
            if memory.returns and not memory.days_since(at)
        }
        if waits and min(waits.values()) <= 0:
            return min(waits, key=waits.__getitem__)
        has_room = len(waits) < _MOST_RETURNING
        due = [fact for fact, memory in seen.items() if memory.overdue(at) >= 1]
        if due and has_room and learner.credit > _CREDIT_FOR_A_REVIEW:
            return min(due, key=lambda fact: (seen[fact].level, seen[fact].asked_at))
        worth = {fact: self._worth(memory, at) for fact, memory in seen.items()}
        is_full = sum(not memory.level for memory in seen.values()) >= _MOST_NOT_YET_RECALLED
        takes_new = has_room and not is_full and learner.credit > _CREDIT_FOR_A_NEW_FACT
        likely, new = self._unseen(rng)
        if new and takes_new:
            return new
        if likely and (takes_new or max(worth.values(), default=0) < 1):
            return likely
        if new and not any(worth.values()):
            return new
        return max(seen, key=lambda fact: (worth[fact], -seen[fact].question))

    def _unseen(self, rng: Random) -> tuple[Fact | None, Fact | None]:
        """The next of those that a check suggests are known, and the next of the others."""
        unseen = [fact for fact in self.facts if fact not in self.learner.memories]
        unseen.sort(key=lambda fact: usual_difficulty(fact) + rng.random() * _SHUFFLE_OF_NEW_FACTS)
        likely = {fact for fact in unseen if usual_difficulty(fact) < self.learner.reach.get(fact.sign, 0)}
        return (
            next((fact for fact in unseen if fact in likely), None),
            next((fact for fact in unseen if fact not in likely), None),
        )

    def _worth(self, memory: Memory, at: datetime) -> float:
        """How much it would help to ask a fact before its turn."""
        if memory.days_since(at):
            is_safe = memory.known or self.learner.credit > _CREDIT_FOR_A_REVIEW
            return memory.overdue(at) if is_safe else 0
        since = self.learner.questions - memory.question
        if since < _FEWEST_QUESTIONS_BETWEEN:
            return 0
        return since / _QUESTIONS_LIKE_A_GAP / (1 + memory.level) ** (3 if memory.known else 2)
