"""One group's results as a table, and against the tutor's goals."""

from collections.abc import Mapping, Sequence
from math import nan
from random import Random
from statistics import fmean

from benchmarks.independent.course import Result
from benchmarks.report import print_table

# One child's result with each scheduler, by the scheduler's name.
Trial = Mapping[str, Result]


def _ratio(trials: Sequence[Trial], scheduler: str) -> float:
    """These children's gain, divided by their gain with Leitner boxes."""
    gain, base = (sum(trial[name].gained for trial in trials) for name in (scheduler, "Leitner"))
    return gain / base if base > 0 else nan


def _times_leitner(memories: Sequence[Sequence[Trial]], scheduler: str, seed: int) -> str:
    """The mean of the memories' ratios, with a 95% interval from a paired bootstrap over children."""

    def mean(children: Sequence[int]) -> float:
        return fmean(_ratio([trials[n] for n in children], scheduler) for trials in memories)

    everyone, rng = range(len(memories[0])), Random(seed)
    spread = sorted(mean(rng.choices(everyone, k=len(everyone))) for _ in range(1000))
    return f"{mean(everyone):.2f} ({spread[25]:.2f} to {spread[-26]:.2f})"


def _really_known(results: Sequence[Result]) -> float:
    called = sum(result.called_known for result in results)
    return sum(result.really_known for result in results) / called if called else nan


def print_comparison(by_memory: Mapping[str, Sequence[Trial]], seed: int) -> None:
    rows = []
    sections = {memory: [trials] for memory, trials in by_memory.items()} | {"All": list(by_memory.values())}
    for label, memories in sections.items():
        pooled = [trial for trials in memories for trial in trials]
        for name in pooled[0]:
            results = [trial[name] for trial in pooled]
            before, gained, right, called, _ = map(fmean, zip(*results, strict=True))
            times = _times_leitner(memories, name, seed)
            shares = f"{right:.1%}", f"{called:.1f}", f"{_really_known(results):.1%}"
            rows.append((label, name, f"{before:.1f}", f"{gained:.1f}", times, *shares))
    figures = ["Facts at first", "Gained", "Times Leitner", "Right", "Called known", "Really known"]
    print_table(["Memory", "Scheduler"], figures, rows)


def goals(by_memory: Mapping[str, Sequence[Trial]]) -> dict[str, bool]:
    """Judged on the estimates, not their intervals. Calling nothing known misses the last goal."""
    ratios = [_ratio(trials, "Tutor") for trials in by_memory.values()]
    tutored = [[trial["Tutor"] for trial in trials] for trials in by_memory.values()]
    return {
        "at least 1.5 times Leitner's gain, averaged over the memories": fmean(ratios) >= 1.5,
        "at least 1.15 times Leitner's gain, in each memory": all(times >= 1.15 for times in ratios),
        "at least 75% right along the way, in each memory": all(
            fmean(result.right for result in results) >= 0.75 for results in tutored
        ),
        "at least 90% of what is called known is really known, in each memory": all(
            _really_known(results) >= 0.9 for results in tutored
        ),
    }
