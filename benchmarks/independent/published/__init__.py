"""Children whose memories have mostly published constants. Growing gaps gain about what Leitner boxes do.

Perfect recall of every fact would be only 1.7 to 2.3 times the boxes' gain, and no scheduler is known to
reach 1.5.
"""

from random import Random

from benchmarks.independent.course import Result, take_course
from benchmarks.independent.published.child import Child
from benchmarks.independent.published.memory import MEMORIES
from benchmarks.independent.published.schedulers import GrowingGaps, Leitner
from benchmarks.independent.scheduler import Scheduler, Tutor

__all__ = ["MEMORIES", "trial"]


def trial(memory: str, seed: int, number: int) -> dict[str, Result]:
    """Teach the same child afresh with each scheduler."""
    name = f"{seed} {number}"
    schedulers: dict[str, Scheduler] = {
        "Leitner": Leitner(Random(f"deck {name}")),
        "Growing gaps": GrowingGaps(),
        "Tutor": Tutor(Random(f"choices {name}")),
    }
    return {label: take_course(Child(MEMORIES[memory], name), one) for label, one in schedulers.items()}
