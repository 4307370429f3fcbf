"""The picture that fits a fact, laid out for SVG: ten-frames, a number line, an array or equal groups."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from facts import Fact
from facts.ways_in import TEN, Strategy, WayIn

_CELL, _DOT, _GAP = 24, 14, 10
_MOST_IN_FRAMES = 20
_MOST_IN_A_ROW = 14
_MOST_HOPS = 3
_LINE_WIDTH, _LINE_Y, _LINE_MARGIN = 250, 44, 22
_GROUPS_ACROSS = 6
_DOTS_ACROSS_A_GROUP = 3

Point = tuple[int, int]


@dataclass(frozen=True)
class Picture:
    """Solid dots are what we start with, rings are added, and crosses are taken away."""

    kind: str
    width: int
    height: int
    solid: list[Point] = field(default_factory=list)
    rings: list[Point] = field(default_factory=list)
    crosses: list[Point] = field(default_factory=list)
    boxes: list[tuple[int, int, int, int]] = field(default_factory=list)
    lines: str = ""
    labels: list[tuple[int, int, str]] = field(default_factory=list)


def dots(points: Iterable[Point]) -> str:
    """One path for them all, since a stroke of no length with round ends is a dot."""
    return "".join(f"M{x} {y}h0" for x, y in points)


def crosses(points: Iterable[Point]) -> str:
    return "".join(f"M{x - 4} {y - 4}l8 8m0 -8l-8 8" for x, y in points)


def picture_of(fact: Fact, way: WayIn) -> Picture | None:
    """None if the numbers are too big to count."""
    if fact.sign in "+-":
        is_a_few_hops = way.strategy in (Strategy.COUNT_ON, Strategy.COUNT_BACK) and way.steps <= _MOST_HOPS
        return (
            _number_line(fact, way)
            if is_a_few_hops or fact.whole > _MOST_IN_FRAMES
            else _ten_frames(fact, way)
        )
    if max(fact.parts) > _MOST_IN_A_ROW or not (fact.whole or (fact.sign == "*" and fact.right)):
        return None
    if fact.sign == "/":
        return _groups(fact.answer, fact.right, way.start.left if way.start else fact.answer)
    return _array(fact, way) if fact.whole else _groups(fact.right, 0, 0)


def _ten_frames(fact: Fact, way: WayIn) -> Picture:
    frames, span = 1 + (fact.whole > TEN), 5 * _CELL + _GAP
    corners = [
        (1 + cell // TEN * span + cell % 5 * _CELL, 1 + cell % TEN // 5 * _CELL)
        for cell in range(frames * TEN)
    ]
    middles = [(x + _CELL // 2, y + _CELL // 2) for x, y in corners[: fact.whole]]
    # A subtraction that is worked by adding on is drawn that way too.
    adds = way.then.sign == "+"
    first = fact.right if adds else fact.answer
    rings, gone = (middles[first:], []) if adds else ([], middles[first:])
    boxes = [(x, y, _CELL, _CELL) for x, y in corners]
    return Picture("ten_frames", frames * span - _GAP + 2, 2 * _CELL + 2, middles[:first], rings, gone, boxes)


def _number_line(fact: Fact, way: WayIn) -> Picture:
    """Hops from the bigger number to the answer, which is left as a question mark."""
    start, direction = (fact.right, 1) if fact.sign == "+" else (fact.left, -1)
    stops = [start, fact.answer]
    if 0 < abs(fact.answer - start) <= _MOST_HOPS:
        stops = list(range(start, fact.answer + direction, direction))
    elif way.start and way.start.left == start:
        stops.insert(1, way.then.left)
    room = _LINE_WIDTH - 2 * _LINE_MARGIN
    places = [_LINE_MARGIN + room * index // (len(stops) - 1) for index in range(len(stops))][::direction]
    lines, labels = f"M4 {_LINE_Y}H{_LINE_WIDTH - 4}", []
    for (left, here), (right, there) in pairwise(zip(places, stops, strict=True)):
        lines += f"M{left} {_LINE_Y}Q{(left + right) // 2} 0 {right} {_LINE_Y}"
        labels.append(((left + right) // 2, 16, f"{'+' if direction > 0 else '−'}{abs(there - here)}"))
    labels += [(x, _LINE_Y + 24, text) for x, text in zip(places, [*map(str, stops[:-1]), "?"], strict=True)]
    marks = [(x, _LINE_Y) for x in places]
    return Picture(
        "number_line", _LINE_WIDTH, _LINE_Y + 28, marks[:-1], marks[-1:], lines=lines, labels=labels
    )


def _array(fact: Fact, way: WayIn) -> Picture:
    """A row for each group. The rows of the fact that we start from are solid."""
    groups = fact.whole // way.size
    known = way.start.left if way.start else max(groups - 1, 1)

    def rows(first: int, end: int) -> list[Point]:
        return [
            (_DOT * x + _DOT // 2, _DOT * y + _DOT // 2) for y in range(first, end) for x in range(way.size)
        ]

    size = _DOT * way.size, _DOT * max(groups, known)
    return Picture("array", *size, rows(0, min(groups, known)), rows(known, groups), rows(groups, known))


def _groups(count: int, size: int, known: int) -> Picture:
    across = min(max(size, 1), _DOTS_ACROSS_A_GROUP)
    width, height = across * _DOT + 6, max(-(-size // across), 1) * _DOT + 6
    corners = [
        (1 + group % _GROUPS_ACROSS * (width + 6), 1 + group // _GROUPS_ACROSS * (height + 6))
        for group in range(count)
    ]
    edge = 3 + _DOT // 2
    inside = [
        (x + edge + one % across * _DOT, y + edge + one // across * _DOT)
        for x, y in corners
        for one in range(size)
    ]
    right, bottom = max(x for x, _ in corners) + width + 1, corners[-1][1] + height + 1
    boxes = [(x, y, width, height) for x, y in corners]
    return Picture("groups", right, bottom, inside[: known * size], inside[known * size :], boxes=boxes)
