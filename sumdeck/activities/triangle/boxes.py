"""What a child meant by Check or Enter, while the page has a box for the row and a box for a worked step."""

from sumdeck.activities.triangle.effort import AtRow
from triangle import Code
from triangle.reading import read_number
from triangle.steps import Step
from triangle.symbols import SIGNS, Special
from triangle.tokens import tokenize


def is_new_try(state: AtRow, text: str, answer: str) -> bool:
    """Whether the step's box holds an equation, to be judged in place of `text`, which is in the row's."""
    if not answer.strip() or not (step := state.effort.step):
        return False
    if state.task.examine(answer).code is Code.OK:
        return True
    if is_changed(state, text):
        return False
    value = read_number(answer)
    if restated(step, answer) or (value is not None and step.has_fraction):
        return False
    tokens = tokenize(answer)
    has_sign = any(token in SIGNS for token in tokens[1:])
    has_cards = sum(isinstance(token, int) or token is Special.ACE for token in tokens) > 1
    is_mixed_number = value is not None and len(tokens) > 3
    return has_sign and has_cards and not is_mixed_number


def restated(step: Step, answer: str) -> str | None:
    """The 6 of 8−2=6, from a child who writes the whole step out."""
    asked, _, total = answer.rpartition("=")
    is_the_step = tokenize(asked) in ([], tokenize(str(step.operation)))
    return total if "=" in answer and is_the_step else None


def is_changed(state: AtRow, text: str) -> bool:
    """Whether the row's box holds an equation other than the one being worked out."""
    finding = state.task.examine(text)
    return finding.row is not None and finding.equation != state.effort.misses[-1].equation
