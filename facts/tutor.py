"""Choosing the next fact for one child."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import NamedTuple

from facts.fact import Fact, usual_difficulty
from facts.learner import MOST_CREDIT, Learner, Standing
from facts.memory import LASTING_LEVEL, Memory

_MOST_RETURNING = 5
_MOST_NOT_YET_RECALLED = 12
# Below these, the child has missed too much lately to be given a fact that they may well miss.
_CREDIT_FOR_A_NEW_FACT = -2.0
_CREDIT_FOR_A_REVIEW = -4.0
# Above this, a child with little to work on is given harder facts, to find what they don't know.
_CREDIT_FOR_A_HARDER_FACT = 2.0
_SHUFFLE_OF_NEW_FACTS = 0.2
_FEWEST_QUESTIONS_BETWEEN = 2
# Asking a fact again after this many questions is worth as much as a review that has come due.
_QUESTIONS_LIKE_A_GAP = 50
# A fact that is long known goes before new ones only after this many of its gaps.
_GAPS_UNTIL_PRESSING = 2


class _Seen(NamedTuple):
    fact: Fact
    memory: Memory
    days: int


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
                seen.append(_Seen(fact, memory, memory.days_since(at)))
            else:
                unseen.append(fact)
        returning = [one for one in seen if one.memory.returns and not one.days]
        spare = None if questions_left is None else questions_left - len(returning)
        if returning:
            first = min(returning, key=lambda one: one.memory.returns_after)
            if first.memory.returns_after <= self.learner.questions or (spare is not None and spare <= 0):
                return first.fact
        has_room = len(returning) < _MOST_RETURNING and (spare is None or spare > _FEWEST_QUESTIONS_BETWEEN)
        return self._next(seen, unseen, rng, has_room=has_room)

    def _next(self, seen: Sequence[_Seen], unseen: Sequence[Fact], rng: Random, *, has_room: bool) -> Fact:
        """`has_room` says that one more miss could still return in this round."""
        credit, reach = self.learner.credit, self.learner.reach
        due = min(filter(_is_due, seen), key=_urgency, default=None)
        if due and has_room and credit > _CREDIT_FOR_A_REVIEW:
            return due.fact
        in_hand = sum(not one.memory.level and not one.memory.is_stuck for one in seen)
        if unseen and has_room and in_hand < _MOST_NOT_YET_RECALLED and credit > _CREDIT_FOR_A_NEW_FACT:
            return self._new(unseen, rng, may_leap=in_hand < _MOST_RETURNING)
        best = max(seen, key=lambda one: (self._worth(one), -one.memory.question), default=None)
        worth = self._worth(best) if best else 0
        likely = [fact for fact in unseen if usual_difficulty(fact) < reach.get(fact.sign, 0)]
        if likely and worth < 1:
            return rng.choice(likely)
        if due and has_room and not worth:
            return due.fact
        if best is None or (unseen and has_room and not worth and in_hand < _MOST_RETURNING):
            return self._new(unseen, rng, may_leap=False)
        return best.fact

    def _new(self, unseen: Sequence[Fact], rng: Random, *, may_leap: bool) -> Fact:
        """The easiest beyond what a check found, or a harder one for a child who is well ahead."""
        ahead = (self.learner.credit - _CREDIT_FOR_A_HARDER_FACT) / (MOST_CREDIT - _CREDIT_FOR_A_HARDER_FACT)

        def distance(fact: Fact) -> float:
            aim = max(ahead * may_leap, self.learner.reach.get(fact.sign, 0))
            return abs(usual_difficulty(fact) - aim) + rng.random() * _SHUFFLE_OF_NEW_FACTS

        return min(unseen, key=distance)

    def _worth(self, one: _Seen) -> float:
        """How much it would help to ask a fact out of turn. It is 0 for one that may well be missed."""
        memory = one.memory
        if one.days or memory.wanted:
            return one.days / memory.gap if memory.level else 0
        since = self.learner.questions - memory.question
        if since < _FEWEST_QUESTIONS_BETWEEN or memory.returns or memory.is_resting:
            return 0
        return since / _QUESTIONS_LIKE_A_GAP / (1 + memory.level) ** (2 if memory.known else 1)


def _is_due(one: _Seen) -> bool:
    memory = one.memory
    gaps = (
        _GAPS_UNTIL_PRESSING if memory.level >= LASTING_LEVEL and memory.known and not memory.in_doubt else 1
    )
    return memory.wanted or one.days >= gaps * memory.gap


def _urgency(one: _Seen) -> tuple[bool, bool, int, datetime]:
    return not one.memory.wanted, one.memory.is_stuck, one.memory.level, one.memory.asked_at
