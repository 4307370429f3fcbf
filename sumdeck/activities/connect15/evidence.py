"""The attempt that an answer in Connect Fifteen is evidence of."""

from connect15.sums import Help
from sumdeck.activities.connect15.state import Asking
from sumdeck.gamelog.attempt import Asked, Attempt, Skill
from triangle.expression import Value


def of_sum(asking: Asking, answer: Value, entered: str) -> Attempt:
    question = asking.question
    right = answer == question.answer
    return Attempt(
        Asked.HOW_MANY_MORE if question.to_fifteen else Asked.SUM,
        # One hard sum is one piece of evidence, however many tries it takes.
        None if asking.misses or asking.help is Help.ANSWER else Skill.SUMS,
        fact="+".join(map(str, question.line.pips)),
        entered=entered,
        right=right,
        slip=None if right else "off_by_one" if abs(answer - question.answer) == 1 else "fact",
        help=asking.help,
    )
