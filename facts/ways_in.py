"""A way in to a missed fact, from one that the child knows. It stops one step short of the answer."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from facts.curriculum import HIGHEST_FACTOR
from facts.fact import INVERSE, Fact
from facts.learner import Standing

TEN = 10
_FURTHEST_STEP = 2
_EASY_TABLES = (2, 5, 10)


class Strategy(StrEnum):
    ZERO = "zero"
    ONE_GROUP = "one_group"
    COUNT_ON = "count_on"
    COUNT_BACK = "count_back"
    COUNT_UP = "count_up"
    SKIP_COUNT = "skip_count"
    COUNT_GROUPS = "count_groups"
    NEAR_DOUBLE = "near_double"
    ONE_MORE = "one_more"
    MAKE_TEN = "make_ten"
    BACK_TO_TEN = "back_to_ten"
    TENS_FIRST = "tens_first"
    DOUBLE = "double"
    MORE_GROUPS = "more_groups"
    FEWER_GROUPS = "fewer_groups"
    FAMILY = "family"


@dataclass(frozen=True)
class Equation:
    """It is written in this order. One of its numbers may be None, which is the blank to fill."""

    left: int
    sign: str
    right: int | None
    result: int | None = None

    @classmethod
    def true(cls, left: int, sign: str, right: int) -> "Equation":
        return cls(left, sign, right, Fact(left, sign, right).answer)

    @property
    def fact(self) -> Fact:
        """For an equation whose blank, if it has one, is its result."""
        return Fact(self.left, self.sign, self.right or 0)


@dataclass(frozen=True)
class WayIn:
    """From `start`, if there is one, to `then`, whose blank is the missed fact's answer.

    `steps` is how many ones or groups lie between them, and `size` is a group's size.
    """

    strategy: Strategy
    then: Equation
    start: Equation | None = None
    steps: int = 0
    size: int = 1

    @property
    def rests_on(self) -> Fact | None:
        if self.strategy is Strategy.FAMILY:
            whole, part, sign = self.then.result or 0, self.then.left, self.then.sign
            return Fact(part, sign, whole - part if sign == "+" else whole // part)
        return self.start.fact if self.start else None


def way_in(fact: Fact, standing: Callable[[Fact], Standing]) -> WayIn:
    """From a known fact if one helps, else an easy one that the child hasn't missed, else by counting."""
    *ways, counting = {"+": _adding, "-": _subtracting, "*": _multiplying, "/": _dividing}[fact.sign](fact)
    usable = [(way, start) for way in ways if (start := way.rests_on) != fact]
    known = (way for way, start in usable if start is None or standing(start) is Standing.KNOWN)
    easy = (way for way, start in usable if start and _is_easy(start) and standing(start) is Standing.UNSEEN)
    return next(known, None) or next(easy, counting)


def _is_easy(fact: Fact) -> bool:
    if fact.sign in "+-":
        return fact.whole % TEN == 0 or any(part % TEN == 0 for part in fact.parts) or fact.left == fact.right
    return any(part in _EASY_TABLES for part in fact.parts)


def _adding(fact: Fact) -> Iterator[WayIn]:
    """Like the three below, it gives the best way first, and last a way that needs no other fact."""
    small, big = fact.parts
    counting = WayIn(Strategy.COUNT_ON if small else Strategy.ZERO, Equation(big, "+", small), steps=small)
    if small > _FURTHEST_STEP:
        if small > TEN and small % TEN:
            start = Equation.true(big, "+", small - small % TEN)
            yield _onward(Strategy.TENS_FIRST, start, "+", small % TEN)
        if 0 < big - small <= _FURTHEST_STEP:
            yield _onward(Strategy.NEAR_DOUBLE, Equation.true(small, "+", small), "+", big - small)
        if 0 < (fill := -big % TEN) < small:
            yield _onward(Strategy.MAKE_TEN, Equation.true(big, "+", fill), "+", small - fill)
        yield _onward(Strategy.ONE_MORE, Equation.true(big, "+", small - 1), "+", 1)
        yield _onward(Strategy.ONE_MORE, Equation.true(big - 1, "+", small), "+", 1)
    yield counting


