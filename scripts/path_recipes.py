"""What each chapter of the path is dealt from, in the path's order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from triangle.rules import BUILDER, CLASSIC, STARTER, Level, Rules


class Shape(NamedTuple):
    """So many puzzles for a row of `length`, with `spare` cards left over."""

    puzzles: int
    length: int
    spare: int


@dataclass(frozen=True)
class Recipe:
    """The easiest row has no step above `peak`, and with `plain` it has no parentheses.

    `twins` is a further shape for twins, where the chapter's own have too few answers.
    """

    chapter: str
    worked: str
    targets: Sequence[int]
    shapes: tuple[Shape, ...]
    level: Level
    rules: Rules
    ranks: Sequence[int]
    peak: int
    plain: bool = False
    twins: Shape | None = None


def _to(low: int, high: int) -> range:
    return range(low, high + 1)


def _shapes(*shapes: tuple[int, int, int]) -> tuple[Shape, ...]:
    return tuple(Shape(*shape) for shape in shapes)


ADDING, TAKING, SHARING = Rules("+", ace_high=False), Rules("-", ace_high=False), Rules(ace_high=False)
FIRST_PAIRS = _shapes((2, 2, 0), (6, 2, 1), (4, 2, 2))
PAIRS = _shapes((5, 2, 1), (6, 2, 2), (3, 2, 3))
PAIRS_THEN_THREES = _shapes((4, 2, 1), (5, 2, 2), (2, 3, 0), (3, 3, 1))
THREES = _shapes((7, 3, 0), (9, 3, 1))
TABLE = _shapes((4, 2, 2), (5, 2, 3), (4, 3, 0), (3, 3, 1))
FOURS = _shapes((16, 4, 0))


def _starter(
    chapter: str,
    worked: str,
    targets: range,
    shapes: tuple[Shape, ...],
    rules: Rules = STARTER,
    top: int = 10,
) -> Recipe:
    return Recipe(chapter, worked, targets, shapes, Level.STARTER, rules, _to(1, top), 20, plain=True)


def _builder(
    chapter: str, worked: str, top: int, shapes: tuple[Shape, ...], *, plain: bool = False
) -> Recipe:
    return Recipe(chapter, worked, _to(4, top), shapes, Level.BUILDER, BUILDER, _to(2, 10), top, plain)


def _classic(
    chapter: str, worked: str, targets: range, shapes: tuple[Shape, ...], rules: Rules = SHARING
) -> Recipe:
    ranks = _to(1, 13) if rules.ace_high else _to(2, 12)
    return Recipe(chapter, worked, targets, shapes, Level.CLASSIC, rules, ranks, 144)


RECIPES = (
    replace(
        _starter("make-5", "3+2", _to(5, 5), _shapes((2, 2, 0), (4, 2, 1), (2, 2, 2)), ADDING, top=7),
        twins=Shape(4, 3, 1),
    ),
    _starter("one-more", "4+1", _to(2, 10), FIRST_PAIRS, ADDING, top=9),
    _starter("adding", "4+2", _to(4, 9), FIRST_PAIRS, ADDING, top=7),
    _starter("one-less", "4−1", _to(1, 9), FIRST_PAIRS, TAKING),
    _starter("take-away", "5−2", _to(1, 7), _shapes((3, 2, 0), (7, 2, 1), (4, 2, 2)), top=9),
    _starter("make-10", "7+3", _to(10, 10), PAIRS_THEN_THREES, ADDING, top=9),
    _starter("doubles", "3+3", _to(2, 20), _shapes((6, 2, 1), (6, 2, 2))),
    _starter("from-10", "10−3", _to(1, 9), _shapes((6, 2, 1), (6, 2, 2))),
    _starter("three-cards", "3+2+1", _to(4, 10), _shapes((4, 3, 0), (10, 3, 1)), top=7),
    _starter("teens", "10+4", _to(11, 19), _shapes((6, 2, 1), (6, 2, 2))),
    _starter("near-doubles", "4+5", _to(3, 19), PAIRS),
    replace(_starter("add-and-take", "4+3−2", _to(1, 9), THREES, top=8), peak=10),
    _starter("add-9", "9+4", _to(11, 19), PAIRS),
    _starter("past-10", "8+5", _to(11, 17), _shapes((5, 2, 1), (6, 2, 2), (5, 2, 3))),
    _starter("take-twice", "9−3−2", _to(1, 7), THREES),
    _starter("find-10", "7+3+5", _to(11, 19), _shapes((3, 3, 0), (8, 3, 1), (5, 3, 2)), top=9),
    _starter("make-20", "10+6+4", _to(20, 20), _shapes((2, 3, 0), (7, 3, 1), (4, 3, 2), (3, 4, 1))),
    _starter("back-past-10", "7+6−9", _to(2, 9), THREES),
    _starter("four-cards", "6+4+3−2", _to(1, 15), _shapes((12, 4, 0), (4, 4, 1))),
    _builder("times-2", "2×4", 20, PAIRS, plain=True),
    _builder("times-10", "10×3", 100, _shapes((4, 2, 1), (6, 2, 2)), plain=True),
    _builder("times-5", "5×3", 50, PAIRS, plain=True),
    replace(_builder("times-and-add", "2×5+1", 35, THREES, plain=True), ranks=(1, 2, 3, 4, 5, 10)),
    _builder("times-3", "3×4", 36, TABLE, plain=True),
    _builder("times-4", "4×5", 48, TABLE, plain=True),
    replace(_builder("times-and-take", "3×5−1", 40, THREES, plain=True), ranks=_to(1, 10)),
    _builder("parentheses", "(2+3)×4", 50, THREES),
    _builder("times-6", "6×4", 66, TABLE),
    _builder("times-9", "9×3", 99, TABLE),
    _builder("times-7", "7×3", 77, TABLE),
    _builder("times-8", "8×3", 88, TABLE),
    _builder("squares", "5×5", 100, _shapes((6, 2, 3), (5, 3, 0), (5, 3, 1))),
    _classic("halves", "10÷2", _to(2, 15), _shapes((4, 2, 2), (6, 3, 0), (4, 3, 1))),
    _classic("sharing", "12÷4", _to(2, 20), _shapes((6, 2, 2), (6, 3, 0), (4, 3, 1))),
    _classic("times-11", "11×3", _to(20, 132), TABLE),
    _classic("share-and-add", "12÷3+5", _to(2, 18), THREES),
    _classic("times-12", "12×3", _to(20, 144), TABLE),
    _classic("share-a-sum", "(8+7)÷3", _to(2, 11), THREES),
    _classic("ace-14", "14−5", _to(2, 42), _shapes((4, 2, 2), (7, 3, 0), (5, 3, 1)), CLASSIC),
    _classic("two-products", "5×5+2×3", _to(10, 90), FOURS),
    _classic("backward", "(3+4)×5+2", _to(20, 90), FOURS),
    _classic("two-groups", "(2+5)×(3+4)", _to(12, 100), FOURS),
    _classic("make-24", "(5+3)×(4−1)", _to(24, 24), _shapes((4, 3, 1), (20, 4, 0)), CLASSIC),
    _classic("make-100", "(7+3)×10", _to(100, 100), _shapes((4, 3, 1), (12, 4, 0)), CLASSIC),
    replace(_classic("five-cards", "(2+3)×(4+5)+6", _to(30, 99), _shapes((10, 5, 0))), ranks=_to(2, 10)),
    replace(_classic("fractions", "(5−1÷5)×5", _to(2, 36), _shapes((12, 4, 0))), ranks=_to(1, 10)),
)
