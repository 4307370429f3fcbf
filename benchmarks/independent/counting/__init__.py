"""Slow learners who work facts out quickly, fitted so that growing gaps gain about 1.3 and 2.0 times Leitner.

Only those two schedulers informed the fit, over about 40 settings. Before it the ratios were 0.98 and 1.37.
The five constants that it moved are marked "Fitted". Papers are named from memory, and none was opened.

Working out usually succeeds, so 75% right is easy, and Leitner boxes promote facts that aren't remembered:
they gain about as much as random questions. 90% really known is hard with `Activation`, where two simple,
strict rules reached 85% and 86%.
"""

from random import Random

from benchmarks.independent.counting.child import Child
from benchmarks.independent.counting.memory import MEMORIES
from benchmarks.independent.counting.schedulers import GrowingGaps, Leitner
from benchmarks.independent.course import Result, take_each_course
from benchmarks.independent.scheduler import Tutor

__all__ = ["MEMORIES", "trial"]


def trial(memory: str, seed: int, number: int) -> dict[str, Result]:
    name = f"{seed} {memory.lower()} {number}"
    tutor = Tutor(Random(f"asking {name}"))
    return take_each_course(lambda: Child(MEMORIES[memory], name), Leitner(), GrowingGaps(), tutor)
