"""The help for another try at a missed sum. It leads up to the answer, which the child then enters."""

from dataclasses import dataclass

from facts.fact import read_fact
from sumdeck.models import now
from sumdeck.progress import fact_store
from sumdeck.web.fact_help import FactHelp, help_for
from triangle.expression import Expression, Number, Operation

# After this many misses the answer is shown.
MISSES_BEFORE_ANSWER = 2


@dataclass(frozen=True)
class SecondTry:
    """`help` is for the sum's `last` step. If it has others, `first` is the part that they work out."""

    first: Operation | None
    last: Operation
    help: FactHelp


def second_try(asked: Expression, player_id: int | None) -> SecondTry | None:
    """None unless the last step is a number fact, with no fraction and nothing below zero."""
    if not isinstance(asked, Operation):
        return None
    last = Operation(Number(asked.left.value), asked.sign, Number(asked.right.value))
    if not (fact := read_fact(str(last))):
        return None
    first = next((side for side in (asked.left, asked.right) if isinstance(side, Operation)), None)
    return SecondTry(first, last, help_for(fact, fact_store.learner_of(player_id), now()))
