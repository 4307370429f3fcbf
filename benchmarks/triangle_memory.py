"""Fill the solver's cache, and measure the most memory that it holds."""

import tracemalloc
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from benchmarks import triangle_positions as positions
from benchmarks.report import count, exit_status, parser_for, print_table
from triangle.solver.tables import MEMORY, forget
from triangle.task import Task

MOST_BYTES = 50_000_000


@dataclass(frozen=True)
class Footprint:
    """`held` is the most bytes kept between searches, and `peak` the most in use during one."""

    fullness: float
    held: int
    peak: int


def footprint(tasks: Iterable[Task]) -> Footprint:
    asked = list(tasks)
    forget()
    fullest = held = 0
    tracemalloc.start()
    try:
        for task in asked:
            # A copy, because a task keeps the rows that it finds.
            _ = replace(task).holds_row
            fullest = max(fullest, MEMORY.size)
            held = max(held, tracemalloc.get_traced_memory()[0])
        return Footprint(fullest / MEMORY.capacity, held, tracemalloc.get_traced_memory()[1])
    finally:
        tracemalloc.stop()


def main(arguments: Sequence[str] | None = None) -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--positions", type=count, default=20_000, help="positions of each kind")
    options = parser.parse_args(arguments)
    rng = Random(options.seed)
    kinds = {"Played": positions.played(rng), "Five cards with ÷": positions.five_cards(rng)}
    footprints = {kind: footprint(islice(tasks, options.positions)) for kind, tasks in kinds.items()}
    print_table(
        ["Hands"],
        ["Cache filled", "Most held between searches", "Peak during a search"],
        (
            (kind, f"{found.fullness:.0%}", f"{found.held / 1e6:.1f} MB", f"{found.peak / 1e6:.1f} MB")
            for kind, found in footprints.items()
        ),
    )
    peak = max(found.peak for found in footprints.values())
    return exit_status({f"the solver stays under {MOST_BYTES / 1e6:.0f} MB": peak < MOST_BYTES})


if __name__ == "__main__":
    raise SystemExit(main())
