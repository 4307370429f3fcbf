"""The numbers of a list of steps, as in 1) 7×1=7 2) 7−3=4, which must not be taken for cards."""

import re

from triangle.spellings import NUMBER_WORDS, ORDINALS, STEP_NAMES
from triangle.symbols import is_number
from triangle.tokens import any_of, tokenize


def _labels(number: int) -> tuple[str, ...]:
    """Each way to label this step. The last could also be math."""
    said = any_of([str(number), *(word for word, value in NUMBER_WORDS.items() if value == number)])
    ordinal, name, mark = any_of(ORDINALS[number - 1]), any_of(STEP_NAMES), f"[{number}{'abcde'[number - 1]}]"
    return (
        rf"(?:{name})\s*(?:{said})\b[.:,)]?",
        rf"(?:{ordinal})(?![a-z])(?:\s+(?:{name}))?[.:,]?",
        rf"\({mark}\)\s+(?=[\d(])",
        rf"{mark}\)",
        rf"{number}\.-?\s",
        rf"{number}(?:[:-]\s|\.-?)",
    )


# For each way, the labels of the steps in order.
*_PLAIN_WAYS, _DOUBTFUL_WAY = zip(*map(_labels, range(1, len(ORDINALS) + 1)), strict=True)


def labeled_steps(plain: str) -> list[str]:
    """The steps without their labels. Empty if the text doesn't begin with one."""
    for labels in _PLAIN_WAYS:
        if steps := _split(plain, labels):
            return steps
    steps = _split(plain, _DOUBTFUL_WAY)
    return steps if len(steps) > 1 and all(map(_has_work, steps)) else []


def _split(plain: str, labels: tuple[str, ...]) -> list[str]:
    if not (first := re.match(rf"\s*{labels[0]}", plain)):
        return []
    steps, rest = [], plain[first.end() :]
    for label in labels[1:]:
        found = re.finditer(rf"(?<=[\s.,;]){label}", rest)
        if not (following := next((one for one in found if _is_whole(rest[: one.start()])), None)):
            break
        steps.append(rest[: following.start()])
        rest = rest[following.end() :]
    return [*steps, rest]


def _is_whole(step: str) -> bool:
    """After a sign, or inside parentheses, "2)" is a card."""
    tokens = tokenize(re.sub(r"\s(?:and|y)\s+$", "", step))
    is_closed = tokens.count("(") <= tokens.count(")")
    return bool(tokens) and is_closed and (is_number(tokens[-1]) or tokens[-1] == ")")


def _has_work(step: str) -> bool:
    tokens = tokenize(step)
    return sum(map(is_number, tokens[: tokens.index("=")] if "=" in tokens else tokens)) > 1
