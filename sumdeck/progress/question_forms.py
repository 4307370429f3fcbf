"""Writing a quick question on a topic, and judging its answer."""

from dataclasses import dataclass
from functools import reduce
from random import Random

from sumdeck.gamelog.attempt import Asked, Attempt, Skill
from sumdeck.gamelog.move import NOT_A_NUMBER, Refusal, read_answer
from sumdeck.progress.topics import ORDER, PAST_TEN, TABLES, TURNED, terms
from triangle import Code
from triangle.expression import Value, apply
from triangle.reading import as_decimal, read_row

_FACTORS = range(3, 10)
_FACTOR_OF = {TABLES[number]: number for number in _FACTORS}
SKILL_OF_TOPIC: dict[str, Skill] = {
    PAST_TEN: Skill.ADD,
    Skill.SUMS: Skill.SUMS,
    Skill.SUBTRACT: Skill.SUBTRACT,
    Skill.DIVIDE: Skill.DIVIDE,
    ORDER: Skill.ORDER,
    **{topic: skill for skill, topic in TURNED.items()},
    **dict.fromkeys(_FACTOR_OF, Skill.MULTIPLY),
}


@dataclass(frozen=True)
class Question:
    """Asks for the value of `fact` or, if it has `options`, which way around makes that value."""

    topic: str
    fact: str

    @property
    def value(self) -> Value:
        return read_row(self.fact).value

    @property
    def options(self) -> list[str]:
        if self.topic not in TURNED.values():
            return []
        first, second = terms(self.fact)
        turned = f"{second}{self.fact.strip('0123456789')}{first}"
        return [self.fact, turned] if second % 2 else [turned, self.fact]

    @property
    def left_to_right(self) -> Value:
        signs = ["*" if sign == "×" else "+" for sign in self.fact if not sign.isdigit()]
        first, *rest = terms(self.fact)
        start: Value = first
        return reduce(lambda total, step: apply(total, *step), zip(signs, rest, strict=True), start)

    def judge(self, text: str | None) -> Attempt:
        """`text` is None when the child asks for help, which counts as a miss, as it does in a round."""
        skill: Skill | None = SKILL_OF_TOPIC[self.topic]
        if self.options:
            if text is None or text not in self.options:
                raise Refusal(NOT_A_NUMBER)
            right = text == self.fact
            return Attempt(Asked.WHICH_WAY, skill, self.fact, text, right, None if right else Code.REVERSED)
        answer, entered = None, ""
        if text is not None:
            # The page reads the stored answer again, so that too must be short enough to read.
            answer = read_answer(text)
            read_answer(entered := as_decimal(text) or str(answer))
        slip = None if answer == self.value else "fact"
        if slip and self.topic == ORDER:
            # Any other miss here could be a slip in either step, so it is no evidence about order.
            skill, slip = (skill, Code.NEEDS_PARENTHESES) if answer == self.left_to_right else (None, slip)
        return Attempt(Asked.QUESTION, skill, self.fact, entered, not slip, slip)


def write(topic: str, rng: Random, partner: int | None = None) -> Question:
    """`partner` is the other factor, if the topic is a times table."""
    one, other, small = rng.choice(_FACTORS), rng.choice(_FACTORS), rng.randint(2, 5)
    if topic in _FACTOR_OF:
        factors = rng.sample([_FACTOR_OF[topic], partner or other], 2)
        return Question(topic, f"{factors[0]}×{factors[1]}")
    crossing = rng.randint(11 - one, 9)
    facts = {
        PAST_TEN: f"{one}+{crossing}",
        Skill.SUMS: f"{small}+{(middle := rng.randint(3, 7))}+{rng.randint(2, min(7, 15 - small - middle))}",
        Skill.SUBTRACT: f"{one + crossing}−{one}",
        Skill.DIVIDE: f"{one * other}÷{one}",
        ORDER: f"{one}+{small}×{rng.randint(2, 4)}",
        TURNED[Skill.DIVIDE]: f"{one * small}÷{one}",
        TURNED[Skill.SUBTRACT]: f"{one + small}−{one}",
    }
    return Question(topic, facts[topic])