def _subtracting(fact: Fact) -> Iterator[WayIn]:
    whole, part = fact.left, fact.right
    if part and fact.answer:
        yield _family(fact)
        if part > TEN and part % TEN:
            yield _onward(Strategy.TENS_FIRST, Equation.true(whole, "-", part - part % TEN), "-", part % TEN)
        if whole > TEN and 0 < (ones := whole % TEN) < part and part > _FURTHEST_STEP:
            yield _onward(Strategy.BACK_TO_TEN, Equation.true(whole, "-", ones), "-", part - ones)
    if part > fact.answer > 0:
        yield WayIn(Strategy.COUNT_UP, Equation(part, "+", None, whole))
    else:
        yield WayIn(Strategy.COUNT_BACK if part else Strategy.ZERO, Equation(whole, "-", part), steps=part)


def _multiplying(fact: Fact) -> Iterator[WayIn]:
    small, big = fact.parts
    if small <= 1:
        yield WayIn(Strategy.ONE_GROUP if small else Strategy.ZERO, Equation(small, "*", big), size=big)
        return
    if small == 2:
        yield WayIn(Strategy.DOUBLE, Equation(big, "+", big), size=big)
    size = next((one for one in (TEN, 5) if one in fact.parts), big)
    easiest = (small + big - size, size)
    # Tens are always counted in tens: 9×12 is no way in to 10×12.
    turns = (easiest,) if size == TEN else (easiest, easiest[::-1])
    yield from sorted(_from_nearby(turns), key=lambda way: (way.steps, _how_hard_to_start(way)))
    for groups, size in turns:
        if groups % 2 == 0 and groups > 2:
            half = Equation.true(groups // 2, "*", size)
            yield _onward(Strategy.DOUBLE, half, "+", groups // 2, size)
        for easy in (TEN, 5):
            if groups - easy > _FURTHEST_STEP:
                yield _onward(Strategy.MORE_GROUPS, Equation.true(easy, "*", size), "+", groups - easy, size)
    groups, size = easiest
    yield WayIn(Strategy.SKIP_COUNT, Equation((groups - 1) * size, "+", size), steps=groups, size=size)


def _from_nearby(turns: Iterable[tuple[int, int]]) -> Iterator[WayIn]:
    """Each turn is a number of groups and their size. Past the tables, only whole tens are easier."""
    for groups, size in turns:
        nearby = range(1, min(_FURTHEST_STEP + 1, groups - 1))
        for steps in nearby if groups <= HIGHEST_FACTOR else [groups % TEN or TEN]:
            yield _onward(Strategy.MORE_GROUPS, Equation.true(groups - steps, "*", size), "+", steps, size)
        if groups < HIGHEST_FACTOR:
            yield _onward(Strategy.FEWER_GROUPS, Equation.true(groups + 1, "*", size), "-", 1, size)


def _how_hard_to_start(way: WayIn) -> tuple[bool, bool]:
    """So 9×7 starts from 10×7 rather than from 6×9."""
    assert way.start is not None
    return TEN not in way.start.fact.parts, not _is_easy(way.start.fact)


def _dividing(fact: Fact) -> Iterator[WayIn]:
    size, groups = fact.parts
    if not groups:
        yield WayIn(Strategy.ZERO, Equation(0, "/", size), size=size)
        return
    yield (family := _family(fact))
    for fewer in (*range(groups - 1, groups - _FURTHEST_STEP - 1, -1), TEN, 5):
        if 1 < fewer < groups:
            yield WayIn(
                Strategy.MORE_GROUPS, family.then, Equation.true(fewer, "*", size), groups - fewer, size
            )
    yield WayIn(Strategy.COUNT_GROUPS, family.then, steps=groups, size=size)


def _family(fact: Fact) -> WayIn:
    return WayIn(Strategy.FAMILY, Equation(fact.right, INVERSE[fact.sign], None, fact.left))


def _onward(strategy: Strategy, start: Equation, sign: str, steps: int, size: int = 1) -> WayIn:
    return WayIn(strategy, Equation(start.fact.answer, sign, steps * size), start, steps, size)
