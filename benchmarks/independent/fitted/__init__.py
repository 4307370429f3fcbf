"""Children fitted so that growing gaps gain about 1.3 and 2.0 times what Leitner boxes do.

Only those two schedulers informed the fit. Before it the ratios were 1.00 and 1.06, so a ratio here holds for
children like these, and is no forecast for real ones. The constants that it moved are marked "Fitted".
"""

from random import Random

from benchmarks.independent.course import Result, take_each_course
from benchmarks.independent.fitted.child import Child
from benchmarks.independent.fitted.memory import MEMORIES
from benchmarks.independent.fitted.schedulers import GrowingGaps, Leitner
from benchmarks.independent.scheduler import Tutor

__all__ = ["MEMORIES", "trial"]


def trial(memory: str, seed: int, number: int) -> dict[str, Result]:
    name = f"{seed} {memory.lower()} {number}"
    tutor = Tutor(Random(f"{name} scheduler"))
    return take_each_course(lambda: Child(MEMORIES[memory], name), Leitner(), GrowingGaps(), tutor)
