"""Time the solver against the textbook method, and long rows against short ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.report import count, exit_status, imports_frozen, ms, parser_for, print_table, timed
from triangle import CLASSIC, Card, check, solve
from triangle.rules import Level
from triangle.solver.tables import forget

LEAST_SPEEDUP = 100
MOST_GROWTH = 20
SHORT_ROW, LONG_ROW = 5, 9

Question = tuple[list[Card], Card]


@dataclass(frozen=True)
class Run:
    """For each hand, whether it has a row and the seconds that took to find out."""

    answers: tuple[bool, ...]
    seconds: tuple[float, ...]

    @property
    def mean(self) -> float:
        return fmean(self.seconds)


def textbook(hand: Sequence[Card], target: Card) -> bool:
    """Whether the whole hand makes the target, by a table of every value of every subset."""
    values = {1 << at: set(map(Fraction, CLASSIC.values(card.rank))) for at, card in enumerate(hand)}
    everything = 2 ** len(hand) - 1
    for subset in range(1, everything + 1):
        made = values.setdefault(subset, set())
        for part in range(1, subset):
            rest = subset ^ part
            if part & subset != part or part > rest:
                continue
            for a in values[part]:
                for b in values[rest]:
                    made.update((a + b, a - b, b - a, a * b))
                    if b:
                        made.add(a / b)
                    if a:
                        made.add(b / a)
    return not values[everything].isdisjoint(CLASSIC.targets(target))


def questions(length: int, hands: int, seed: int) -> list[Question]:
    rng = Random(f"{seed}/{length}")
    deals = (rng.sample(Level.CLASSIC.deck, length + 1) for _ in range(hands))
    return [(hand, target) for target, *hand in deals]


def run_textbook(asked: Sequence[Question]) -> Run:
    answers, seconds = zip(*(timed(partial(textbook, *question)) for question in asked), strict=True)
    return Run(answers, seconds)


def run_solver(asked: Sequence[Question], *, remembering: bool) -> Run:
    """The caches start empty. Unless `remembering`, they are emptied again before each hand."""
    forget()
    rows, seconds = [], []
    for hand, target in asked:
        if not remembering:
            forget()
        row, took = timed(partial(solve, hand, target, len(hand)))
        rows.append(row)
        seconds.append(took)
    for row, (hand, target) in zip(rows, asked, strict=True):
        if row and not check(str(row), hand, target, len(hand)).ok:
            raise AssertionError(f"{row} is not a row for the target {target}.")
    return Run(tuple(row is not None for row in rows), tuple(seconds))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--hands", type=count, default=1000, help="hands of each length")
    options = parser.parse_args(arguments)
    asked = {size: questions(size, options.hands, options.seed) for size in range(SHORT_ROW, LONG_ROW + 1)}
    with imports_frozen():
        slow = run_textbook(asked[SHORT_ROW])
        cold = {size: run_solver(hands, remembering=False) for size, hands in asked.items()}
        warm = {size: run_solver(hands, remembering=True) for size, hands in asked.items()}
    methods = {
        "Textbook": slow,
        "Solver, caches emptied before each hand": cold[SHORT_ROW],
        "Solver, caches kept": warm[SHORT_ROW],
    }
    print_table(
        ["Method"],
        ["Hands with a row", "Mean", "Slowest", "Times as fast"],
        (
            (name, sum(run.answers), ms(run.mean), ms(max(run.seconds)), f"{slow.mean / run.mean:,.0f}")
            for name, run in methods.items()
        ),
    )

    def growth(runs: dict[int, Run], size: int) -> float:
        return runs[size].mean / runs[SHORT_ROW].mean

    print_table(
        [],
        ["Row", "Caches emptied, ÷ row of 5", "Caches kept, ÷ row of 5"],
        (
            (size, f"{growth(cold, size):.1f}", f"{growth(warm, size):.1f}")
            for size in range(SHORT_ROW + 1, LONG_ROW + 1)
        ),
    )
    return exit_status(
        {
            "the methods agree on every hand": len({run.answers for run in methods.values()}) == 1,
            f"the solver is at least {LEAST_SPEEDUP} times as fast": all(
                slow.mean >= LEAST_SPEEDUP * runs[SHORT_ROW].mean for runs in (cold, warm)
            ),
            f"rows of {LONG_ROW} cost at most {MOST_GROWTH} times rows of {SHORT_ROW}": all(
                growth(runs, LONG_ROW) <= MOST_GROWTH for runs in (cold, warm)
            ),
        }
    )


if __name__ == "__main__":
    raise SystemExit(main())
