"""Choosing the next fact for one child."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import inf
from random import Random

from facts.fact import Fact, usual_difficulty
from facts.learner import MOST_CREDIT, Learner, Standing
from facts.memory import Memory

_MOST_RETURNING = 5
# Facts that the child couldn't recall when they were new: in all, and in one day.
_MOST_IN_HAND, _MOST_TAKEN_ON_IN_A_DAY = 20, 12
# Below these, the child has missed too much lately to be given a fact that they may well miss.
_CREDIT_FOR_A_NEW_FACT = -2.0
_CREDIT_FOR_A_REVIEW = -4.0
# Above this, a child with little to work on is given harder facts, to find what they don't know.
_CREDIT_FOR_A_HARDER_FACT = 2.0
_SHUFFLE_OF_NEW_FACTS = 0.2
_FEWEST_QUESTIONS_BETWEEN = 2
# Asking a fact again after this many questions is worth as much as a review that has come due.
_QUESTIONS_LIKE_A_GAP = 50

# With the days since it was last asked.
_Seen = tuple[Fact, Memory, int]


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

    def ask(self, at: datetime, rng: Random, *, questions_left: int | None = None) -> Fact:
        """A fact missed a moment ago, else one that is due, else a new one, else the most useful other.

        Given `questions_left`, which counts this one, it ends the round with the facts that must return.
        """
        seen, unseen = [], []
        for fact in self.facts:
            if memory := self.learner.memory_of(fact):
                seen.append((fact, memory, memory.days_since(at)))
            else:
                unseen.append(fact)
        returning = [
            (memory.returns_after, fact) for fact, memory, days in seen if memory.returns and not days
        ]
        spare = inf if questions_left is None else questions_left - len(returning)
        if returning:
            returns_after, fact = min(returning)
            if returns_after <= self.learner.questions or spare <= 0:
                return fact
        has_room = len(returning) < _MOST_RETURNING and spare > _FEWEST_QUESTIONS_BETWEEN
        return self._next(seen, unseen, rng, has_room=has_room)

    def _next(self, seen: Sequence[_Seen], unseen: Sequence[Fact], rng: Random, *, has_room: bool) -> Fact:
        """`has_room` says that one more miss could still return in this round."""
        credit, reach = self.learner.credit, self.learner.reach
        due = _most_urgent(seen, often_forgets=self.learner.often_forgets) if has_room else None
        if due and credit > _CREDIT_FOR_A_REVIEW:
            return due
        hand = [(memory, days) for _, memory, days in seen if not memory.level and not memory.is_stuck]
        in_hand, taken_on = len(hand), sum(not days and memory.stalled <= 1 for memory, days in hand)
        is_full = in_hand >= _MOST_IN_HAND or taken_on >= _MOST_TAKEN_ON_IN_A_DAY
        if unseen and has_room and not is_full and credit > _CREDIT_FOR_A_NEW_FACT:
            return self._new(unseen, rng, may_leap=in_hand < _MOST_RETURNING)
        worth, best = self._most_useful(seen)
        likely = [fact for fact in unseen if usual_difficulty(fact) < reach.get(fact.sign, 0)]
        if likely and worth < 1:
            return rng.choice(likely)
        if due and not worth:
            return due
        if best is None or (unseen and has_room and not worth and in_hand < _MOST_RETURNING):
            return self._new(unseen, rng, may_leap=False)
        return best

    def _new(self, unseen: Sequence[Fact], rng: Random, *, may_leap: bool) -> Fact:
        """The easiest beyond what a check found, or a harder one for a child who is well ahead."""
        ahead = (self.learner.credit - _CREDIT_FOR_A_HARDER_FACT) / (MOST_CREDIT - _CREDIT_FOR_A_HARDER_FACT)

        def distance(fact: Fact) -> float:
            aim = max(ahead * may_leap, self.learner.reach.get(fact.sign, 0))
            return abs(usual_difficulty(fact) - aim) + rng.random() * _SHUFFLE_OF_NEW_FACTS

        return min(unseen, key=distance)

    def _most_useful(self, seen: Sequence[_Seen]) -> tuple[float, Fact | None]:
        """With its worth. Of two that are worth the same, it is the one asked longer ago."""
        most, question, best = 0.0, inf, None
        for fact, memory, days in seen:
            worth = self._worth(memory, days)
            if worth > most or (worth == most and memory.question < question):
                most, question, best = worth, memory.question, fact
        return most, best

    def _worth(self, memory: Memory, days: int) -> float:
        """How much it would help to ask a fact out of turn. It is 0 for one that may well be missed."""
        if days or memory.wanted:
            passed = days / memory.gap if memory.level else 0
            return passed * passed if memory.known else passed
        since = self.learner.questions - memory.question
        if since < _FEWEST_QUESTIONS_BETWEEN or memory.returns or memory.is_resting:
            return 0
        return since / _QUESTIONS_LIKE_A_GAP / (1 + memory.level) ** (3 if memory.known else 1)


def _most_urgent(seen: Sequence[_Seen], *, often_forgets: bool) -> Fact | None:
    """Of those that are due: first a game's misses, then the weakest, and last those that won't stick."""
    due = (
        (not memory.wanted, memory.is_stuck, memory.level, memory.asked_at, fact)
        for fact, memory, days in seen
        if memory.wanted or days >= memory.days_until_due(often_forgets=often_forgets)
    )
    first = min(due, default=None)
    return first[-1] if first else None
