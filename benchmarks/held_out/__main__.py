"""Compare the fact tutor with Leitner boxes, on simulated children who learn and forget."""

import sys
from collections.abc import Callable, Sequence
from math import nan
from random import Random
from statistics import fmean

import facts
from benchmarks.held_out.child import TABLES, new_child
from benchmarks.held_out.course import Result, take_course
from benchmarks.held_out.memory import MODELS
from benchmarks.held_out.schedulers import GrowingGaps, Leitner, Scheduler
from benchmarks.report import count, exit_status, parser_for, print_table

SCHEDULERS: dict[str, Callable[[Random], Scheduler]] = {
    "Leitner": Leitner,
    "Growing gaps": lambda _: GrowingGaps(),
    "Tutor": lambda _: facts.Tutor(TABLES),
}
Results = dict[tuple[str, str], list[Result]]


def ratio(results: Results, name: str, models: Sequence[str], children: Sequence[int]) -> float:
    """The mean over the models of these children's gain, divided by their gain with Leitner boxes."""
    gains = [
        [sum(results[model, one][n].gained for n in children) for one in (name, "Leitner")]
        for model in models
    ]
    return fmean(gain / base if base > 0 else nan for gain, base in gains)


def really_known(results: Sequence[Result]) -> float:
    called = sum(result.called_known for result in results)
    return sum(result.really_known for result in results) / called if called else nan


def main(argv: Sequence[str] | None = None) -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--children", type=count, default=120, help="for each memory model")
    options = parser.parse_args(argv)
    everyone, rng = range(options.children), Random(options.seed)
    results: Results = {(model, name): [] for model in MODELS for name in SCHEDULERS}
    for model, memory in MODELS.items():
        for seed in (f"{options.seed} {n}" for n in everyone):
            child = new_child(memory, Random(f"child {seed}"))
            for name, make in SCHEDULERS.items():
                results[model, name].append(take_course(child, make(Random(f"deck {seed}")), seed))

    resamples = [rng.choices(everyone, k=len(everyone)) for _ in range(1000)]
    rows = []
    for label, models in [*((model, [model]) for model in MODELS), ("All", list(MODELS))]:
        for name in SCHEDULERS:
            pooled = [result for model in models for result in results[model, name]]
            before, gained, right, called, _ = map(fmean, zip(*pooled, strict=True))
            spread = sorted(ratio(results, name, models, children) for children in resamples)
            times = f"{ratio(results, name, models, everyone):.2f} ({spread[25]:.2f} to {spread[-26]:.2f})"
            shares = f"{right:.1%}", f"{called:.1f}", f"{really_known(pooled):.1%}"
            rows.append((label, name, f"{before:.1f}", f"{gained:.1f}", times, *shares))
    print(f"{len(everyone)} simulated children a model, {len(TABLES)} facts, 95% bootstrap intervals.\n")
    figures = ["Facts at first", "Gained", "Times Leitner", "Right", "Called known", "Really known"]
    print_table(["Memory", "Scheduler"], figures, rows)

    ratios = [ratio(results, "Tutor", [model], everyone) for model in MODELS]
    tutored = [result for model in MODELS for result in results[model, "Tutor"]]
    goals = {
        "at least 1.5 times Leitner's gain, averaged over the models": fmean(ratios) >= 1.5,
        "at least 1.15 times Leitner's gain in each model": all(times >= 1.15 for times in ratios),
        "at least 75% right along the way": fmean(result.right for result in tutored) >= 0.75,
        "at least 90% of what is called known is really known": really_known(tutored) >= 0.9,
    }
    return exit_status(goals)


if __name__ == "__main__":
    sys.exit(main())
