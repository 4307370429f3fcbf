"""Children whose memories have mostly published constants. Growing gaps gain about what Leitner boxes do.

Perfect recall of every fact would be only 1.7 to 2.3 times the boxes' gain, and no scheduler is known to
reach 1.5.
"""

from random import Random

from benchmarks.independent.course import Result, take_each_course
from benchmarks.independent.published.child import Child
from benchmarks.independent.published.memory import MEMORIES
from benchmarks.independent.published.schedulers import GrowingGaps, Leitner
from benchmarks.independent.scheduler import Tutor

__all__ = ["MEMORIES", "trial"]


def trial(memory: str, seed: int, number: int) -> dict[str, Result]:
    name = f"{seed} {number}"
    boxes, tutor = Leitner(Random(f"deck {name}")), Tutor(Random(f"choices {name}"))
    return take_each_course(lambda: Child(MEMORIES[memory], name), boxes, GrowingGaps(), tutor)
