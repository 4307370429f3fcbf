"""One thing that a child was asked or tried."""

from dataclasses import dataclass
from enum import StrEnum


class Skill(StrEnum):
    ADD = "add"
    SUBTRACT = "subtract"
    MULTIPLY = "multiply"
    DIVIDE = "divide"
    ORDER = "order"
    SUMS = "sums"


SKILL_OF_SIGN = {"+": Skill.ADD, "-": Skill.SUBTRACT, "*": Skill.MULTIPLY, "/": Skill.DIVIDE}
ANSWER_SHOWN = "answer"


class Asked(StrEnum):
    ROW = "row"
    FACT_IN_ROW = "fact_in_row"
    WORKED_STEP = "worked_step"
    SUM = "sum"
    HOW_MANY_MORE = "how_many_more"
    QUESTION = "question"
    WHICH_WAY = "which_way"
    FACT_IN_ROUND = "fact_in_round"
    FACT_IN_CHECK = "fact_in_check"
    FACT_AFTER_HELP = "fact_after_help"


# First tries at a fact triangle. Only these are answers that the tutor learns from.
UNAIDED_FACTS = (Asked.FACT_IN_ROUND, Asked.FACT_IN_CHECK)


@dataclass(frozen=True)
class Attempt:
    """`fact` is what was asked: `7×3`, a line's addends such as `6+4`, or a row's target.

    `entered` is rebuilt from the numbers and signs that were read, so it is never raw text. It is empty
    when the child said that they don't know a fact.
    An attempt with no `skill` is no evidence for or against any, as when its answer had been shown.
    """

    kind: Asked
    skill: Skill | None
    fact: str
    entered: str
    right: bool
    slip: str | None = None
    help: str | None = None
