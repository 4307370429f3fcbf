"""Try the fact tutor against Leitner boxes, and measure the check's error, on simulated children."""

import sys
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, quantiles

from benchmarks.report import count, exit_status, parser_for, print_table, timed
from benchmarks.tutoring.children import DAY, MEMORIES, Child, HalfLife
from benchmarks.tutoring.course import (
    QUESTIONS,
    REALLY_KNOWN,
    Outcome,
    Teacher,
    check_error,
    course,
    moment,
    practice,
)
from benchmarks.tutoring.gaps import GrowingGaps
from benchmarks.tutoring.leitner import Leitner, LeitnerBySession
from facts import Fact, Tutor, between

TABLES = between("*", 2, 12)
EVERY = (*between("+", 1, 10), *between("-", 1, 10), *TABLES, *between("/", 2, 12))
BOXES = {"Leitner by days": Leitner, "Leitner by session": LeitnerBySession}
TEACHERS: dict[str, Callable[[Sequence[Fact], Random], Teacher]] = {
    "tutor": lambda facts, _: Tutor(facts),
    "growing gaps": GrowingGaps,
    **BOXES,
}
_TIMINGS = 5

# For each memory and teacher, an outcome for each child.
Outcomes = dict[tuple[str, str], list[Outcome]]


def taught(seeds: range, *, counts: bool) -> Outcomes:
    """Every teacher gets the same children."""
    return {
        (memory, name): [
            course(
                Child.drawn(trace, TABLES, Random(seed), counts=counts),
                teacher(TABLES, Random(-seed)),
                Random(-seed),
            )
            for seed in seeds
        ]
        for memory, trace in MEMORIES.items()
        for name, teacher in TEACHERS.items()
    }


def mean(outcomes: Sequence[Outcome], figure: str) -> float:
    return fmean(getattr(outcome, figure) for outcome in outcomes)


def report_gains(outcomes: Outcomes) -> dict[str, bool]:
    print_table(
        ["Memory", "Taught by"],
        ["Facts to learn", f"Facts brought to {REALLY_KNOWN}", "Recall gained", "Right"],
        (
            [
                *key,
                *(f"{mean(theirs, figure):.1f}" for figure in ("room", "facts", "recall")),
                f"{mean(theirs, 'right'):.0%}",
            ]
            for key, theirs in outcomes.items()
        ),
    )
    ratios = {
        (boxes, figure): [
            mean(outcomes[memory, "tutor"], figure) / mean(outcomes[memory, boxes], figure)
            for memory in MEMORIES
        ]
        for boxes in BOXES
        for figure in ("facts", "recall")
    }
    print_table(
        ["Tutor against", "Gain in"],
        [*MEMORIES, "Mean"],
        ([*key, *(f"{ratio:.2f}" for ratio in (*row, fmean(row)))] for key, row in ratios.items()),
    )
    goal = "1.5 times the {1} of {0} on average, and 1.15 times with each memory"
    return {goal.format(*key): fmean(row) >= 1.5 and min(row) >= 1.15 for key, row in ratios.items()}


def report_trust(outcomes: Outcomes) -> dict[str, bool]:
    rows, shares_right, shares_known = [], [], []
    for memory in MEMORIES:
        theirs = outcomes[memory, "tutor"]
        called = [chance for outcome in theirs for chance in outcome.called_known]
        shares_right.append(mean(theirs, "right"))
        shares_known.append(fmean(chance >= REALLY_KNOWN for chance in called))
        shares = (shares_known[-1], fmean(called), min(outcome.right for outcome in theirs))
        rows.append([memory, f"{len(called) / len(theirs):.1f}", *(f"{share:.0%}" for share in shares)])
    print_table(["Memory"], ["Called known", "Really known", "Their mean recall", "Lowest share right"], rows)
    return {
        "75% right along the way": min(shares_right) >= 0.75,
        "90% of what is called known is really known": min(shares_known) >= 0.9,
    }


def report_checks(seeds: range) -> None:
    rows = []
    for facts in (TABLES, EVERY):
        for pace in ("on", "off"):
            # Before any practice, the kind of memory makes no difference.
            children = (Child.drawn(HalfLife, facts, Random(seed)) for seed in seeds)
            checks = [check_error(child, facts, child.rng, is_paced=pace == "on") for child in children]
            sizes = [abs(error) for error, _ in checks]
            figures = (fmean(asked for _, asked in checks), fmean(sizes), quantiles(sizes, n=10)[-1])
            bias = fmean(error for error, _ in checks)
            rows.append([len(facts), pace, *(f"{figure:.1f}" for figure in figures), f"{bias:+.1f}"])
    print_table(["Facts checked", "Pace"], ["Questions", "Mean error", "90th percentile", "Bias"], rows)


def report_cost(seed: int, weeks: int) -> dict[str, bool]:
    """Each figure is the cost of a whole round's choices."""
    rng, new = Random(seed), Tutor(EVERY)
    old = practice(Child.drawn(HalfLife, EVERY, rng), new, weeks, rng)

    def cost(tutor: Teacher, day: int) -> float:
        at, tutors = moment(day * DAY), []
        for question in range(QUESTIONS):
            tutors.append(tutor)
            fact = tutor.ask(at, rng)
            tutor = tutor.after(fact, fact.answer + (question % 5 == 0), 2, at)
        return min(timed(lambda: [one.ask(at, rng) for one in tutors])[1] for _ in range(_TIMINGS))

    ratio = cost(old, 7 * weeks) / cost(new, 0)
    print(f"Choosing among {len(EVERY)} facts after {weeks} weeks costs {ratio:.2f} times day one's.\n")
    return {"choosing costs at most 1.5 times as much as on day one": ratio <= 1.5}


def main(argv: Sequence[str] | None = None) -> int:
    parser = parser_for(__doc__)
    parser.add_argument(
        "--children", type=count, default=40, help="for each memory; ten times as many are checked"
    )
    parser.add_argument("--weeks", type=count, default=52, help="of history, before choosing is timed")
    parser.add_argument(
        "--counting", action="store_true", help="children work out most facts that they forget"
    )
    options = parser.parse_args(argv)
    outcomes = taught(range(options.seed, options.seed + options.children), counts=options.counting)
    goals = report_gains(outcomes) | report_trust(outcomes)
    report_checks(range(options.seed, options.seed + 10 * options.children))
    return exit_status(goals | report_cost(options.seed, options.weeks))


if __name__ == "__main__":
    sys.exit(main())
