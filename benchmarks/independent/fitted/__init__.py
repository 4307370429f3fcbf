"""Children fitted so that growing gaps gain about 1.3 and 2.0 times what Leitner boxes do.

Only those two schedulers informed the fit. Before it the ratios were 1.00 and 1.06, so a ratio here holds for
children like these, and is no forecast for real ones. The constants that it moved are marked "Fitted".
"""

from random import Random

from benchmarks.independent.course import Result, take_course
from benchmarks.independent.fitted.child import Child
from benchmarks.independent.fitted.memory import MEMORIES
from benchmarks.independent.fitted.schedulers import GrowingGaps, Leitner
from benchmarks.independent.scheduler import Scheduler, Tutor

__all__ = ["MEMORIES", "trial"]


def trial(memory: str, seed: int, number: int) -> dict[str, Result]:
    """Teach the same child afresh with each scheduler."""
    name = f"{seed} {memory.lower()} {number}"
    schedulers: dict[str, Scheduler] = {
        "Leitner": Leitner(),
        "Growing gaps": GrowingGaps(),
        "Tutor": Tutor(Random(f"{name} scheduler")),
    }
    return {label: take_course(Child(MEMORIES[memory], name), one) for label, one in schedulers.items()}
