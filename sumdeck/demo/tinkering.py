"""How a simulated child looks for a row: by trying cards and signs, with their own arithmetic."""

from sumdeck.demo.minds import Flaw, Mind
from triangle.expression import Expression, Number, Operation, Value
from triangle.task import Task

_TRIES_FOR_EACH_CARD = 30
_PAIRS_TWO_FRESH_CARDS = 0.25
_BIGGEST_STEP = 100

# A part of a row, and what the child takes it to make.
_Part = tuple[Expression, Value]


def look_for_row(task: Task, mind: Mind) -> str | None:
    """An equation that the child believes makes the target. It is wrong if they went wrong in finding it."""
    if len(task.hand) < task.length:
        return None
    targets = task.rules.targets(task.target)
    straight_through = mind.falls_for(Flaw.LEFT_TO_RIGHT)
    for _ in range(_TRIES_FOR_EACH_CARD * task.length):
        tried = _try_once(task, mind, straight_through=straight_through)
        if tried and tried[1] in targets:
            text = str(tried[0])
            return text.replace("(", "").replace(")", "") if straight_through or mind.slips() else text
    return None


def _try_once(task: Task, mind: Mind, *, straight_through: bool) -> _Part | None:
    rng, rules = mind.rng, task.rules
    values = [rng.choice(rules.values(card.rank)) for card in rng.sample(task.hand, task.length)]
    parts: list[_Part] = [(Number(value), value) for value in values]
    signs = rng.choices(rules.signs, k=len(parts) - 1)
    if rules.focus and rules.focus not in signs:
        signs[rng.randrange(len(signs))] = rules.focus
    for sign in signs:
        place = int(len(parts) > 2 and not straight_through and mind.happens(_PAIRS_TWO_FRESH_CARDS))
        if not (joined := _join(parts[place], sign, parts[place + 1], mind)):
            return None
        parts[place : place + 2] = [joined]
    return parts[0]


def _join(first: _Part, sign: str, second: _Part, mind: Mind) -> _Part | None:
    """None for a step that a child gives up on: below zero, not whole, too big or hard."""
    (one, left), (other, right) = first, second
    is_unfit = (sign == "-" and left < right) or (sign == "/" and (not right or left % right))
    if is_unfit or (sign == "*" and left * right > _BIGGEST_STEP) or mind.shies_from(left, sign, right):
        return None
    written = Operation(other, sign, one) if mind.turns_around(sign) else Operation(one, sign, other)
    return written, mind.work(left, sign, right)
