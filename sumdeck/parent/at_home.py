"""One thing for a parent and child to try, made from the child's own slip."""

from dataclasses import dataclass, field

from flask_babel import gettext

from sumdeck.gamelog.attempt import SKILL_OF_SIGN, Skill
from sumdeck.progress.group_scores import is_missed
from sumdeck.progress.skills import Try
from sumdeck.progress.summary import Summary
from sumdeck.progress.topics import ORDER, Weakness, latest_slip, terms
from sumdeck.web.report_words import reporting_for
from triangle.expression import Expression, value_or_none
from triangle.reading import Unreadable, read_row

_TEN = 10


@dataclass(frozen=True)
class Idea:
    words: str
    examples: list[Expression] = field(default_factory=list)


def idea_for(name: str, summary: Summary) -> Idea:
    """About a weakness, or else a group of facts that is mostly missed, or else the latest slip."""
    if summary.other_missed_groups and not summary.weaknesses:
        group, memories = summary.other_missed_groups[0], summary.knowledge.learner.memories
        fact = next(fact for fact in group.facts if fact in memories and is_missed(memories[fact]))
        return _about_a_fact(name, SKILL_OF_SIGN[group.sign], str(fact), group.table)
    if weakness := next(iter(summary.weaknesses), None) or latest_slip(summary.tries):
        return idea_about(name, weakness)
    return _for_anyone(name)


def idea_about(name: str, weakness: Weakness) -> Idea:
    miss = weakness.misses[0]
    if weakness.topic != ORDER:
        return _about_a_fact(name, weakness.skill, reporting_for(miss).fact_missed(miss), weakness.table)
    words = gettext(
        "Cover the answers and let %(name)s try both. Then ask, “Why are they different?”", name=name
    )
    return Idea(words, [read_row(text) for text in _both_ways(miss)])


def _for_anyone(name: str) -> Idea:
    return Idea(
        gettext(
            "Turn over one playing card as the target, then three more. "
            "Ask %(name)s, “How close can we get to the target with these?”",
            name=name,
        )
    )


def _both_ways(miss: Try) -> list[str]:
    first, second, third = (*terms(reporting_for(miss).expression(miss)), 4, 4, 4)[:3]
    # Times 1, the two would make the same.
    third = max(third, 2)
    return [f"{first}+{second}×{third}", f"({first}+{second})×{third}"]


def _about_a_fact(name: str, skill: Skill, fact: str, table: int | None) -> Idea:
    if not _is_arithmetic(fact):
        return _for_anyone(name)
    numbers, first = terms(fact), []
    if skill == Skill.DIVIDE:
        words = gettext(
            "Act this out by sharing coins or pasta. Ask %(name)s, “Which number is the pile that we share?”",
            name=name,
        )
    elif skill == Skill.SUBTRACT:
        words = gettext(
            "Act this out with coins or pasta. Ask %(name)s, “Which number is the pile that we start with?”",
            name=name,
        )
    elif skill == Skill.MULTIPLY:
        words = gettext(
            "Start with the first fact, and ask %(name)s, “How does it help with the second?”", name=name
        )
        table = table or max(numbers)
        times = sum(numbers) - table
        easier = next((known for known in (10, 5, 2) if known < times), times + 1)
        first, fact = [f"{table}×{easier}"], f"{table}×{times}"
    elif sum(numbers) <= _TEN:
        words = gettext(
            "Count this out with coins or pasta. "
            "Ask %(name)s, “Can you start at the bigger number and count on?”",
            name=name,
        )
    else:
        words = gettext(
            "Count this out with coins or pasta, in piles of ten. "
            "Ask %(name)s, “How many fill the ten? How many are left?”",
            name=name,
        )
        if max(numbers) < _TEN:
            first = [f"{_TEN}+{sum(numbers) - _TEN}"]
    return Idea(words, [read_row(text) for text in (*first, fact)])


def _is_arithmetic(text: str) -> bool:
    """A new activity may ask its questions in any form."""
    try:
        return len(terms(text)) > 1 and value_or_none(read_row(text)) is not None
    except Unreadable:
        return False
